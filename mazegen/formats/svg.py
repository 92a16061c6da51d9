"""SVG in plain shapes and attributes, which Word and Illustrator read too. One unit is a millimetre."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import tostringlist

import svgwrite
from svgwrite.base import BaseElement

from mazegen.drawing.geometry import ARC, CLOSE, CURVE, HORIZONTAL, LINE, MOVE, VERTICAL, Geometry, Trace
from mazegen.drawing.ink import EDGE_OF_A_LETTER, WHITE, Dot, Drawing, Group, Label, Page, Path, Shape
from mazegen.drawing.lettering import may_be_wider
from mazegen.formats.path_text import filled, filled_runs, number, parts
from mazegen.formats.printable import missing_letter
from mazegen.formats.text.direction import with_its_direction
from mazegen.sheets.resolve import Worksheet

# LibreOffice tries only the first, and without it takes a far wider font.
_FONTS = "Arial, Helvetica, Roboto, sans-serif"
# libxml2, which Inkscape and rsvg read with, refuses an attribute of over 10 MB.
_LONGEST_PATH = 1_000_000
# `%.0s` skips a coordinate, and `{}` waits for an arc's radius and direction.
_COMMANDS = {
    MOVE: "M%s %s",
    LINE: "L%s %s",
    HORIZONTAL: "H%s%.0s",
    VERTICAL: "V%.0s%s",
    CURVE: "C%s %s %s %s %s %s",
    ARC: "A{} %s %s",
    CLOSE: "Z",
}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
# It makes the elements. With `debug`, svgwrite would parse every path again.
_NEW = svgwrite.Drawing(debug=False)


def write(worksheet: Worksheet) -> bytes:
    return svg_document(worksheet.sheet.drawing).encode()


def svg_document(drawing: Drawing, *more: BaseElement) -> str:
    """The elements in `more` follow the drawing's own."""
    return "".join([_DECLARATION, *_markup("maze", drawing, drawing.background, *more), "\n"])


def svg_element(drawing: Drawing) -> str:
    """The `<svg>` element, to stand in a page or a file."""
    return "".join(_markup("maze", drawing, drawing.background))


def page_element(page: Page) -> str:
    """A whole page, for a preview."""
    return "".join(_markup("page", page, WHITE))


def path_data(geometry: Geometry) -> str:
    """What a path has in its `d`."""
    return "".join(_subpaths(geometry))


def _markup(name: str, picture: Drawing | Page, background: str | None, *more: BaseElement) -> list[str]:
    """It comes in pieces, because svgwrite's `tostring` would hold a huge maze's paths once more."""
    width, height = number(picture.width), number(picture.height)
    svg = _NEW.svg(
        size=(f"{width}mm", f"{height}mm"),
        viewBox=f"0 0 {width} {height}",
        class_=name,
        role="img",
        version="1.1",
        xmlns="http://www.w3.org/2000/svg",
    )
    paper = [_NEW.rect(size=(width, height), class_="paper", fill=background)] if background else []
    svg.elements = [*paper, *_elements(picture.shapes), *more]
    svg.set_desc(title=picture.description)
    return tostringlist(svg.get_xml(), encoding="unicode")


def _elements(shapes: Iterable[Shape]) -> Iterator[BaseElement]:
    for shape in shapes:
        match shape:
            case Path():
                yield from _paths(shape)
            case Dot():
                yield _circle(shape)
            case Label():
                yield from _text(shape)
            case Group():
                yield _group(shape)


def _group(group: Group) -> BaseElement:
    x, y = map(number, group.at)
    scale = "" if group.scale == 1 else f" scale({group.scale:g})"
    element = _NEW.g(class_=group.name, transform=f"translate({x} {y}){scale}")
    element.elements += _elements(group.shapes)
    return element


def _circle(dot: Dot) -> BaseElement:
    stroke = {"stroke": dot.stroke, "stroke_width": number(dot.width)} if dot.stroke else {}
    centre = map(number, dot.centre)
    return _NEW.circle(centre, number(dot.radius), class_=dot.name, fill=dot.fill or "none", **stroke)


def _text(label: Label) -> list[BaseElement]:
    if (label.face != "plain" or _may_turn_coloured(label.text)) and not missing_letter(label.text):
        # The unpainted text is for searching and for screen readers.
        return [*_outlines(label), _text_element(label, "none")]
    return [_text_element(label, label.edge or label.fill)]


def _may_turn_coloured(text: str) -> bool:
    """A viewer would take emoji from a colour font of its own, unlike the PDF and whatever the ink."""
    return not text.isascii() and bool(re.search("[\u203c-\u2bff\ufe0f\U0001f000-\U0001faff]", text))


def _text_element(label: Label, fill: str) -> BaseElement:
    is_painted = fill != "none"
    # LibreOffice does not know the attribute `direction`, which would also swap the anchors.
    words = with_its_direction(label.text) if is_painted else label.text
    text = _NEW.text(words, class_=label.name, fill=fill, font_family=_FONTS, text_anchor=label.anchor)
    lengths = {"x": label.at[0], "y": label.at[1], "font-size": label.size}
    if may_be_wider(label.text):
        from mazegen.formats.text.shaping import shape

        if (line := shape(label.text, label.face)).squeeze < 1:
            text["lengthAdjust"], lengths["textLength"] = "spacingAndGlyphs", line.width(label)
    times = _enlargement(label) if is_painted else 1
    text.update({name: number(times * round(length, 2)) for name, length in lengths.items()})
    if times > 1:
        text["transform"] = f"scale({str(1 / times).lstrip('0')})"
    return text


def _enlargement(label: Label) -> int:
    """LibreOffice measures letters in whole units, so in millimetres a long line misses its anchor by 3 cm.

    librsvg moves a line with a letter that no font has, and the farther the more it is enlarged.
    """
    if label.anchor == "start":
        return 1
    return 10 if may_be_wider(label.text) else 100


def _outlines(label: Label) -> Iterator[BaseElement]:
    from mazegen.formats.text.outlines import UNITS_PER_EM, line_outline
    from mazegen.formats.text.shaping import shape

    line, unit = shape(label.text, label.face), label.size / UNITS_PER_EM
    place = f"{unit * line.squeeze:.6f} 0 0 {-unit:.6f} {number(line.left(label))} {number(label.at[1])}"
    data = path_data(line_outline(line))
    name, transform = f"{label.name}-letters", f"matrix({place})"
    if label.edge:  # It lies under the letters, which hide where their strokes overlap.
        stroke = {
            "stroke": label.edge,
            "stroke_width": EDGE_OF_A_LETTER * UNITS_PER_EM,
            "stroke_linejoin": "round",
        }
        yield _NEW.path(data, class_=name, fill="none", transform=transform, **stroke)
    yield _NEW.path(data, class_=name, fill=label.fill, transform=transform)


def _paths(path: Path) -> Iterator[BaseElement]:
    """A long path becomes several, cut where the pen is lifted."""
    paint = {"fill": path.fill or "none"}
    if path.stroke:
        cap, join = ("round", "round") if path.rounded else ("square", "miter")
        paint.update(
            stroke=path.stroke, stroke_linecap=cap, stroke_linejoin=join, stroke_width=number(path.width)
        )
    pieces, length = list[str](), 0
    for data in _subpaths(path.geometry):
        if data and length > _LONGEST_PATH:
            yield _NEW.path("".join(pieces), class_=path.name, **paint)
            pieces, length = [], 0
        pieces.append(data)
        length += len(data)
    yield _NEW.path("".join(pieces), class_=path.name, **paint)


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
