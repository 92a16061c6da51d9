"""Packs of mazes whose route is laid first. Those are alike as they come, so few are passed over."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, islice, pairwise
from statistics import median_low

from mazegen.base.errors import MazeError
from mazegen.base.progress import OnProgress
from mazegen.making.designed.lures import expected_work
from mazegen.model.maze import Maze
from mazegen.model.spec import LEVELS, Spec
from mazegen.packs.candidate import Candidate, at_level, candidates, identity
from mazegen.packs.options import TIERS
from mazegen.packs.rising import size_on_the_way

RUNS, _RISING_RUNS = 80, 200
_SAMPLE = 7
_PERCENT_OFF_TYPICAL = 6
_PERCENT_MORE_A_TIER = 15
# Small mazes differ the most, and cost the least to try again.
_CELLS_TRIED, _FEWEST_TRIES, _MOST_TRIES = 1600, 2, 16

Sheets = list[Candidate]
"""What one pupil's number stands for: a maze, or its tiers."""


def mazes(
    spec: Spec, seeds: Iterator[str], count: int, order: str, on_progress: OnProgress
) -> Iterator[Sheets]:
    """Give a rising pack, which depends on `count`, or tiers."""
    if order == "rising":
        return _singly(_rising(spec, seeds, count, on_progress))
    stream = ([Candidate(replace(spec, seed=seed, difficulty=tier)) for tier in TIERS] for seed in seeds)
    return _chosen(spec, stream, _lack_of_rise)


class EvenMazes:
    """Mazes that are like the first few of `seeds`."""

    def __init__(self, spec: Spec, seeds: Iterator[str]) -> None:
        self._spec, self._stream = spec, candidates(spec, seeds)
        self._sample = list(islice(self._stream, _SAMPLE if spec.is_designed else 1))

    def series(self) -> Iterator[Candidate]:
        taken, stream = list[Maze](), _singly(chain(self._sample, self._stream))
        for (found,) in _chosen(self._spec, stream, partial(self._miss, taken)):
            taken.append(found.maze)
            yield found

    def another(self, seeds: Iterator[str], taken: list[Maze]) -> Candidate:
        stream = _singly(candidates(self._spec, seeds))
        return _best(self._spec, stream, partial(self._miss, taken), {*map(identity, taken)})[0]

    def _miss(self, taken: list[Maze], sheets: Sheets) -> int:
        if not self._spec.is_designed:
            return self._spec.rules.unevenness(sheets[0].maze, self._sample[0].maze, taken)
        pairs = zip(_measures(sheets[0]), self._typical, strict=True)
        return max(100 * abs(value - aim) // aim for value, aim in pairs) - _PERCENT_OFF_TYPICAL

    @cached_property
    def _typical(self) -> list[int]:
        return [median_low(values) for values in zip(*map(_measures, self._sample), strict=True)]


def new_maze(spec: Spec, seeds: Iterator[str], taken: list[Maze]) -> Candidate:
    return _best(spec, _singly(candidates(spec, seeds)), lambda _: 0, {*map(identity, taken)})[0]


def _chosen(spec: Spec, stream: Iterator[Sheets], miss: Callable[[Sheets], int]) -> Iterator[Sheets]:
    taken: set[tuple[object, ...]] = set()
    while True:
        yield _best(spec, stream, miss, taken)


def _best(
    spec: Spec, stream: Iterator[Sheets], miss: Callable[[Sheets], int], taken: set[tuple[object, ...]]
) -> Sheets:
    """Of a few, the first that is new and does not miss, or else the nearest."""
    tries = _CELLS_TRIED // (spec.size[0] * spec.size[1] * spec.floors)
    tried = []
    for sheets in islice(stream, min(max(tries, _FEWEST_TRIES), _MOST_TRIES)):
        rank = sum(identity(each.maze) in taken for each in sheets), max(miss(sheets), 0)
        tried.append((rank, sheets))
        if not any(rank):
            break
    best = min(tried, key=lambda each: each[0])[1]
    taken.update(identity(each.maze) for each in best)
    return best


def _measures(candidate: Candidate) -> tuple[int, ...]:
    return candidate.steps, *expected_work(candidate.maze, candidate.route)


def _lack_of_rise(tiers: Sheets) -> int:
    works = [expected_work(each.maze, each.route).forwards for each in tiers]
    return max(100 + _PERCENT_MORE_A_TIER - 100 * harder // easier for easier, harder in pairwise(works))


def _rising(spec: Spec, seeds: Iterator[str], count: int, on_progress: OnProgress) -> list[Candidate]:
    """Made from the top down, so that a shape with no maze at a small size can stay at the last one."""
    top = LEVELS.index(spec.difficulty)
    levels = LEVELS[min(LEVELS.index(TIERS[0]), top) : top + 1]
    taken: set[tuple[object, ...]] = set()

    def work(candidate: Candidate) -> int:
        return candidate.pencil.work(_RISING_RUNS)

    def below(most: int | None, rung: Spec) -> Candidate:
        def miss(sheets: Sheets) -> int:
            return 0 if most is None else work(sheets[0]) - most

        return _best(rung, _singly(candidates(rung, seeds)), miss, taken)[0]

    book = [below(None, spec)]
    under_the_top = partial(below, work(book[0]))
    for step in reversed(range(count - 1)):
        on_progress(len(book))
        level = levels[step * len(levels) // (count - 1)]
        rung = at_level(spec, level)
        try:
            book.append(under_the_top(replace(rung, size=size_on_the_way(spec.size, step, count - 1))))
        except MazeError:
            book.append(under_the_top(replace(rung, size=book[-1].maze.spec.size)))
    # The pages are laid out for the last maze, so that is one of the full size.
    return sorted(book, key=lambda each: (each.maze.spec.size == spec.size, work(each)))


def _singly(stream: Iterable[Candidate]) -> Iterator[Sheets]:
    return ([each] for each in stream)
