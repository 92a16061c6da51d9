"""Which boxes are joined. No paths cross, and none joins two boxes of the route but the route itself."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mazegen.base.parsers import Size
from mazegen.base.rng import Rng
from mazegen.making.designed.graph import steps_from
from mazegen.puzzles.questions.boxes import neighbours_of

# A search that began badly is better begun again than finished.
_STEPS_A_SEARCH = 80
_WRONG_PATHS, _MOST_PATHS = 2, 5


class Paths(NamedTuple):
    route: list[int]
    joined: list[list[int]]
    """For each box, those that it has a path to."""

    def wrong_ways(self, box: int) -> list[int]:
        return [other for other in self.joined[box] if other not in self.route]


def lay_paths(size: Size, questions: int, rng: Rng) -> Paths | None:
    """Make one try. Start is in the top row, and Finish in the bottom one."""
    if not (route := _RouteSearch(size, questions, rng).route()):
        return None
    paths = Paths(route, _joined(size, route, rng))
    wrong_ways = [len(paths.wrong_ways(box)) for box in route[:-1]]
    steps = steps_from(paths.joined, route[:1])
    is_whole = min(map(len, paths.joined)) >= 2 and len(steps) == len(paths.joined)
    return (
        paths if is_whole and _offers_enough(wrong_ways, questions) and steps[route[-1]] < questions else None
    )


def _offers_enough(wrong_ways: list[int], questions: int) -> bool:
    """Each question has a wrong path, and three in four have two."""
    return 0 not in wrong_ways and wrong_ways.count(1) <= questions // 4


def _crossing(one: int, other: int, width: int) -> tuple[int, int]:
    """Give the other diagonal of the same four boxes. A straight path gives its own ends."""
    shift = other % width - one % width
    return one + shift, other - shift


class _RouteSearch:
    def __init__(self, size: Size, questions: int, rng: Rng) -> None:
        self._width, self._height = size
        self._near, self._questions, self._rng = neighbours_of(size), questions, rng
        self._steps_left = _STEPS_A_SEARCH

    def route(self) -> list[int] | None:
        start = self._rng.below(self._width)
        return next(self._completed([start], {start: set(self._near[start])}), None)

    def _completed(self, route: list[int], free: dict[int, set[int]]) -> Iterator[list[int]]:
        """`free` holds, for each box of the route, where a wrong path could still lead."""
        head, to_go = route[-1], self._questions - len(route)
        if to_go < 0:
            yield route
            return
        for box in self._rng.shuffled(sorted(free[head])):
            if box // self._width + to_go < self._height - 1 or not self._steps_left:
                continue
            self._steps_left -= 1
            after = {each: ways - {box} for each, ways in free.items()} | {box: {*self._near[box]} - {*route}}
            ends = _crossing(head, box, self._width)
            for one, other in (ends, ends[::-1]):
                after.get(one, set()).discard(other)
            after[box] -= {each for each in after[box] if self._is_barred(box, each, route)}
            if after[box] and _offers_enough([len(after[each]) for each in route], self._questions):
                yield from self._completed([*route, box], after)

    def _is_barred(self, one: int, other: int, route: list[int]) -> bool:
        first, second = _crossing(one, other, self._width)
        return first in route and second in route and abs(route.index(first) - route.index(second)) == 1


def _joined(size: Size, route: list[int], rng: Rng) -> list[list[int]]:
    """Boxes off the route get about as many paths as those on it, so that no count gives the route away."""
    near, joined = neighbours_of(size), [list[int]() for _ in range(size[0] * size[1])]
    off_route = rng.shuffled(box for box in range(len(near)) if box not in route)

    def join(one: int, other: int) -> None:
        joined[one].append(other)
        joined[other].append(one)

    def open_to(box: int, among: list[int]) -> list[int]:
        others = (other for other in near[box] if other in among and other not in joined[box])
        ends = ((other, *_crossing(box, other, size[0])) for other in others)
        return [
            other for other, one, two in ends if one not in joined[two] and len(joined[other]) < _MOST_PATHS
        ]

    def add_path(box: int, among: list[int]) -> None:
        if others := open_to(box, among):
            join(box, min(rng.shuffled(others), key=lambda other: len(joined[other])))

    for step in pairwise(route):
        join(*step)
    for box in sorted(route[:-1], key=lambda each: len(open_to(each, off_route))) + route[-1:]:
        for _ in range(_WRONG_PATHS):
            add_path(box, off_route)
    for wanted, among in ((2, off_route), (3, off_route), (4, off_route), (3, route)):
        for box in off_route:
            if len(joined[box]) < wanted:
                add_path(box, among)
    return joined
