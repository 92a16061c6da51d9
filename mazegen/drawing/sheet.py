"""One maze with its words, sized for its paper."""

from typing import NamedTuple

from mazegen.drawing import bands
from mazegen.drawing.caption import description
from mazegen.drawing.figure import Figure
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import WHITE, Drawing
from mazegen.drawing.look import SMALLEST_PITCH, Look
from mazegen.drawing.paper import Room
from mazegen.drawing.pitch import cell_too_small, checked_pitch, wanted_pitch
from mazegen.drawing.plan import ROUNDING, Extras, Plan, best_plan, plan_in
from mazegen.drawing.slots import Slots
from mazegen.model.maze import Maze

NO_EXTRAS = Extras()
_MOST_STRETCH = 1.5
"""A shape that is longer than this for its width is hard to recognise."""


class Sheet(NamedTuple):
    drawing: Drawing
    frame: Frame
    walls_size: Room
    slots: Slots


def lay_out(maze: Maze, look: Look, extras: Extras = NO_EXTRAS, *, may_outgrow: bool = False) -> Sheet:
    """A maze with a page to itself. With `may_outgrow`, the paper is no limit."""
    plan = best_plan(Figure(maze, look), extras, 1, 0)
    if may_outgrow:
        least = plan.figure.pitch_for_labels
        if look.cell and look.cell < least:
            raise cell_too_small(plan, least)
        return _draw(plan, max(wanted_pitch(plan), SMALLEST_PITCH, least))
    return _draw(plan, checked_pitch(plan, SMALLEST_PITCH))


def arrange(maze: Maze, look: Look, extras: Extras, per_page: int, heading: float = 0) -> tuple[Slots, float]:
    """The division of a page that suits this maze best, and the pitch that it allows."""
    plan = best_plan(Figure(maze, look), extras, per_page, heading)
    return plan.slots, plan.largest_pitch


def draw_in(maze: Maze, look: Look, extras: Extras, slots: Slots, smallest: float = SMALLEST_PITCH) -> Sheet:
    plan = plan_in(Figure(maze, look), extras, slots)
    return _draw(plan, checked_pitch(plan, smallest))


def filling_size(maze: Maze, look: Look, extras: Extras = NO_EXTRAS, per_page: int = 1) -> Room:
    """The cells across and down, unrounded, that take up all the room with corridors as wide as now."""
    plan = best_plan(Figure(maze, look), extras, per_page, 0)
    pitch = look.cell or max(plan.largest_pitch, SMALLEST_PITCH)
    (width, height), walls = plan.figure.size(pitch), plan.figure.walls_size(pitch)
    spare = plan.slots.slot[0] - width, _height_left(plan, plan.slots.slot, height)
    across, down = (1 + more / side for more, side in zip(spare, walls, strict=True))
    if maze.spec.shape != "rectangle":
        wide, high = maze.grid.tiling.span
        across = min(across, _MOST_STRETCH * down * high / wide)
        down = min(down, _MOST_STRETCH * across * wide / high)
    return maze.spec.size[0] * across, maze.spec.size[1] * down


def _height_left(plan: Plan, slot: Room, figure_height: float) -> float:
    return slot[1] - figure_height - sum(band.height for band in plan.above + plan.below)


def _spread_out(plan: Plan, figure_height: float) -> tuple[list[bands.Band], list[bands.Band]]:
    """A worksheet has its name line at the head of the paper, and its small print at the foot."""
    spare = max(_height_left(plan, plan.slots.safe_slot, figure_height) - ROUNDING, 0)
    name_line, *headings = plan.above
    over, under = [name_line, bands.space(0.4 * spare), *headings], bands.space(0.6 * spare)
    # At the foot of a slot, a caption would seem to belong to the maze below.
    return over, [*plan.below, under] if plan.slots.rows > 1 else [under, *plan.below]


def _draw(plan: Plan, pitch: float) -> Sheet:
    figure = plan.figure
    figure_width, figure_height = figure.size(pitch)
    width = max([figure_width, *(band.width for band in plan.above + plan.below)])
    over, under = plan.above, plan.below
    if figure.look.name_line:
        width = max(width, plan.slots.safe_slot[0])
        over, under = _spread_out(plan, figure_height)
    above, top = bands.stack(over, 0, width)
    frame, art = figure.draw(pitch, ((width - figure_width) / 2, top))
    below, height = bands.stack(under, top + figure_height, width)
    background = None if figure.look.style == "paths" else WHITE  # A cutter would cut it out.
    said = description(plan.caption, figure.look.language, figure.look.ink)
    drawing = Drawing(width, height, (*above, *art, *below), said, background)
    return Sheet(drawing, frame, figure.walls_size(pitch), plan.slots)
