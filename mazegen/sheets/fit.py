"""Whether a maze fits its paper, and at which pitch. Nothing is drawn here, and a misfit is a value."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from mazegen.base.errors import Problem, refuse_any
from mazegen.drawing.figure import Figure
from mazegen.drawing.large_print import FULL_GROWTH, GROWTHS, NO_GROWTH, Growth
from mazegen.drawing.look import SMALLEST_PITCH, Look
from mazegen.drawing.walled_figure import WalledFigure
from mazegen.model.maze import Maze
from mazegen.model.puzzles import puzzle_part
from mazegen.model.rules import only_with
from mazegen.model.spec import Spec
from mazegen.sheets.plan import NO_EXTRAS, Extras, Plan, best_plan, plan_in
from mazegen.sheets.slots import Slots

Fault = Literal["labels too small", "cell too small", "too large", "wall too thick", "road too wide"]


class Fit(NamedTuple):
    """A plan and its pitch. It can be drawn only if it has no `fault`."""

    plan: Plan
    pitch: float
    fault: Fault | None

    @property
    def label_size(self) -> float:
        """It is in millimetres, and 0 without labels or with a fault."""
        return 0 if self.fault else self.plan.figure.label_size(self.pitch)


def figure_of(maze: Maze, look: Look, growth: Growth = FULL_GROWTH) -> Figure:
    refuse_any(*_stray_road(look))
    return _figure_class(maze.spec, look)(maze, look, growth)


def look_conflicts(spec: Spec, look: Look) -> Iterator[Problem]:
    yield from _stray_road(look)
    yield from _figure_class(spec, look).conflicts(spec, look)


def fit_sheet(
    maze: Maze,
    look: Look,
    extras: Extras = NO_EXTRAS,
    slots: Slots | None = None,
    *,
    smallest: float = SMALLEST_PITCH,
    may_outgrow: bool = False,
) -> Fit:
    """Fit a maze into one of `slots`, or onto a page of its own. With `may_outgrow` the paper is no limit.

    Large print goes as far as it can without making labels smaller than in ordinary print.
    """

    def fit_with(look: Look, growth: Growth) -> Fit:
        figure = figure_of(maze, look, growth)
        plan = plan_in(figure, extras, slots) if slots else best_plan(figure, extras)
        return _judged(plan, smallest, may_outgrow)

    if not (maze.labels and look.large_print and look.gives_way_to_labels):
        return fit_with(look, FULL_GROWTH)
    ordinary = fit_with(replace(look, large_print=False), NO_GROWTH)
    for growth in [FULL_GROWTH] if ordinary.fault else GROWTHS:
        fit = fit_with(look, growth)
        if not fit.fault and fit.label_size >= ordinary.label_size:
            return fit
    return fit_with(look, NO_GROWTH)


def _stray_road(look: Look) -> Iterator[Problem]:
    if look.road and look.style != "winding":
        yield only_with("road", "style", "winding")


def _figure_class(spec: Spec, look: Look) -> type[Figure]:
    if look.style == "winding":
        from mazegen.drawing.winding.figure import WindingFigure

        return WindingFigure
    return puzzle_part(puzzle, "figure").PuzzleFigure if (puzzle := spec.puzzle) else WalledFigure


def _judged(plan: Plan, smallest: float, may_outgrow: bool) -> Fit:
    look, least, largest = plan.figure.look, plan.figure.least_pitch, plan.largest_pitch
    pitch = max(look.cell or min(largest, plan.figure.largest_automatic_pitch), least, smallest)
    faults: dict[Fault, bool] = {
        "labels too small": least > largest and not may_outgrow,
        "cell too small": (look.cell or least) < least,
        "too large": pitch > largest and not may_outgrow,
        "wall too thick": (look.wall or 0) > plan.figure.thickest_wall(pitch),
        "road too wide": (look.road or 0) > plan.figure.widest_road(pitch),
    }
    return Fit(plan, pitch, next((fault for fault, is_found in faults.items() if is_found), None))
