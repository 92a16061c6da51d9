"""Numbers and traces as text, for SVG and PDF alike."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress

from mazegen.drawing.geometry import GridRuns, Trace

_STEPS_AT_ONCE = 20_000


def number(value: float) -> str:
    """To a hundredth of a millimetre."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def parts(trace: Trace) -> Iterator[Trace]:
    """Written one by one, these need little memory however long the trace is."""
    return trace.parts(_STEPS_AT_ONCE)


def filled(template: str, trace: Trace) -> str:
    """The template has a `%s` for each of the trace's coordinates."""
    return template % tuple(map(_Numbers().__getitem__, trace.coordinates))


def filled_runs(level: str, upright: str, grid: GridRuns) -> Iterator[str]:
    """Line by line. A template is one run, with `@` for its line and a `%s` for each of its ends."""
    xs, ys = _grid_lines(tuple(grid.xs)), _grid_lines(tuple(grid.ys))
    for template, flags, lines, corners in ((level, grid.level, ys, xs), (upright, grid.upright, xs, ys)):
        count = len(corners)
        for line, first in zip(lines, range(0, len(flags), count), strict=True):
            ends = (*compress(corners, flags[first : first + count]),)
            yield template.replace("@", line) * (len(ends) // 2) % ends


@lru_cache(maxsize=32)
def _grid_lines(lines: tuple[float, ...]) -> tuple[str, ...]:
    """The mazes of a pack all have the same ones."""
    return tuple(map(number, lines))


class _Numbers(dict[float, str]):
    """A maze has few different coordinates, and looking one up is much quicker than writing it."""

    def __missing__(self, value: float) -> str:
        text = self[value] = number(value)
        return text
