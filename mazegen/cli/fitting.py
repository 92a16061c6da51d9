"""Finding out that a maze cannot be drawn, before the long work of making it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from mazegen.base.seeds import fresh_seed
from mazegen.cli import streams
from mazegen.drawing.lessons.giving_way import Made, with_room_for_labels
from mazegen.drawing.look import LARGEST_AUTOMATIC_PITCH, SMALLEST_PITCH, Look
from mazegen.drawing.sheet import NO_EXTRAS, arrange
from mazegen.grids import TILINGS
from mazegen.grids.floors import stack
from mazegen.grids.grid import connect
from mazegen.grids.square import Squares
from mazegen.model.extents import least_span
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec

_WEST = 3


def unfit_stand_in(spec: Spec, look: Look, per_page: int = 1, *, may_outgrow: bool = False) -> Maze | None:
    """If the maze is sure to be refused, an uncarved one of its size: drawing that raises the refusal.

    The least that the maze can be decides, and the most that it can be gives the refusal's advice.
    """
    if spec.scene:
        return None
    spec = replace(spec, seed=spec.seed or fresh_seed())
    width, height = (max(int(side), 1) for side in least_span(spec))
    least = _uncarved(spec, width, height, has_side_gap=False)
    largest = arrange(least, replace(look, caption=False, theme="none"), NO_EXTRAS, per_page)[1]
    pitch = look.cell or max(min(largest, LARGEST_AUTOMATIC_PITCH), SMALLEST_PITCH)
    if (may_outgrow or pitch <= largest) and (look.wall or 0) <= pitch / 2:
        return None
    width, height = map(math.ceil, TILINGS[spec.grid](*spec.size).span)
    has_side_gap = spec.grid != "square" or spec.goal == "farthest" or spec.start not in ("top", "bottom")
    return _uncarved(spec, width, height, has_side_gap)


def _uncarved(spec: Spec, width: int, height: int, has_side_gap: bool) -> Maze:
    """It ends where it begins, so no room is kept for saying that there is no route."""
    floor = connect(Squares(width, height), range(width * height))
    grid = stack([floor] * spec.floors) if spec.floors > 1 else floor
    return Maze(spec, grid, (0,) * len(grid), 0, 0, ((0, _WEST),) if has_side_gap else ())


def fitted_lesson(
    make: Callable[[Spec, Look], Made], spec: Spec, look: Look, typed: Mapping[str, str]
) -> tuple[Made, Look]:
    """Made with room for a lesson's labels. Any other maze keeps its settings."""
    made, fitted = with_room_for_labels(make, spec, look, size_is_blank=not typed.get("size", "").strip())
    if fitted.outline != look.outline:
        streams.tell("mazegen: outline: It is drawn in steps, to leave room for the labels.")
    return made, fitted
