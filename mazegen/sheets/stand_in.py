"""Finding out that a huge maze cannot be drawn, before the long work of making it."""

import math
from dataclasses import replace

from mazegen.drawing.look import SMALLEST_PITCH, Look
from mazegen.grids import TILINGS
from mazegen.grids.floors import stack
from mazegen.grids.grid import connect
from mazegen.grids.square import Squares
from mazegen.model.extents import least_span
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec
from mazegen.sheets.fit import figure_of
from mazegen.sheets.plan import NO_EXTRAS, best_plan

_WEST = 3


def cannot_fit(spec: Spec, look: Look, per_page: int = 1, *, may_outgrow: bool = False) -> bool:
    """Tell whether the maze is sure to be refused, being too large for its paper at any pitch."""
    if spec.scene or spec.puzzle:
        return False
    width, height = (max(int(side), 1) for side in least_span(spec))
    least = figure_of(
        _uncarved(spec, width, height, False), replace(look, caption=False, theme="none", pictures="")
    )
    largest = best_plan(least, NO_EXTRAS, per_page).largest_pitch
    has_thick_walls = (look.wall or 0) > (look.cell or SMALLEST_PITCH) / 2
    return largest < SMALLEST_PITCH and (has_thick_walls or not may_outgrow)


def stand_in(spec: Spec) -> Maze:
    """Give an uncarved maze as large as the real one can be, to find the advice with."""
    width, height = map(math.ceil, TILINGS[spec.grid](*spec.size).span)
    has_side_gap = spec.grid != "square" or spec.goal == "farthest" or spec.start not in ("top", "bottom")
    return _uncarved(spec, width, height, has_side_gap)


def _uncarved(spec: Spec, width: int, height: int, has_side_gap: bool) -> Maze:
    """It ends where it begins, so no room is kept for saying that there is no route."""
    floor = connect(Squares(width, height), range(width * height))
    grid = stack([floor] * spec.floors) if spec.floors > 1 else floor
    return Maze(spec.with_a_seed(), grid, (0,) * len(grid), 0, 0, ((0, _WEST),) if has_side_gap else ())
