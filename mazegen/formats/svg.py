"""SVG in plain shapes and attributes, which Word and Illustrator read too. One unit is a millimetre."""

import re
from collections.abc import Iterable, Iterator

from mazegen.drawing.geometry import ARC, CLOSE, CURVE, LEVEL, LINE, MOVE, UPRIGHT, Geometry, Trace
from mazegen.drawing.ink import WHITE, Anchor, Dot, Drawing, Group, Label, Page, Path, Shape
from mazegen.drawing.lettering import may_be_wider
from mazegen.drawing.look import Look
from mazegen.drawing.sheet import lay_out
from mazegen.formats.path_text import filled, filled_runs, number, parts
from mazegen.formats.printable import missing_letter
from mazegen.formats.text.direction import is_right_to_left
from mazegen.model.maze import Maze

_FONTS = "Roboto, Arial, Helvetica, sans-serif"
# libxml2, which Inkscape and rsvg read with, refuses an attribute of over 10 MB.
_LONGEST_PATH = 1_000_000
# `%.0s` skips a coordinate, and `{}` waits for an arc's radius and direction.
_COMMANDS = {
    MOVE: "M%s %s",
    LINE: "L%s %s",
    LEVEL: "H%s%.0s",
    UPRIGHT: "V%.0s%s",
    CURVE: "C%s %s %s %s %s %s",
    ARC: "A{} %s %s",
    CLOSE: "Z",
}
_MIRRORED: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def write(maze: Maze, look: Look) -> bytes:
    return svg_document(lay_out(maze, look).drawing).encode()


def svg_document(drawing: Drawing) -> str:
    return "".join(
        ['<?xml version="1.0" encoding="UTF-8"?>\n', *_svg("maze", drawing, drawing.background), "\n"]
    )


def svg_element(drawing: Drawing) -> str:
    """The `<svg>` element, to stand in a page or a file."""
    return "".join(_svg("maze", drawing, drawing.background))


def page_element(page: Page) -> str:
    """A whole page, for a preview."""
    return "".join(_svg("page", page, WHITE))


def path_data(geometry: Geometry) -> str:
    """What a path has in its `d`."""
    return "".join(_subpaths(geometry))


def _svg(name: str, picture: Drawing | Page, background: str | None) -> Iterator[str]:
    width, height = number(picture.width), number(picture.height)
    yield (
        f'<svg baseProfile="full" class="{name}" height="{height}mm" role="img" version="1.1" '
        f'viewBox="0 0 {width} {height}" width="{width}mm" xmlns="http://www.w3.org/2000/svg">'
        f"<title>{picture.description.translate(_ESCAPES)}</title>"
    )
    if background:
        yield f'<rect class="paper" fill="{background}" height="{height}" width="{width}" x="0" y="0" />'
    yield from _elements(picture.shapes)
    yield "</svg>"


def _elements(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Path():
                yield "".join(_paths(shape))
            case Dot():
                yield _circle(shape)
            case Label():
                yield _text(shape)
            case Group():
                x, y = map(number, shape.at)
                scale = "" if shape.scale == 1 else f" scale({shape.scale:g})"
                yield f'<g class="{shape.name}" transform="translate({x} {y}){scale}">'
                yield from _elements(shape.shapes)
                yield "</g>"


def _circle(dot: Dot) -> str:
    x, y = map(number, dot.centre)
    return (
        f'<circle class="{dot.name}" cx="{x}" cy="{y}" fill="{dot.fill or "none"}" r="{number(dot.radius)}"'
        + (f' stroke="{dot.stroke}" stroke-width="{number(dot.width)}" />' if dot.stroke else " />")
    )


def _text(label: Label) -> str:
    if (label.face == "clear" or _may_turn_coloured(label.text)) and not missing_letter(label.text):
        # The unpainted text is for searching and for screen readers.
        return _outlines(label) + _text_element(label, "none")
    return _text_element(label, label.fill)


def _may_turn_coloured(text: str) -> bool:
    """A viewer would take emoji from a colour font of its own, unlike the PDF and whatever the ink."""
    return not text.isascii() and bool(re.search("[\u203c-\u2bff\ufe0f\U0001f000-\U0001faff]", text))


def _text_element(label: Label, fill: str) -> str:
    x, y = map(number, label.at)
    anchor, more = label.anchor, ""
    if is_right_to_left(label.text):
        anchor, more = _MIRRORED[anchor], ' direction="rtl" unicode-bidi="embed"'
    if may_be_wider(label.text):
        from mazegen.formats.text.shaping import shape

        if (line := shape(label.text, label.face)).squeeze < 1:
            more += f' lengthAdjust="spacingAndGlyphs" textLength="{number(line.width(label))}"'
    return (
        f'<text class="{label.name}" fill="{fill}" font-family="{_FONTS}" '
        f'font-size="{number(label.size)}" text-anchor="{anchor}" x="{x}" y="{y}"{more}>'
        f"{label.text.translate(_ESCAPES)}</text>"
    )


def _outlines(label: Label) -> str:
    from mazegen.formats.text.outlines import UNITS_PER_EM, line_outline
    from mazegen.formats.text.shaping import shape

    line, unit = shape(label.text, label.face), label.size / UNITS_PER_EM
    place = f"{unit * line.squeeze:.6f} 0 0 {-unit:.6f} {number(line.left(label))} {number(label.at[1])}"
    data = path_data(line_outline(line))
    return f'<path class="{label.name}-letters" d="{data}" fill="{label.fill}" transform="matrix({place})" />'


def _paths(path: Path) -> Iterator[str]:
    """A long path becomes several, cut where the pen is lifted."""
    paint = f'fill="{path.fill or "none"}"'
    if path.stroke:
        cap, join = ("round", "round") if path.rounded else ("square", "miter")
        paint += f' stroke="{path.stroke}" stroke-linecap="{cap}" stroke-linejoin="{join}"'
        paint += f' stroke-width="{number(path.width)}"'
    opening, closing, length = f'<path class="{path.name}" d="', f'" {paint} />', 0
    yield opening
    for data in _subpaths(path.geometry):
        if data and length > _LONGEST_PATH:
            yield closing + opening
            length = 0
        yield data
        length += len(data)
    yield closing


def _subpaths(geometry: Geometry) -> Iterator[str]:
    if isinstance(geometry, Trace):
        yield from map(_trace_data, parts(geometry))
        return
    for grid in geometry:
        yield from filled_runs("M%s @H%s", "M@ %sV%s", grid)


def _trace_data(trace: Trace) -> str:
    data = filled("".join([_COMMANDS[step] for step in trace.steps]), trace)
    if not trace.radii:
        return data
    arcs = {each: f"{number(abs(each))} {number(abs(each))} 0 0 {int(each > 0)}" for each in set(trace.radii)}
    return data.format(*map(arcs.__getitem__, trace.radii))
