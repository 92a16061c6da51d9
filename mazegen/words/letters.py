"""A capital with its accents, as cells, in one of four faces."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from mazegen.grids.tiling import Spot
from mazegen.words.alphabet import ABOVE, ACCENTS, BELOW, LETTERS, Drawing

Cells = frozenset[Spot]


class Face(NamedTuple):
    doubled: str
    """The mark of the columns that it doubles."""
    dropped: str
    doubled_rows: tuple[int, ...]

    @property
    def height(self) -> int:
        return len(LETTERS["A"].rows) + len(self.doubled_rows)


BOLD = Face("+", "", (1, 5, 10))
PLAIN = Face("", "", (3, 8))
NARROW = Face("", "-", (3, 8))
SQUEEZED = Face("", "-=", (3, 8))
FACES = BOLD, PLAIN, NARROW, SQUEEZED


class Letter(NamedTuple):
    """Its cells start at x = 0, and y = 0 is the top of a capital without accents."""

    body: Cells
    accents: Cells
    stems: Cells
    """They tie the accents to the body."""
    width: int
    is_sign: bool

    @property
    def cells(self) -> Cells:
        return self.body | self.accents | self.stems


@lru_cache(maxsize=512)
def letter_of(capital: str, face: Face) -> Letter:
    body, width = drawn(LETTERS[capital[0]], face)
    accents, stems = Cells(), Cells()
    for mark in capital[1:]:
        accent, accent_width = drawn(ACCENTS[(ABOVE | BELOW)[mark]], face)
        rows = [y for _, y in body | accents]
        blank = min(rows) - 1 if mark in ABOVE else max(rows) + 1
        top = blank - 1 - max(y for _, y in accent) if mark in ABOVE else blank + 1
        accent = moved(accent, (width - accent_width) // 2, top)
        stems |= _stems(accent, body | accents, blank)
        accents |= accent
    columns = [x for x, _ in body | accents]
    body, accents, stems = (moved(cells, -min(columns), 0) for cells in (body, accents, stems))
    return Letter(body, accents, stems, max(columns) - min(columns) + 1, not capital[0].isalnum())


def drawn(drawing: Drawing, face: Face) -> tuple[Cells, int]:
    """Its cells and its width."""
    columns = [
        x
        for x, mark in enumerate(drawing.columns)
        for _ in range(1 + (mark == face.doubled) - (mark in face.dropped))
    ]
    rows = [row for y, row in enumerate(drawing.rows) for _ in range(1 + (y in face.doubled_rows))]
    cells = ((x, y) for y, row in enumerate(rows) for x, column in enumerate(columns) if row[column] == "#")
    return Cells(cells), len(columns)


def _stems(accent: Cells, onto: Cells, row: int) -> Cells:
    """Over an I, two dots' stems would merge, so there the second dot hangs on the first."""
    first, *others = parts(accent)
    stems = _stem(first, onto, row)
    for part in others:
        if min(stem := _stem(part, onto, row))[0] <= max(stems)[0] + 1:
            top = min(y for _, y in accent)
            columns = [x for x, y in accent if y == top]
            stem = Cells((x, top) for x in between(min(columns), max(columns))) - accent
        stems |= stem
    return stems


def _stem(part: Cells, onto: Cells, row: int) -> Cells:
    """The fewest cells of the blank `row` between the two that join them."""
    ends = ([x for x, y in cells if abs(y - row) == 1] for cells in (part, onto))
    one, other = min(product(*ends), key=lambda pair: (abs(pair[0] - pair[1]), pair))
    return Cells((x, row) for x in between(one, other))


def between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)


def moved(cells: Iterable[Spot], right: int, down: int) -> Cells:
    return Cells((x + right, y + down) for x, y in cells)


def beside(cell: Spot) -> tuple[Spot, ...]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def steps_from(start: Spot, cells: Collection[Spot]) -> dict[Spot, int]:
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in beside(cell):
            if other in cells and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def parts(cells: Cells) -> Iterator[Cells]:
    while cells:
        yield (part := Cells(steps_from(min(cells), cells)))
        cells -= part
