"""Keeping rude words out of a maze of letters: along its rows, columns, diagonals and passages, both ways.

A reader skips blank cells, so these checks do too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from mazegen.grids.grid import Grid
from mazegen.lessons.lists import letters_of
from mazegen.lessons.rude_words import RUDE_WORDS, plain
from mazegen.making.designed.graph import Passage

Steps = dict[int, list[int]]
"""For each cell with a label, the labelled cells that may be read next."""


class Manners:
    def __init__(
        self,
        grid: Grid,
        passages: Sequence[Passage],
        labels: Mapping[int, str],
        to_come: Iterable[int],
        stock: Iterable[str],
    ) -> None:
        """`labels` holds the route's, in order. The caller adds to it as cells of `to_come` get theirs."""
        self._labels, self._route = labels, list(labels)
        self._plain = {label: plain(label) for label in stock if len(letters_of(label)) == 1}
        at_hand = set("".join(self._plain.values()))
        self._words = [word for word in RUDE_WORDS if at_hand.issuperset(word)]
        labelled = {*labels, *to_come}
        self._readings = [*_lines(grid, labelled), _along(passages, labelled)] if self._words else []

    def route_is_rude(self) -> bool:
        """What the teacher's own words hold, in their own order, cannot be helped."""
        turn = {cell: number for number, cell in enumerate(self._route)}
        return any(
            any(abs(turn[one] - turn[other]) != 1 for one, other in pairwise(cells))
            for cell in self._route
            for cells in self._rude_through(cell, self._labels[cell])
        )

    def allows(self, cell: int, label: str) -> bool:
        return not any(self._rude_through(cell, label))

    def _rude_through(self, cell: int, label: str) -> Iterator[list[int]]:
        text = self._plain.get(label, "")
        for word in self._words if text else ():
            # A letter that reads as two may stick out at either end of the word.
            for at in range(1 - len(text), len(word)):
                if word[max(at, 0) : at + len(text)] != text[max(-at, 0) : len(word) - at]:
                    continue
                for steps in self._readings:
                    for before in self._spelling(steps, [cell], word[: max(at, 0)][::-1], -1):
                        yield from self._spelling(steps, before[::-1], word[at + len(text) :], 1)

    def _spelling(self, steps: Steps, cells: list[int], rest: str, direction: int) -> Iterator[list[int]]:
        """The ways to go on from `cells` that spell `rest`."""
        if not rest:
            yield cells
            return
        for other in steps[cells[-1]]:
            text = self._plain.get(self._labels.get(other, ""), "")[::direction]
            if text and rest.startswith(text[: len(rest)]) and other not in cells:
                yield from self._spelling(steps, [*cells, other], rest[len(text) :], direction)


def _lines(grid: Grid, labelled: set[int]) -> Iterator[Steps]:
    tiling, cells = grid.tiling, sorted(labelled)
    spots = [tiling.spot(grid.places[cell]) for cell in cells]
    # The slant of a diagonal: of squares corner to corner, and of hexagons side to side.
    (x0, y0), (x1, y1) = tiling.spot(0), tiling.spot(tiling.width)
    across, down = x1 - x0 or y1 - y0, y1 - y0
    for lines in (
        [y for _, y in spots],
        [x for x, _ in spots],
        [grid.places[cell] % tiling.width for cell in cells],  # A column of hexagons zigzags.
        [x * down - y * across for x, y in spots],
        [x * down + y * across for x, y in spots],
    ):
        steps: Steps = {cell: [] for cell in cells}
        for (line, one), (next_line, other) in pairwise(sorted(zip(lines, cells, strict=True))):
            if line == next_line:
                steps[one].append(other)
                steps[other].append(one)
        yield steps


def _along(passages: Sequence[Passage], labelled: set[int]) -> Steps:
    open_to: Steps = {}
    for one, other in passages:
        open_to.setdefault(one, []).append(other)
        open_to.setdefault(other, []).append(one)

    def next_labels(start: int) -> list[int]:
        reached = [start]
        for cell in reached:
            if cell == start or cell not in labelled:
                reached += [other for other in open_to[cell] if other not in reached]
        return [cell for cell in reached[1:] if cell in labelled]

    return {cell: next_labels(cell) for cell in labelled}
