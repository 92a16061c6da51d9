"""A pen that fonts and our own art draw a `Trace` with."""

from collections.abc import Callable

from mazegen.drawing.geometry import CLOSE, CURVE, LINE, MOVE, Trace
from mazegen.grids.tiling import Point


class Pen:
    """HarfBuzz calls these methods by name. `placed` says where a point lands in the trace."""

    def __init__(self, trace: Trace, placed: Callable[[Point], Point] = lambda point: point) -> None:
        self._trace, self._placed, self._at = trace, placed, (0.0, 0.0)

    def moveTo(self, point: Point) -> None:
        self._add(MOVE, point)

    def lineTo(self, point: Point) -> None:
        self._add(LINE, point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add(CURVE, first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self._add(CURVE, first, second, end)

    def closePath(self) -> None:
        self._trace.add(CLOSE)

    def _add(self, step: int, *points: Point) -> None:
        self._trace.add(step, *(each for point in points for each in self._placed(point)))
        self._at = points[-1]
