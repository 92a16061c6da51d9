"""A theme's two pictures on one maze: the room that they take, and their shapes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import Box
from mazegen.drawing.ink import BLACK, Dot, Shape
from mazegen.drawing.paper import Room
from mazegen.drawing.themes import Theme
from mazegen.drawing.themes.places import Site, Thrift, arrow_box, free_square, middle
from mazegen.grids.doorways import Doorway
from mazegen.model.maze import Maze

LARGEST_PICTURE = 25.0
_SHARE_OF_A_SLOT = 0.18
_SMALL = 0.7
_SHARE_OF_A_CORRIDOR = 0.76
_TINT = 0.18


class Picture(NamedTuple):
    """`square` is in millimetres from its floor's origin. Without one, it sits in its cell."""

    name: str
    art: str
    cell: int
    square: Box | None
    faces_left: bool = False


def picture_side(slot: Room, small: bool) -> float:
    return min(LARGEST_PICTURE, _SHARE_OF_A_SLOT * min(slot)) * (_SMALL if small else 1)


def place_pictures(
    maze: Maze,
    theme: Theme,
    doorways: Sequence[Doorway],
    site: Site,
    arrow: float,
    side: float,
    thrift: Thrift,
) -> list[Picture]:
    """`arrow` is an arrow's length, and `side` a picture's."""
    grid, pictures = maze.grid, []
    doorway_of: Mapping[int, Doorway] = {each.cell: each for each in doorways}
    taken = [(grid.floor(each.cell), arrow_box(site, each, arrow)) for each in doorways]
    for name, art, cell in (
        ("start-picture", theme.start, maze.entrance),
        ("goal-picture", theme.goal, maze.exit),
    ):
        picture, floor = Picture(name, art, cell, None), grid.floor(cell)
        if doorway := doorway_of.get(cell):
            own = arrow_box(site, doorway, arrow)
            others = [box for on, box in taken if on == floor]
            if square := free_square(site, own, doorway.outward, side, others, thrift):
                taken.append((floor, square))
                is_past_its_arrow = middle(square)[0] - middle(own)[0] > 0.55 * (square[2] - square[0])
                picture = Picture(name, art, cell, square, is_past_its_arrow)
        pictures.append(picture)
    return pictures


def as_backdrops(marks: list[Shape], pictures: Sequence[Picture], frame: Frame) -> list[Shape]:
    """The dot under a picture in its cell becomes a pale disc, and loses the sign that it had."""
    under = {"start-picture": ("entrance",), "goal-picture": ("exit", "target")}
    covered = [name for each in pictures if not each.square for name in under[each.name]]
    shapes: list[Shape] = []
    for mark in marks:
        if mark.name not in covered:
            shapes.append(mark)
        elif isinstance(mark, Dot) and mark.name != "target":
            colour = bytes.fromhex((mark.stroke or mark.fill or BLACK)[1:])
            pale = "#" + bytes(255 - round((255 - part) * _TINT) for part in colour).hex()
            shapes.append(Dot(mark.name, mark.centre, 0.48 * frame.corridor, pale))
    return shapes


def draw_pictures(pictures: Sequence[Picture], frame: Frame) -> list[Shape]:
    if not pictures:
        return []
    # Reading the art loads a library that a plain maze has no use for.
    from mazegen.drawing.themes.pictures import draw_picture

    shapes: list[Shape] = []
    for name, art, cell, square, faces_left in pictures:
        centre, side = frame.centre(cell), min(_SHARE_OF_A_CORRIDOR * frame.corridor, LARGEST_PICTURE)
        if square:
            (left, top), (x, y) = frame.origins[frame.grid.floor(cell)], middle(square)
            centre, side = (left + x, top + y), square[2] - square[0]
        shapes.append(draw_picture(name, art, centre, side, bold=frame.large_print, mirrored=faces_left))
    return shapes
