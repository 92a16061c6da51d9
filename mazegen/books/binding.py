"""What a binding does to pages: their size, their margins, their number and their order on the paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazegen.drawing.ink import Group, Page
from mazegen.drawing.paper import PAPERS

FEWEST_PAGES_ON_DEMAND = 24
TOO_LARGE_ON_DEMAND = ("a3",)
MOST_SHEETS_TO_STAPLE = 16

_PAGES_IN_A_STEP = {"spine": 2, "fold": 4, "none": 1}
_MARGIN_SHARE, _LEAST_MARGIN, _MOST_MARGIN = 0.065, 7, 14
# Lulu and IngramSpark ask for 12.7 mm on every side, and a line at the margin reaches a little past it.
_LEAST_MARGIN_ON_DEMAND = 13.2
# What the spine takes, on top of the margin.
_THIN_BOOK, _THIN_GUTTER, _THICK_GUTTER = 150, 5, 8


class Trim(NamedTuple):
    """A page's size and margins in millimetres. `inner` is on the side of the binding."""

    width: float
    height: float
    margin: float
    inner: float

    @property
    def room_width(self) -> float:
        return self.width - self.margin - self.inner

    def left(self, number: int) -> float:
        """Return a page's left margin. Odd pages are on the right."""
        return self.inner if number % 2 else self.margin


def bound_page_count(pages: int, binding: str, ends_in_solutions: bool) -> int:
    """Round the page count up for the binding. A booklet's back cover is no place for solutions."""
    if binding == "fold" and ends_in_solutions:
        pages += 1
    return pages + -pages % _PAGES_IN_A_STEP[binding]


def trim_for(paper: str, binding: str, pages: int) -> Trim:
    width, height = PAPERS[paper]
    if binding == "fold":
        width, height = height / 2, width
    least = _LEAST_MARGIN_ON_DEMAND if binding == "spine" else _LEAST_MARGIN
    margin = min(max(_MARGIN_SHARE * width, least), _MOST_MARGIN)
    gutter = _THIN_GUTTER if pages <= _THIN_BOOK else _THICK_GUTTER
    return Trim(width, height, margin, margin + (gutter if binding == "spine" else 0))


def folded(pages: Sequence[Page]) -> Iterator[Page]:
    """Impose a booklet: yield the front and the back of each sheet, from the outermost in."""
    for index in range(len(pages) // 2):
        early, late = pages[index], pages[-1 - index]
        yield side_by_side(early, late) if index % 2 else side_by_side(late, early)


def side_by_side(left: Page, right: Page) -> Page:
    halves = Group("left", left.shapes, (0, 0)), Group("right", right.shapes, (left.width, 0))
    return Page(left.width + right.width, left.height, halves, f"{left.description} {right.description}")
