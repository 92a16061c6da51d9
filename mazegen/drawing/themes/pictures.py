"""Line art. A picture is Lucide's icon of that name, our own file in `art/`, or the one over the other."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import NamedTuple
from zipfile import ZipFile

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import SVGPath

from mazegen.drawing.geometry import CLOSE, CURVE, LINE, MOVE, Trace, joined
from mazegen.drawing.ink import BLACK, Dot, Group, Path, Shape
from mazegen.grids.tiling import Point

# In a picture's own units, of which its longer side has `_SIDE`.
_SIDE, _LINE, _BOLD_LINE, _EYE = 20, 0.55, 0.9, 0.55
_THINNEST_LINE_MM = 0.2


class _Art(NamedTuple):
    """Centred on (0, 0)."""

    lines: Trace
    eyes: tuple[Point, ...]


def draw_picture(
    name: str, picture: str, centre: Point, side: float, *, bold: bool = False, mirrored: bool = False
) -> Group:
    """All its ink lies in the square with this centre and side. Unless mirrored, it faces right."""
    lines, eyes = _art(picture)
    if mirrored:
        lines = replace(lines, coordinates=lines.coordinates[:])
        lines.coordinates[::2] = array("d", [-x for x in lines.coordinates[::2]])
        eyes = tuple((-x, y) for x, y in eyes)
    width = min(max(_BOLD_LINE if bold else _LINE, _THINNEST_LINE_MM * _SIDE / side), 2 * _LINE)
    shapes: tuple[Shape, ...] = (
        Path("picture-line", lines, BLACK, width, rounded=True),
        *(Dot("picture-eye", eye, max(_EYE, 0.85 * width), BLACK) for eye in eyes),
    )
    return Group(name, shapes, centre, round(side / (_SIDE + width), 4))


@cache
def _art(picture: str) -> _Art:
    pen, bounds = RecordingPen(), BoundsPen(None)
    for source in _sources(picture):
        SVGPath.fromstring(source).draw(pen)
    pen.replay(bounds)
    left, top, right, bottom = bounds.bounds
    scale = _SIDE / max(right - left, bottom - top)
    strokes: list[Trace] = []
    for verb, points in pen.value:
        placed = [((x - (left + right) / 2) * scale, (y - (top + bottom) / 2) * scale) for x, y in points]
        if verb == "moveTo":
            strokes.append(Trace())
        if verb == "qCurveTo":
            x, y = strokes[-1].coordinates[-2:]
            strokes[-1].add(CURVE, *chain(*_as_cubic((x, y), *placed)))
        elif verb != "endPath":
            step = {"moveTo": MOVE, "lineTo": LINE, "curveTo": CURVE, "closePath": CLOSE}[verb]
            strokes[-1].add(step, *chain(*placed))
    eyes = tuple((each.coordinates[0], each.coordinates[1]) for each in strokes if _is_an_eye(each))
    return _Art(joined(each for each in strokes if not _is_an_eye(each)), eyes)


def _sources(picture: str) -> Iterator[bytes]:
    name = f"{picture}.svg"
    with (files("lucide") / "lucide.zip").open("rb") as file, ZipFile(file) as icons:
        if name in icons.namelist():
            yield icons.read(name)
    if (own := files("mazegen.drawing.themes") / "art" / name).is_file():
        yield own.read_bytes()


def _as_cubic(start: Point, control: Point, end: Point) -> list[Point]:
    return [*(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end)), end]


def _is_an_eye(stroke: Trace) -> bool:
    """Icons draw a dot as a very short line, which all but vanishes under a thinner pen."""
    xs, ys = stroke.coordinates[::2], stroke.coordinates[1::2]
    return max(max(xs) - min(xs), max(ys) - min(ys)) < 0.7
