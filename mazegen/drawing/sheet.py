"""One maze with its words, sized for its paper."""

from typing import NamedTuple

from mazegen.drawing import bands
from mazegen.drawing.caption import caption, description
from mazegen.drawing.fit import Figure, wall_thickness
from mazegen.drawing.frame import Frame, bounds
from mazegen.drawing.gaps import gaps
from mazegen.drawing.ink import GREY, Drawing, Shape
from mazegen.drawing.lettering import fit_text
from mazegen.drawing.look import LARGEST_AUTOMATIC_PITCH, LARGEST_PITCH, SMALLEST_PITCH, Look
from mazegen.drawing.marks import draw_ends, draw_route
from mazegen.drawing.paper import PAPER_NAMES, Room, room_on, safe_room_on
from mazegen.drawing.walls import draw_walls
from mazegen.errors import MazeError, refusal
from mazegen.maze import Maze
from mazegen.words import phrase


class Sheet(NamedTuple):
    drawing: Drawing
    frame: Frame
    walls_size: Room
    landscape: bool


class _Plan(NamedTuple):
    above: list[bands.Band]
    below: list[bands.Band]
    largest_pitch: float
    landscape: bool


def lay_out(maze: Maze, look: Look, *, may_outgrow: bool = False) -> Sheet:
    """Turn the paper if the maze gains by it. With `may_outgrow`, the paper is no limit."""
    figure = Figure(bounds(maze.grid), look)
    room = safe_room_on if look.cell is None else room_on
    turns = (False, True) if figure.bounds.width > figure.bounds.height else (False,)
    plans = [_plan(maze, figure, room(look.paper, turned), turned) for turned in turns]
    plan = max(plans, key=lambda each: each.largest_pitch)
    pitch = look.cell or min(plan.largest_pitch, LARGEST_AUTOMATIC_PITCH)
    if may_outgrow:
        pitch = max(pitch, SMALLEST_PITCH)
    elif not SMALLEST_PITCH <= pitch <= plan.largest_pitch:
        raise _too_large(maze, look, plan.largest_pitch)
    if look.wall and look.wall > pitch / 2:
        raise refusal(
            phrase("A wall can be at most half the cell: %(most)s mm here.", most=pitch / 2), "wall"
        )
    return _draw(maze, figure, plan, pitch)


def _plan(maze: Maze, figure: Figure, room: Room, landscape: bool) -> _Plan:
    look, width = figure.look, room[0]
    above, below = [], []
    if look.title:
        above.append(bands.text_band("title", fit_text(look.title, width, 8, 5.5), space_below=1))
    if look.name_line:
        above.append(bands.name_band(width, 4, look.language))
    if look.caption:
        below.append(
            bands.text_band("caption", fit_text(caption(maze.spec, look.language), width, 2.8, 2.2), GREY)
        )
    if look.ruler:
        below.append(bands.ruler_band())
    height = room[1] - sum(band.height for band in above + below)
    return _Plan(above, below, figure.largest_pitch((width, height)), landscape)


def _too_large(maze: Maze, look: Look, largest: float) -> MazeError:
    paper = PAPER_NAMES[look.paper]
    if largest >= SMALLEST_PITCH:
        message = phrase(
            "This is too big for %(paper)s paper. The largest cell that fits is %(largest)s mm.",
            paper=paper,
            largest=min(largest, LARGEST_PITCH),
        )
        return refusal(message, "cell")
    width, height = (int(side * largest / SMALLEST_PITCH) for side in maze.spec.size)
    message = phrase(
        "The corridors would be narrower than 1.5 mm on %(paper)s paper. A size of %(size)s would fit.",
        paper=paper,
        size=f"{width}x{height}",
    )
    return refusal(message, "size", "paper")


def _draw(maze: Maze, figure: Figure, plan: _Plan, pitch: float) -> Sheet:
    look, box = figure.look, figure.bounds
    figure_width, figure_height = figure.size(pitch)
    width = max([figure_width, *(band.width for band in plan.above + plan.below)])
    shapes: list[Shape] = []
    top = _stack(plan.above, 0, width, shapes)
    origin = (
        (width - box.width * pitch) / 2 - box.left * pitch,
        top + (figure_height - box.height * pitch) / 2 - box.top * pitch,
    )
    frame = Frame(maze.grid, origin, pitch, wall_thickness(pitch, look))
    openings = gaps(maze)
    shapes += draw_walls(maze, frame, openings)
    if look.solution:
        shapes += draw_route(maze, frame)
    shapes += draw_ends(maze, frame, openings)
    height = _stack(plan.below, top + figure_height, width, shapes)
    drawing = Drawing(width, height, tuple(shapes), description(maze, look.language))
    return Sheet(drawing, frame, figure.walls_size(pitch), plan.landscape)


def _stack(stacked: list[bands.Band], top: float, width: float, shapes: list[Shape]) -> float:
    for band in stacked:
        shapes += band.draw(top, width)
        top += band.height
    return top
