"""Keeping rude words out of a maze of letters: along its rows, columns, diagonals and passages, both ways.

A reader skips blank cells, so these checks do too.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product

from mazegen.grids.grid import Grid
from mazegen.making.designed.route import Near
from mazegen.puzzles.rude_words import plain

# A longer label is a word of the teacher's, and is not read together with the next.
_LONGEST_PIECE = 2

Steps = dict[int, list[int]]
"""For each cell with a label, the labelled cells that may be read next."""


class RudeWordCheck:
    def __init__(
        self,
        grid: Grid,
        open_to: Near,
        labels: Mapping[int, str],
        to_come: Iterable[int],
        stock: Iterable[str],
        words: Sequence[str],
        minds_corners: bool,
    ) -> None:
        """`labels` holds the route's, in order. The caller adds to it as cells of `to_come` get theirs.

        With `minds_corners`, squares are also read from corner to corner.
        """
        self._labels, self._route, self._open_to = labels, list(labels), open_to
        self._plain = {label: plain(label) for label in stock if len(plain(label)) <= _LONGEST_PIECE}
        self._uses = _uses(set(self._plain.values()), words)
        labelled = {*labels, *to_come}
        self._readings = (
            [*_lines(grid, labelled, minds_corners), _along(open_to, labelled)] if self._uses else []
        )

    def route_is_rude(self, is_ordered: bool) -> bool:
        """What the teacher's own words hold, in their own order, cannot be helped."""
        turn = {cell: number for number, cell in enumerate(self._route)}
        return any(
            not is_ordered or any(abs(turn[one] - turn[other]) != 1 for one, other in pairwise(cells))
            for cell in self._route
            for cells in self._rude_through(cell, self._labels[cell])
        )

    def shown(self, but_along: Sequence[int]) -> set[tuple[int, ...]]:
        """The cells of each rude word, except where they follow one another in `but_along`."""
        steps = {*pairwise(but_along), *pairwise(but_along[::-1])}
        return {
            tuple(cells)
            for cell, label in self._labels.items()
            for cells in self._rude_through(cell, label)
            if not steps.issuperset(pairwise(cells))
            and (self._is_in_line(cells) or self._can_be_walked(cells[:1], cells[1:]))
        }

    def _is_in_line(self, cells: list[int]) -> bool:
        *lines, _passages = self._readings
        return any(all(other in steps[one] for one, other in pairwise(cells)) for steps in lines)

    def _can_be_walked(self, walk: list[int], rest: list[int]) -> bool:
        """The search for words is more wary than a reader: it may cross a blank cell twice."""
        return not rest or any(
            self._can_be_walked([*walk, cell], rest[1:] if cell == rest[0] else rest)
            for cell in self._open_to[walk[-1]]
            if cell not in walk and (cell == rest[0] or cell not in self._labels)
        )

    def allows(self, cell: int, label: str) -> bool:
        return not any(self._rude_through(cell, label))

    def _rude_through(self, cell: int, label: str) -> Iterator[list[int]]:
        uses = self._uses.get(self._plain.get(label, ""), ())
        for steps in self._readings if uses else ():
            beside = "".join(self._text(other) for other in steps[cell])
            for head, tail in uses:
                if head[-1:] in beside and tail[:1] in beside:
                    for cells in self._spelling(steps, [cell], head[::-1], -1):
                        yield from self._spelling(steps, cells[::-1], tail, 1)

    def _text(self, cell: int) -> str:
        return self._plain.get(self._labels.get(cell, ""), "")

    def _spelling(self, steps: Steps, cells: list[int], rest: str, direction: int) -> Iterator[list[int]]:
        """The ways to go on from `cells` that spell `rest`."""
        if not rest:
            yield cells
            return
        for other in steps[cells[-1]]:
            text = self._text(other)[::direction]
            if text and rest.startswith(text[: len(rest)]) and other not in cells:
                yield from self._spelling(steps, [*cells, other], rest[len(text) :], direction)


def _uses(texts: Collection[str], words: Sequence[str]) -> dict[str, list[tuple[str, str]]]:
    """For each label, what must stand before and after it to make a rude word.

    A label of two letters may stick out at either end of the word.
    """
    letters = set("".join(texts))
    uses: dict[str, list[tuple[str, str]]] = {}
    for word, text in product(filter(letters.issuperset, words), filter(None, texts)):
        for at in range(1 - len(text), len(word)):
            if word[max(at, 0) : at + len(text)] == text[max(-at, 0) : len(word) - at]:
                uses.setdefault(text, []).append((word[: max(at, 0)], word[at + len(text) :]))
    return uses


def _lines(grid: Grid, labelled: set[int], minds_corners: bool) -> Iterator[Steps]:
    tiling, cells = grid.tiling, sorted(labelled)
    spots = [tiling.spot(grid.places[cell]) for cell in cells]
    (x0, y0), (x1, y1) = tiling.spot(0), tiling.spot(tiling.width)
    rows_and_columns = [
        [y for _, y in spots],
        [x for x, _ in spots],
        [grid.places[cell] % tiling.width for cell in cells],  # A column of hexagons zigzags.
    ]
    # Hexagons stand in slanting rows too, each row being shifted from the one above.
    shift, down = x1 - x0 or y1 - y0, y1 - y0
    slanting = [[x * down + y * across for x, y in spots] for across in (shift, -shift)]
    for lines in rows_and_columns + (slanting if x1 != x0 or minds_corners else []):
        steps: Steps = {cell: [] for cell in cells}
        for (line, one), (next_line, other) in pairwise(sorted(zip(lines, cells, strict=True))):
            if line == next_line:
                steps[one].append(other)
                steps[other].append(one)
        yield steps


def _along(open_to: Near, labelled: set[int]) -> Steps:
    def next_labels(start: int) -> list[int]:
        reached = [start]
        for cell in reached:
            if cell == start or cell not in labelled:
                reached += [other for other in open_to[cell] if other not in reached]
        return [cell for cell in reached[1:] if cell in labelled]

    return {cell: next_labels(cell) for cell in labelled}
