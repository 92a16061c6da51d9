"""A page divided among one or more drawings."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegen.drawing.ink import Drawing, Page
from mazegen.drawing.paper import MARGIN, Room, page_size, safe_room_on

_GUTTER = 8.0


class Slots(NamedTuple):
    """`room` is the middle of the page, which may be printed on; `heading` is kept free at its top."""

    paper: str
    landscape: bool
    room: Room
    columns: int = 1
    rows: int = 1
    heading: float = 0
    padding: float = 0
    """It is kept free round each slot, for a frame."""

    @property
    def slot(self) -> Room:
        return (
            (self.room[0] + _GUTTER) / self.columns - _GUTTER - 2 * self.padding,
            (self.room[1] - self.heading + _GUTTER) / self.rows - _GUTTER - 2 * self.padding,
        )

    @property
    def safe_slot(self) -> Room:
        return self._replace(room=safe_room_on(self.paper, self.landscape)).slot

    def page(self, drawings: Sequence[Drawing], heading: Drawing | None = None) -> Page:
        """Each drawing stands in the middle of its slot, or at the top, as print.css has it for one."""
        width, height = page_size(self.paper, self.landscape)
        left, top = (width - self.room[0]) / 2, (height - self.room[1]) / 2
        placed = [(((width - heading.width) / 2, top), heading)] if heading else []
        across, down = self._replace(padding=0).slot
        for index, drawing in enumerate(drawings):
            row, column = divmod(index, self.columns)
            x = left + column * (across + _GUTTER) + (across - drawing.width) / 2
            y = top + self.heading + row * (down + _GUTTER) + (down - drawing.height) / 2
            placed.append(((x, MARGIN if drawing.is_at_the_top else y), drawing))
        groups = tuple(drawing.placed(corner) for corner, drawing in placed)
        return Page(width, height, groups, placed[0][1].description)
