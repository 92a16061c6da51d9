"""SVG in plain shapes and attributes, which Word and Illustrator read too. One unit is a millimetre."""

from typing import Any

import svgwrite

from mazegen.drawing.ink import Dot, Drawing, Label, Page, Path, Shape, number, pair
from mazegen.drawing.look import Look
from mazegen.drawing.sheet import lay_out
from mazegen.maze import Maze

_FONTS = "Roboto, Arial, Helvetica, sans-serif"


def write(maze: Maze, look: Look) -> bytes:
    return svg_document(lay_out(maze, look).drawing).encode()


def svg_document(drawing: Drawing) -> str:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{svg_element(drawing)}\n'


def svg_element(drawing: Drawing) -> str:
    """The `<svg>` element, to stand in a page or a file."""
    svg = _blank(drawing, "maze")
    for shape in drawing.shapes:
        svg.add(_element(svg, shape))
    return str(svg.tostring())


def page_element(page: Page) -> str:
    """A whole page, for a preview."""
    svg = _blank(Drawing(page.width, page.height, (), page.placed[0][1].description), "page")
    for corner, drawing in page.placed:
        group = svg.add(svg.g(transform=f"translate({pair(corner)})"))
        for shape in drawing.shapes:
            group.add(_element(svg, shape))
    return str(svg.tostring())


def _blank(drawing: Drawing, name: str) -> Any:
    width, height = number(drawing.width), number(drawing.height)
    svg = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"),
        viewBox=f"0 0 {width} {height}",
        class_=name,
        role="img",
        debug=False,
    )
    svg.elements.clear()  # An empty <defs> comes with every new drawing.
    svg.set_desc(title=drawing.description)
    if drawing.background:
        svg.add(svg.rect(size=(width, height), fill=drawing.background, class_="paper"))
    return svg


def _element(svg: Any, shape: Shape) -> Any:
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
    return element
