"""What a figure is made of, from the bottom up. Something new to draw is one more function in `LAYERS`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazegen.base.i18n import phrase
from mazegen.drawing import marks
from mazegen.drawing.decks import draw_decks
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import Label, Shape
from mazegen.drawing.lessons.stepping_stones import draw_stones
from mazegen.drawing.look import Look
from mazegen.drawing.palette import PALETTES, Palette, paled
from mazegen.drawing.styles import STYLES
from mazegen.drawing.themes.scenery import Picture, as_backdrops, draw_pictures
from mazegen.drawing.walls import draw_holes
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze
from mazegen.model.solution import solution_of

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
    pictures: Sequence[Picture]
    labels: Sequence[Shape]

    @property
    def palette(self) -> Palette:
        return PALETTES[self.look.ink]


def _floor_names(placed: PlacedMaze) -> list[Shape]:
    if len(placed.floor_tops) == 1:
        return []
    lang, size = placed.look.language, FLOOR_NAME_SIZE
    return [
        Label("floor", phrase("Floor %(number)s", number=number).text(lang), (x, top + size), size)
        for number, (x, top) in enumerate(placed.floor_tops, 1)
    ]


def _ground(placed: PlacedMaze) -> list[Shape]:
    return draw_holes(placed.frame) if placed.maze.spec.mask and placed.look.style != "paths" else []


def _stones(placed: PlacedMaze) -> list[Shape]:
    return draw_stones(placed.maze, placed.frame) if placed.labels else []


def _revealed(placed: PlacedMaze) -> list[Shape]:
    if not (placed.look.solution and placed.maze.spec.reveal):
        return []
    return [marks.revealed_picture(placed.maze, placed.frame, placed.palette)]


def _walls(placed: PlacedMaze) -> list[Shape]:
    return _as_walls(placed, STYLES[placed.look.style].draw(placed.maze, placed.frame, placed.doorways))


def _as_walls(placed: PlacedMaze, shapes: list[Shape]) -> list[Shape]:
    """Under a black route, walls are pale."""
    has_black_route = placed.look.solution and not placed.palette.has_colour and not placed.labels
    return [*map(paled, shapes)] if has_black_route else shapes


def _route(placed: PlacedMaze) -> list[Shape]:
    if not placed.look.solution or not (route := solution_of(placed.maze)):
        return []
    if placed.labels:
        return [marks.highlighted_route(placed.frame, route, placed.palette)]
    line = marks.route_line(placed.frame, route, placed.palette)
    if placed.maze.spec.kind != "weave":
        return [line]
    decks, on_top = draw_decks(placed.frame, route, line, placed.look.style)
    return [line, *_as_walls(placed, decks), *on_top]


def _stairs(placed: PlacedMaze) -> list[Shape]:
    return marks.draw_stairs(placed.maze, placed.frame, placed.palette)


def _ends(placed: PlacedMaze) -> list[Shape]:
    ends = marks.draw_ends(placed.maze, placed.frame, placed.doorways, placed.outer_wall, placed.palette)
    return as_backdrops(ends, placed.pictures, placed.frame)


def _pictures(placed: PlacedMaze) -> list[Shape]:
    return draw_pictures(placed.pictures, placed.frame)


def _labels(placed: PlacedMaze) -> list[Shape]:
    return [*placed.labels]


LAYERS: Sequence[Callable[[PlacedMaze], list[Shape]]] = (
    _floor_names,
    _ground,
    _stones,
    _revealed,
    _walls,
    _route,
    _stairs,
    _ends,
    _pictures,
    _labels,
)
