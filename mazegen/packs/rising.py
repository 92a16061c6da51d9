"""A puzzle book: from a small easy maze up to the chosen size and level, each more work than the last."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from mazegen.difficulty import PERCENT_OPENED
from mazegen.errors import MazeError
from mazegen.packs.candidate import Candidate, candidates, identity, sheet_seeds
from mazegen.rules import difficulty_matters
from mazegen.spec import Spec

RUNS = 256
_ROUGH_RUNS = 24
_RUNGS = 12
_SAMPLE = 7
_TRIES = 14
_FINALISTS = 3
_SMALLEST_SIDE = 5


def rising_mazes(spec: Spec, count: int, tell: Callable[[int], None]) -> list[Candidate]:
    seeds = sheet_seeds(spec, "rising")
    rungs = _rungs(spec, seeds)
    # The ends lean outwards, so that there is a climb even where there is only one rung.
    top = rungs[-1][1][_SAMPLE // 2 + 1]
    bottom = min(rungs[0][1][1], top)
    taken: set[tuple[object, ...]] = set()
    last = _nearest(candidates(spec, seeds), top, taken)
    top = last.pencil.work(RUNS)
    book, rung = [], 0
    for page in range(count - 1):
        aim = _between(min(bottom, top), top, page, count - 1)
        if page:
            rung = min(range(rung, len(rungs)), key=lambda each: abs(rungs[each][1][_SAMPLE // 2] - aim))
        book.append(_nearest(candidates(rungs[rung][0], seeds), aim, taken, ceiling=top))
        tell(len(book) + 1)
    return sorted([*book, last], key=lambda each: each.pencil.work(RUNS))


def _rungs(spec: Spec, seeds: Iterator[str]) -> list[tuple[Spec, list[int]]]:
    """Settings that grow in size and level, each with the sorted work of a few of its mazes."""
    levels = list(PERCENT_OPENED)
    levels = levels[: levels.index(spec.difficulty) + 1] if difficulty_matters(spec) else [spec.difficulty]
    specs = []
    for rung in range(_RUNGS):
        width, height = (
            _between(min(side, max(_SMALLEST_SIDE, 2 * side // 5)), side, rung, _RUNGS - 1)
            for side in spec.size
        )
        specs.append(replace(spec, size=(width, height), difficulty=levels[rung * len(levels) // _RUNGS]))
    found = []
    for each in dict.fromkeys(specs):
        with suppress(MazeError):  # A shape may leave no maze at a small size.
            sample = islice(candidates(each, seeds), _SAMPLE)
            found.append((each, sorted(candidate.pencil.work(_ROUGH_RUNS) for candidate in sample)))
    return found


def _nearest(
    stream: Iterator[Candidate], aim: int, taken: set[tuple[object, ...]], ceiling: int | None = None
) -> Candidate:
    """Rough runs pick the finalists, and many runs the winner."""

    def rank(candidate: Candidate, runs: int) -> tuple[bool, bool, int]:
        work = candidate.pencil.work(runs)
        return identity(candidate.maze) in taken, ceiling is not None and work > ceiling, abs(work - aim)

    finalists = sorted(islice(stream, _TRIES), key=lambda each: rank(each, _ROUGH_RUNS))[:_FINALISTS]
    winner = min(finalists, key=lambda each: rank(each, RUNS))
    taken.add(identity(winner.maze))
    return winner


def _between(low: int, high: int, step: int, steps: int) -> int:
    """From `low` to `high` by equal factors, in whole numbers."""
    power = low ** (steps - step) * high**step
    return bisect_right(range(high + 1), power, key=lambda value: value**steps) - 1
