"""Drawing a picture, which is an emoji or the name of our own line art."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazegen.drawing.geometry import CURVE, POINTS_OF, Trace, joined
from mazegen.drawing.ink import BLACK, Dot, Group, Path, Shape
from mazegen.drawing.themes import emoji
from mazegen.drawing.themes.line_art import strokes_of
from mazegen.grids.tiling import Point

# In a picture's own units, of which its longer side has `_SIDE`. The first two are as in the emoji font.
_LIGHTEST_LINE, _HEAVIEST_LINE = 0.42, 1.05
_SIDE, _BOLD_LINE, _EYE = 20, 0.72, 0.5
_THINNEST_LINE_MM = 0.27
_ALONG_A_CURVE = [each / 8 for each in range(1, 8)]


class _Art(NamedTuple):
    """It is centred on (0, 0)."""

    trace: Trace
    eyes: tuple[Point, ...] = ()


def draw_picture(
    name: str, picture: str, centre: Point, side: float, *, bold: bool = False, faces_left: bool = False
) -> Group:
    """All its ink lies in the square with this centre and side. A small picture has heavier lines."""
    line = min(max(_BOLD_LINE if bold else _LIGHTEST_LINE, _THINNEST_LINE_MM * _SIDE / side), _HEAVIEST_LINE)
    if not picture.isascii():
        is_mirrored = emoji.facing(picture) == (1 if faces_left else -1)
        outline = Path("picture-ink", _emoji(picture, _weight(line), is_mirrored).trace, fill=BLACK)
        return Group(name, (outline,), centre, round(side / _SIDE, 4))
    lines, eyes = _line_art(picture, faces_left)
    shapes: tuple[Shape, ...] = (
        Path("picture-line", lines, BLACK, line, rounded=True),
        *(Dot("picture-eye", eye, max(_EYE, 0.85 * line), BLACK) for eye in eyes),
    )
    return Group(name, shapes, centre, round(side / (_SIDE + line), 4))


def _weight(line: float) -> int:
    share = (line - _LIGHTEST_LINE) / (_HEAVIEST_LINE - _LIGHTEST_LINE)
    return emoji.LIGHTEST + 50 * round(share * (emoji.HEAVIEST - emoji.LIGHTEST) / 50)


@lru_cache(maxsize=256)
def _emoji(picture: str, weight: int, is_mirrored: bool) -> _Art:
    return _centred(_Art(emoji.emoji_outline(picture, weight)), is_mirrored)


@lru_cache(maxsize=64)
def _line_art(picture: str, is_mirrored: bool) -> _Art:
    strokes = strokes_of(picture)
    eyes = tuple((each.coordinates[0], each.coordinates[1]) for each in strokes if _is_an_eye(each))
    return _centred(_Art(joined(each for each in strokes if not _is_an_eye(each)), eyes), is_mirrored)


def _is_an_eye(stroke: Trace) -> bool:
    xs, ys = stroke.coordinates[::2], stroke.coordinates[1::2]
    return max(max(xs) - min(xs), max(ys) - min(ys)) < 0.7


def _centred(art: _Art, is_mirrored: bool) -> _Art:
    xs, ys = [*_reached(art.trace, 0)], [*_reached(art.trace, 1)]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    scale = _SIDE / max(right - left, bottom - top)

    def placed(x: float, y: float) -> Point:
        return (x - (left + right) / 2) * (-scale if is_mirrored else scale), (y - (top + bottom) / 2) * scale

    points = map(placed, art.trace.coordinates[::2], art.trace.coordinates[1::2])
    trace = replace(art.trace, coordinates=array("d", [each for point in points for each in point]))
    return _Art(trace, tuple(placed(*eye) for eye in art.eyes))


def _reached(trace: Trace, axis: int) -> Iterator[float]:
    """Give coordinates that the pen passes. A curve's control points may lie well outside those."""
    values, at = trace.coordinates[axis::2], 0
    for step in trace.steps:
        if step == CURVE:
            a, b, c, d = values[at - 1 : at + 3]
            for t in _ALONG_A_CURVE:
                yield (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
        at += POINTS_OF[step]
        yield values[at - 1]
