"""SVG in plain shapes and attributes, which Word and Illustrator read too. One unit is a millimetre.

svgwrite writes each kind of element once, around a slot for its path data or text. Writing them all
afresh would take longer than making the maze.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from typing import Any

import svgwrite

from mazegen.drawing.ink import WHITE, Dot, Drawing, Label, Page, Path, Shape, number, pair
from mazegen.drawing.look import Look
from mazegen.drawing.sheet import lay_out
from mazegen.model.maze import Maze

_FONTS = "Roboto, Arial, Helvetica, sans-serif"
_SLOT = "@"
# libxml2, which Inkscape and rsvg read with, refuses an attribute of over 10 MB.
_LONGEST_PATH = 1_000_000


def write(maze: Maze, look: Look) -> bytes:
    return svg_document(lay_out(maze, look).drawing).encode()


def svg_document(drawing: Drawing) -> str:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{svg_element(drawing)}\n'


def svg_element(drawing: Drawing) -> str:
    """The `<svg>` element, to stand in a page or a file."""
    opening = _opening("maze", drawing.width, drawing.height, drawing.background)
    return "".join([_with_text(opening, drawing.description), *_markup(drawing.shapes), "</svg>"])


def page_element(page: Page) -> str:
    """A whole page, for a preview."""
    parts = [_with_text(_opening("page", page.width, page.height, WHITE), page.placed[0][1].description)]
    for corner, drawing in page.placed:
        parts += [f'<g transform="translate({pair(corner)})">', *_markup(drawing.shapes), "</g>"]
    return "".join([*parts, "</svg>"])


def _markup(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Dot):
            yield _element(shape)
        elif isinstance(shape, Label):
            yield _with_text(_element(Label(shape.name, _SLOT, *shape[2:])), shape.text)
        else:
            element, start = _element(Path(shape.name, _SLOT, *shape[2:])), 0
            while (cut := shape.data.find("M", start + _LONGEST_PATH)) > 0:
                yield element.replace(_SLOT, shape.data[start:cut])
                start = cut
            yield element.replace(_SLOT, shape.data[start:])


def _with_text(element: str, text: str) -> str:
    return element.replace(_SLOT, escape(text, quote=False))


@lru_cache(maxsize=256)
def _opening(name: str, width: float, height: float, background: str | None) -> str:
    size = number(width), number(height)
    svg = svgwrite.Drawing(
        size=[f"{side}mm" for side in size],
        viewBox="0 0 {} {}".format(*size),
        class_=name,
        role="img",
        debug=False,
    )
    svg.elements.clear()  # An empty <defs> comes with every new drawing.
    svg.set_desc(title=_SLOT)
    if background:
        svg.add(svg.rect(size=size, fill=background, class_="paper"))
    return str(svg.tostring()).removesuffix("</svg>")


@lru_cache(maxsize=1024)
def _element(shape: Shape) -> str:
    svg = svgwrite.Drawing(debug=False)
    element: Any
    if isinstance(shape, Label):
        element = svg.text(shape.text, insert=tuple(map(number, shape.at)))
        element.attribs |= {
            "font-family": _FONTS,
            "font-size": number(shape.size),
            "text-anchor": shape.anchor,
        }
    elif isinstance(shape, Dot):
        element = svg.circle(tuple(map(number, shape.centre)), number(shape.radius))
    else:
        element = svg.path(shape.data)
    element.attribs |= {"class": shape.name, "fill": shape.fill or "none"}
    if not isinstance(shape, Label) and shape.stroke:
        element.attribs |= {"stroke": shape.stroke, "stroke-width": number(shape.width)}
        if isinstance(shape, Path):
            cap, join = ("round", "round") if shape.rounded else ("square", "miter")
            element.attribs |= {"stroke-linecap": cap, "stroke-linejoin": join}
    return str(element.tostring())
