"""Labels that stay small in large print, since their cells have no more room."""

from mazegen.drawing.lettering import POINT
from mazegen.packs.pages import PackPages

_LARGE_PRINT_POINTS = 16


def small_labels(label_size: float) -> int | None:
    """Their size in points, if that is less than large print promises."""
    points = round(label_size / POINT)
    return points if 0 < points < _LARGE_PRINT_POINTS else None


def small_labels_in(pages: PackPages) -> int | None:
    is_concerned = pages.look.large_print and pages.pack.spec.has_lesson and pages.puzzle_page_count
    return small_labels(pages.puzzle_fit(pages.pack.largest).label_size) if is_concerned else None
