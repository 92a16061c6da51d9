"""Glyphs as curves, for where no font can be relied on."""

from collections.abc import Callable
from functools import partial

from mazegen.drawing.geometry import Trace
from mazegen.drawing.pen import Pen
from mazegen.formats.text.shaping import Glyph, ShapedLine
from mazegen.grids.tiling import Point

UNITS_PER_EM = 1000


def line_outline(line: ShapedLine, wanted: Callable[[Glyph], bool] = lambda glyph: True) -> Trace:
    """Trace a line's glyphs, in whole thousandths of an em from its left end, with y upwards."""
    trace = Trace()
    for font, glyphs in line.runs:
        for glyph in filter(wanted, glyphs):
            pen = Pen(trace, partial(_in_the_line, glyph, font.units_per_em))
            font.harfbuzz.draw_glyph_with_pen(glyph.number, pen)
    return trace


def _in_the_line(glyph: Glyph, units_per_em: int, point: Point) -> Point:
    x, y = glyph.x + point[0] / units_per_em, glyph.y + point[1] / units_per_em
    return round(x * UNITS_PER_EM), round(y * UNITS_PER_EM)
