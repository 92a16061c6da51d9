"""The thin links that join a line's letters.

A link is the only way from one letter to the next. So where the two links of a letter meet it far apart,
every route runs through much of that letter, whatever carves the maze.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mazegen.grids.tiling import Spot
from mazegen.words.letters import Cells, Letter, between, moved, steps_from

LEFT, RIGHT = -1, 1
_COST_OF_A_LINK_CELL, _COST_OF_A_SHORT_CUT = 3, 1000
# Only a space is this wide, and a link may bend in it.
_WIDE_GAP = 4


class Placed(NamedTuple):
    letter: Letter
    left: int


class Chain(NamedTuple):
    """The links so far, from the cell where the line is entered to the cell that has been reached."""

    cost: int
    first: Spot
    last: Spot
    links: tuple[Spot, ...]


@lru_cache(maxsize=1024)
def doors(letter: Letter, side: int) -> tuple[Spot, ...]:
    """The outermost cell of each row from which a link can leave without brushing the letter."""
    found, cells = [], letter.cells
    for y in sorted({y for _, y in letter.body}):
        x = side * max(side * x for x, row in letter.body if row == y)
        way = range(x + side, letter.width if side == RIGHT else -1, side)
        if cells.isdisjoint((column, y + off) for column in way for off in (-1, 0, 1)):
            found.append((x, y))
    return tuple(found)


def have_a_row_in_common(one: Letter, other: Letter) -> bool:
    return not {y for _, y in doors(one, RIGHT)}.isdisjoint(y for _, y in doors(other, LEFT))


def chain(line: Sequence[Placed], height: int, entries: Sequence[Spot], exits: Sequence[Spot]) -> Chain:
    """The best links from one of the first letter's `entries` to one of the last one's `exits`."""
    first, last = line[0], line[-1]
    chains = [Chain(_COST_OF_A_LINK_CELL * x, (x + first.left, y), (x, y), ()) for x, y in entries]
    for one, other in pairwise(line):
        longer = []
        for out, into, link in _ways_across(one, other):
            best = _through(one.letter, height, chains, out)
            cost = best.cost + _COST_OF_A_LINK_CELL * len(link)
            longer.append(Chain(cost, best.first, into, (*best.links, *link)))
        chains = longer
    ends = (_through(last.letter, height, chains, out) for out in exits)
    best = min(ends, key=lambda end: (end.cost - _COST_OF_A_LINK_CELL * end.last[0], end))
    return best._replace(last=(best.last[0] + last.left, best.last[1]))


def _through(letter: Letter, height: int, chains: Sequence[Chain], out: Spot) -> Chain:
    steps = _steps_within(letter, out)

    def cost(chain: Chain) -> int:
        return chain.cost + (0 if letter.is_sign else _cost_of_a_way(steps[chain.last], height))

    best = min(chains, key=cost)
    return best._replace(cost=cost(best), last=out)


def _cost_of_a_way(steps: int, height: int) -> int:
    """A way through a letter should be longer than the letter is high, and above all half that."""
    return max(height + 2 - steps, 0) ** 2 + _COST_OF_A_SHORT_CUT * max(height // 2 + 1 - steps, 0) ** 2


@lru_cache(maxsize=1024)
def _steps_within(letter: Letter, start: Spot) -> dict[Spot, int]:
    return steps_from(start, letter.cells)


def _ways_across(one: Placed, other: Placed) -> list[tuple[Spot, Spot, list[Spot]]]:
    """Each is a door of either letter, and the cells between them."""
    outs, ins = doors(one.letter, RIGHT), doors(other.letter, LEFT)
    pairs = [(out, into) for out in outs for into in ins if out[1] == into[1]]
    if not pairs or other.left - one.left - one.letter.width >= _WIDE_GAP:
        pairs += [(outs[0], ins[-1]), (outs[-1], ins[0])]
    bend = one.left + one.letter.width + 1
    ways = []
    for out, into in pairs:
        start, end = (one.left + out[0], out[1]), (other.left + into[0], into[1])
        corners = [start, end] if start[1] == end[1] else [start, (bend, start[1]), (bend, end[1]), end]
        ways.append((out, into, sorted(along(*corners) - {start, end})))
    return ways


def along(*corners: Spot) -> Cells:
    """The cells of a line that runs straight from corner to corner."""
    return Cells(
        (x, y)
        for (from_x, from_y), (to_x, to_y) in pairwise(corners)
        for x in between(from_x, to_x)
        for y in between(from_y, to_y)
    )


def cells_of(line: Sequence[Placed], *, with_stems: bool) -> Cells:
    return Cells().union(
        *(
            moved(letter.cells if with_stems else letter.body | letter.accents, left, 0)
            for letter, left in line
        )
    )
