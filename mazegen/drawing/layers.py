"""What a figure is made of, from the bottom up. Something new to draw is one more function in `LAYERS`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mazegen.base.i18n import phrase
from mazegen.drawing import marks
from mazegen.drawing.decks import draw_decks
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import Label, Shape
from mazegen.drawing.look import Look
from mazegen.drawing.palette import PALETTES, Palette, paled
from mazegen.drawing.styles import STYLES
from mazegen.drawing.walls import draw_holes
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze
from mazegen.model.solution import solution_of

if TYPE_CHECKING:
    from mazegen.drawing.themes.scenery import Picture

FLOOR_NAME_SIZE = 3.4


class PlacedMaze(NamedTuple):
    """What every layer is given. Lengths are millimetres."""

    maze: Maze
    look: Look
    frame: Frame
    doorways: Sequence[Doorway]
    outer_wall: float
    """How far it reaches past the cells."""
    floor_tops: Sequence[Point]
    """The middle of the top edge of each floor's room."""
    pictures: Sequence["Picture"]

    @property
    def palette(self) -> Palette:
        return PALETTES[self.look.ink]


Layer = Callable[[PlacedMaze], list[Shape]]


def _floor_names(placed: PlacedMaze) -> list[Shape]:
    if len(placed.floor_tops) == 1:
        return []
    lang, size = placed.look.language, FLOOR_NAME_SIZE
    return [
        Label("floor", phrase("Floor %(number)s", number=number).text(lang), (x, top + size), size)
        for number, (x, top) in enumerate(placed.floor_tops, 1)
    ]


def ground(placed: PlacedMaze) -> list[Shape]:
    if not placed.maze.spec.mask or placed.look.style == "paths":
        return []
    from mazegen.drawing.word_tint import tinted_letters

    return tinted_letters(placed.maze.spec, placed.look, placed.frame) or draw_holes(placed.frame)


def full_walls(placed: PlacedMaze) -> list[Shape]:
    return STYLES[placed.look.style].draw(placed.maze, placed.frame, placed.doorways)


def _walls(placed: PlacedMaze) -> list[Shape]:
    return _as_walls(placed, full_walls(placed))


def _as_walls(placed: PlacedMaze, shapes: list[Shape]) -> list[Shape]:
    """Under a black route, walls are pale."""
    return [*map(paled, shapes)] if placed.look.solution and not placed.palette.has_colour else shapes


def _route(placed: PlacedMaze) -> list[Shape]:
    if not placed.look.solution or not (route := solution_of(placed.maze)):
        return []
    line = marks.route_line(placed.frame, route, placed.palette)
    if placed.maze.spec.kind != "weave":
        return [line]
    decks, on_top = draw_decks(placed.frame, route, line, placed.look.style)
    return [line, *_as_walls(placed, decks), *on_top]


def _stairs(placed: PlacedMaze) -> list[Shape]:
    return marks.draw_stairs(placed.maze, placed.frame, placed.palette)


def ends(placed: PlacedMaze) -> list[Shape]:
    shapes = marks.draw_ends(placed.maze, placed.frame, placed.doorways, placed.outer_wall, placed.palette)
    for picture in placed.pictures:
        shapes = picture.with_backdrop(shapes, placed.frame)
    return shapes


def pictures(placed: PlacedMaze) -> list[Shape]:
    return [picture.draw(placed.frame) for picture in placed.pictures]


LAYERS: Sequence[Layer] = (_floor_names, ground, _walls, _route, _stairs, ends, pictures)
