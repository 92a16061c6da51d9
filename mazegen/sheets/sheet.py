"""One maze with its words, drawn as it was fitted."""

from typing import NamedTuple

from mazegen.drawing import bands
from mazegen.drawing.border import draw_border
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import WHITE, Drawing, Group
from mazegen.drawing.look import SMALLEST_PITCH, Look
from mazegen.drawing.paper import Room
from mazegen.model.maze import Maze
from mazegen.sheets.fit import Fit, figure_of
from mazegen.sheets.plan import NO_EXTRAS, ROUNDING, Extras, Plan, best_plan
from mazegen.sheets.slots import Slots

_MOST_BELOW_A_HEADING, _SHARE_FOR_THE_TITLE = 2, 0.6
_MOST_STRETCH = 1.5
"""A shape that is longer than this for its width is hard to recognise."""


class Sheet(NamedTuple):
    drawing: Drawing
    frame: Frame
    walls_size: Room
    slots: Slots
    look: Look
    """As it was drawn, which may be in steps where a smooth outline was asked for."""
    label_size: float


def filling_size(maze: Maze, look: Look, extras: Extras = NO_EXTRAS, per_page: int = 1) -> Room:
    """The cells across and down, unrounded, that take up all the room with corridors as wide as now."""
    plan = best_plan(figure_of(maze, look), extras, per_page)
    pitch = look.cell or max(plan.largest_pitch, SMALLEST_PITCH)
    (width, height), walls = plan.figure.size(pitch), plan.figure.walls_size(pitch)
    spare = plan.slots.slot[0] - width, plan.room_left(plan.slots.slot)[1] - height
    across, down = (1 + more / side for more, side in zip(spare, walls, strict=True))
    if maze.spec.shape != "rectangle":
        wide, high = maze.grid.tiling.span
        across = min(across, _MOST_STRETCH * down * high / wide)
        down = min(down, _MOST_STRETCH * across * wide / high)
    return maze.spec.size[0] * across, maze.spec.size[1] * down


def _spare_height(plan: Plan, figure_height: float) -> float:
    return max(plan.room_left(plan.slots.safe_slot)[1] - figure_height - ROUNDING, 0)


def _spread_out(plan: Plan, figure_height: float) -> tuple[list[bands.Band], list[bands.Band]]:
    """A worksheet has its name line at the head of the paper, and its small print at the foot."""
    spare = _spare_height(plan, figure_height)
    at_the_head = plan.figure.look.name_line + (plan.extras.to_trace is not None)
    head, headings = plan.above[:at_the_head], plan.above[at_the_head:]
    gap, under = min(0.1 * spare, _MOST_BELOW_A_HEADING), bands.space(0.6 * spare)
    over = [*head, bands.space(0.4 * spare - gap), *headings, bands.space(gap)]
    # At the foot of a slot, a caption would seem to belong to the maze below.
    if plan.slots.rows > 1 and not plan.slots.padding:
        return over, [*plan.below, under]
    return over, [under, *plan.below]


def draw_sheet(fit: Fit) -> Sheet:
    plan, pitch, figure, look = fit.plan, fit.pitch, fit.plan.figure, fit.plan.figure.look
    figure_width, figure_height = figure.size(pitch)
    if plan.grow_title:
        plan = plan._replace(above=plan.grow_title(_SHARE_FOR_THE_TITLE * _spare_height(plan, figure_height)))
    if plan.extras.has_instruction:  # It is the child's sheet, and no key or screen.
        figure = figure.with_larger_pictures(plan.room_left(plan.slots.safe_slot), pitch)
        figure_width, figure_height = figure.size(pitch)
    width = max([figure_width, *(band.width for band in plan.above + plan.below)])
    over, under, padding = plan.above, plan.below, plan.slots.padding
    if look.name_line or padding:
        width = max(width, plan.slots.safe_slot[0])
        over, under = _spread_out(plan, figure_height)
    above, top = bands.stack(over, padding, width)
    frame, art = figure.draw(pitch, (padding + (width - figure_width) / 2, top))
    below, height = bands.stack(under, top + figure_height, width)
    shapes, size = (*above, *art, *below), (width + 2 * padding, height + padding)
    if padding:
        # The figure keeps the drawing's own units, so only the words are moved inside the frame.
        shapes = (*draw_border(*size, look.ink), Group("words", (*above, *below), (padding, 0)), *art)
    background = None if look.style == "paths" else WHITE  # A cutter would cut it out.
    is_at_the_top = look.name_line and plan.slots.rows == 1 and not padding
    drawing = Drawing(*size, shapes, figure.description(plan.caption), background, is_at_the_top)
    return Sheet(drawing, frame, figure.walls_size(pitch), plan.slots, look, fit.label_size)
