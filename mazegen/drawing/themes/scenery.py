"""A theme's two pictures on one maze: the room that they take, and their shapes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import Box
from mazegen.drawing.ink import BLACK, Dot, Shape
from mazegen.drawing.themes import LARGEST_PICTURE, Theme
from mazegen.drawing.themes.places import (
    PRICES,
    OuterWall,
    Prices,
    Site,
    arrow_box,
    free_square,
    middle,
    outer_wall,
    overhang,
)
from mazegen.grids.doorways import Doorway
from mazegen.model.maze import Maze

if TYPE_CHECKING:
    from mazegen.drawing.smooth.warp import Warp

_SHARE_OF_A_CORRIDOR = 0.76
# Wide corridors are for small children, whose pictures grow with them: in pitches, and in millimetres.
_GROWN_PICTURE, _LARGEST_GROWN_PICTURE, _GROWTH_STEP = 1.75, 46, 3
_TINT = 0.18
_MARKS_COVERED = {"start-picture": ("entrance",), "goal-picture": ("exit", "target")}


class Picture(NamedTuple):
    """`square` is in millimetres from its floor's origin. Without one, the picture sits in its cell."""

    name: str
    art: str
    cell: int
    square: Box | None
    faces_left: bool = False

    @property
    def side(self) -> float:
        return self.square[2] - self.square[0] if self.square else 0

    def overhang(self, floor: Box) -> Box:
        return overhang(self.square, floor) if self.square else (0, 0, 0, 0)

    def with_backdrop(self, marks: list[Shape], frame: Frame) -> list[Shape]:
        """The dot under a picture in its cell becomes a pale disc, and loses the sign that it had."""
        shapes: list[Shape] = []
        for mark in marks:
            if self.square or mark.name not in _MARKS_COVERED[self.name]:
                shapes.append(mark)
            elif isinstance(mark, Dot) and mark.name != "target":
                colour = bytes.fromhex((mark.stroke or mark.fill or BLACK)[1:])
                pale = "#" + bytes(255 - round((255 - part) * _TINT) for part in colour).hex()
                shapes.append(Dot(mark.name, mark.centre, 0.48 * frame.corridor, pale))
        return shapes

    def draw(self, frame: Frame) -> Shape:
        # Reading the art opens a font, which fitting has no use for.
        from mazegen.drawing.themes.pictures import draw_picture

        centre, side = frame.centre(self.cell), min(_SHARE_OF_A_CORRIDOR * frame.corridor, LARGEST_PICTURE)
        if square := self.square:
            (left, top), (x, y) = frame.origins[frame.grid.floor(self.cell)], middle(square)
            centre, side = (left + x, top + y), self.side
        return draw_picture(
            self.name, self.art, centre, side, bold=frame.large_print, faces_left=self.faces_left
        )


class Scenery(NamedTuple):
    """The two pictures at one size, to be placed for any pitch."""

    maze: Maze
    theme: Theme
    doorways: Sequence[Doorway]
    wall: OuterWall
    side: float
    prices: Prices

    def larger(self, pitch: float) -> Iterator["Scenery"]:
        """Give the sizes that suit corridors this wide, the largest first."""
        largest = min(int(_GROWN_PICTURE * pitch), _LARGEST_GROWN_PICTURE)
        for side in range(largest, int(self.side) + 1, -_GROWTH_STEP):
            yield from (self._replace(side=side, prices=prices) for prices in PRICES)

    def pictures(
        self, pitch: float, thickness: float, floor: Box, words: tuple[Box, ...], arrow: float
    ) -> list[Picture]:
        site, grid, pictures = Site(self.wall, pitch, thickness, floor, words, arrow), self.maze.grid, []
        arrows = {each: arrow_box(site, each) for each in self.doorways}
        doorway_of = {each.cell: each for each in self.doorways}
        taken = [(grid.floor(each.cell), box) for each, box in arrows.items()]
        for name, art, cell in (
            ("start-picture", self.theme.start, self.maze.entrance),
            ("goal-picture", self.theme.goal, self.maze.exit),
        ):
            picture, storey = Picture(name, art, cell, None), grid.floor(cell)
            if doorway := doorway_of.get(cell):
                others, own = tuple(box for on, box in taken if on == storey), arrows[doorway]
                if square := free_square(site, own, doorway.outward, self.side, others, self.prices):
                    taken.append((storey, square))
                    picture = Picture(name, art, cell, square, _faces_left(square, doorway, site))
            pictures.append(picture)
        return pictures


def _faces_left(square: Box, doorway: Doorway, site: Site) -> bool:
    """It looks inwards at a side, else at the gap, and from straight above that at the maze's middle."""
    if abs(doorway.outward[0]) > 0.7:
        return doorway.outward[0] > 0
    x, gap = middle(square)[0], doorway.middle[0] * site.pitch
    is_in_line = abs(x - gap) < 0.2 * (square[2] - square[0])
    return x > (middle(site.floor)[0] + 1 if is_in_line else gap)


def sceneries_of(
    maze: Maze, theme: Theme, doorways: Sequence[Doorway], warp: "Warp | None", side: float
) -> list[Scenery]:
    """Give one that spares the width, and one that spares the height."""
    wall = outer_wall(maze.grid, warp, maze.spec.mask or maze.spec.shape)
    return [Scenery(maze, theme, doorways, wall, side, prices) for prices in PRICES]
