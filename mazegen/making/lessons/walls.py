"""A route, its forks and the wrong ways between them.

No passage joins two cells of the route out of turn. So every other way leaves it through a mouth, the first
cell of a wrong way, and a wrong label there rules that way out.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mazegen.base.rng import Rng
from mazegen.grids.ends import Ends
from mazegen.grids.grid import Grid
from mazegen.grids.joined import Joined
from mazegen.making.designed.graph import Passage, parts
from mazegen.making.designed.path import shortest_path
from mazegen.making.designed.route import lay_route

Near = Sequence[Sequence[int]]

_LEAST_PERCENT_ON_ROUTE = 30
_WELL_APART = 3


@dataclass(frozen=True)
class Aim:
    labels: int
    forks: int
    is_cramped: bool
    """Wrong ways may then meet the entrance and the exit, and more of them may be dead ends."""


@dataclass(frozen=True)
class Walls:
    route: list[int]
    mouths: dict[int, int]
    """By the index of their cell on the route."""
    passages: list[Passage]

    @property
    def forks(self) -> list[int]:
        """Indexes on the route. The exit is no fork."""
        return [index for index in self.mouths if index < len(self.route) - 1]


def lay_walls(grid: Grid, near: Near, ends: Ends, aim: Aim, rng: Rng) -> Walls | None:
    """With as many forks as this try has room for, up to the aim; None if it came to nothing."""
    length = max(aim.labels + 2, len(grid) * _LEAST_PERCENT_ON_ROUTE // 100)
    spacing = (len(grid) // length + 1) ** 2 * (2 + rng.below(5)) // 4
    path = lay_route(grid, near, ends, length, spacing, rng)
    path.lengthen(aim.labels + 2, rng, may_cut_off=True)
    route = list(path)
    fields = parts(near, (cell for cell in range(len(grid)) if cell not in path))
    if len(route) < aim.labels + 2 or (not aim.is_cramped and 2 * len(fields) > aim.forks + 1):
        return None
    # The cell after a fork holds a label, which the exit does not.
    usable = [*range(len(route) - 2), len(route) - 1] if aim.is_cramped else range(1, len(route) - 2)
    doors = {index: [cell for cell in near[route[index]] if cell not in path] for index in usable}
    cuts = _short_cuts(near, route, doors, max(aim.forks // 4, 1), rng)
    mouths = {index: cell for (start, end), cut in cuts for index, cell in ((start, cut[0]), (end, cut[-1]))}
    if not cuts or not _add_mouths(
        mouths, doors, fields, aim.forks + (len(route) - 1 in mouths), len(route), rng
    ):
        return None
    passages = [*pairwise(route), *((route[index], cell) for index, cell in mouths.items())]
    inner = _carve(near, fields, [cut for _, cut in cuts], set(mouths.values()), rng)
    return Walls(route, mouths, passages + inner)


def _short_cuts(
    near: Near, route: list[int], doors: dict[int, list[int]], most: int, rng: Rng
) -> list[tuple[tuple[int, int], list[int]]]:
    """The stretches where the shortest possible way gains most on the route, with their indexes on it."""
    index_of = {cell: index for index, cell in enumerate(route)}
    ways = [[other for other in others if other not in index_of] for others in near]
    for index, cell in enumerate(route):
        ways[cell] = [*route[max(index - 1, 0) : index], *route[index + 1 : index + 2], *doors.get(index, ())]
        for mouth in doors.get(index, ()):
            ways[mouth].append(cell)
    shortest = shortest_path(ways, (route[0], route[-1]), None, rng)
    meetings = [(step, index_of[cell]) for step, cell in enumerate(shortest) if cell in index_of]
    gains = [
        (end - start - (back - off), (start, end), shortest[off + 1 : back])
        for (off, start), (back, end) in pairwise(meetings)
    ]
    cuts: list[tuple[tuple[int, int], list[int]]] = []
    for gain, indexes, cells in sorted(gains, reverse=True):
        if gain > 0 and all({*indexes}.isdisjoint(taken) for taken, _ in cuts):
            cuts.append((indexes, cells))
    return cuts[:most]


def _add_mouths(
    mouths: dict[int, int],
    doors: dict[int, list[int]],
    fields: list[list[int]],
    most: int,
    length: int,
    rng: Rng,
) -> bool:
    """Every field gets a way in, then a way out, and the rest spread along the route.

    Says whether all fields can be reached.
    """
    field_of = {cell: number for number, field in enumerate(fields) for cell in field}
    ways_in = Counter(field_of[cell] for cell in mouths.values())
    left = rng.shuffled((index, cell) for index in doors if index < length - 1 for cell in doors[index])
    used = set(mouths.values())
    apart = [min(abs(index - fork) for fork in mouths) for index in range(length)]

    def rank(door: tuple[int, int]) -> tuple[int, bool, int]:
        index, cell = door
        return min(ways_in[field_of[cell]], 2), cell in used and apart[index] < _WELL_APART, -apart[index]

    while len(mouths) < most and (left := [door for door in left if door[0] not in mouths]):
        fork, mouth = min(left, key=rank)
        mouths[fork] = mouth
        used.add(mouth)
        ways_in[field_of[mouth]] += 1
        apart = [min(far, abs(index - fork)) for index, far in enumerate(apart)]
    return len(mouths) <= most and all(ways_in[number] for number in range(len(fields)))


def _carve(
    near: Near, fields: list[list[int]], cuts: list[list[int]], mouths: set[int], rng: Rng
) -> list[Passage]:
    """A tree in each field, around the short cuts. Two mouths join last, since that makes the least loop."""
    off_route = {cell for field in fields for cell in field}
    pairs = [(cell, other) for cell in sorted(off_route) for other in near[cell] if cell < other in off_route]
    in_order = sorted(rng.shuffled(pairs), key=mouths.issuperset)
    joined = Joined(len(near))
    return [
        pair for pair in (*(step for cut in cuts for step in pairwise(cut)), *in_order) if joined.join(*pair)
    ]
