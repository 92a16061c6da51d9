"""The teacher's page."""

from functools import partial

from flask import Blueprint

from app.http.forms import Form, filled_form, refused_form
from app.http.reading import LARGEST_SIDE, SMALLEST_SIDE
from app.pages.choices.carrying import carried
from app.pages.filling import can_fill
from app.pages.greyed_out import hiding_obstacle
from app.pages.lessons import views as lessons
from app.pages.on_screen import can_watch
from app.pages.readable_size import readable_size
from app.pages.requested_maze import requested_maze
from app.pages.stage import on_stage, render_form
from mazegen.base.errors import MazeError
from mazegen.base.options import as_text
from mazegen.drawing.look import NARROWEST_FOR_LARGE_PRINT, Look
from mazegen.making.build import build
from mazegen.making.good_seeds import has_avoidable_lane
from mazegen.model.rules import difficulty_matters, text_conflicts
from mazegen.model.spec import Spec, suited_size
from mazegen.model.statistics import has_loops, sealed_pockets

blueprint = Blueprint("maker", __name__)

LARGEST_EDITABLE = 50


@blueprint.route("/", methods=["GET", "POST"])
def page() -> str:
    if lessons.asks_for_a_lesson():
        return lessons.page()
    worksheet, query = requested_maze()
    maze, look, sheet, spec = worksheet.maze, worksheet.look, worksheet.sheet, worksheet.maze.spec
    has_text = not any(text_conflicts(spec))
    return _render(
        filled_form((Spec, Look), query),
        query=query,
        **on_stage(maze, sheet),
        pack_query=carried("maze", "pack"),
        has_other_routes=look.solution and has_loops(maze),
        pockets=sealed_pockets(maze),
        has_lane=has_avoidable_lane(maze, build),
        has_text=has_text,
        can_edit=has_text and (spec.scene or max(spec.size) <= LARGEST_EDITABLE),
        can_watch=can_watch(maze),
        size_that_reads=_size_that_reads(spec),
        large_print_size=_size_for_large_print(spec, look, sheet.frame.corridor),
    )


@blueprint.errorhandler(MazeError)
def refused(error: MazeError) -> tuple[str, int]:
    if lessons.asks_for_a_lesson():
        return lessons.refused(error)
    return _render(refused_form((Spec, Look), error.problems)), 400


def _render(form: Form, **shown: object) -> str:
    spec = form.understood(Spec)
    return render_form(
        "maker/page.html",
        form,
        hiding_obstacle=hiding_obstacle(spec, form.understood(Look)),
        difficulty_matters=difficulty_matters(spec),
        can_fill=can_fill(spec),
        preset=partial(_preset, spec),
        **shown,
    )


def _preset(spec: Spec, side: int) -> str:
    """A one-click size. A shape or a hidden picture keeps its proportions, at about that many cells."""
    if not (picture := spec.mask or spec.reveal):
        return str(side)
    stretch = (picture.width / picture.height) ** 0.5
    return as_text([min(max(round(side * by), SMALLEST_SIDE), LARGEST_SIDE) for by in (stretch, 1 / stretch)])


def _size_that_reads(spec: Spec) -> str | None:
    """A larger size to offer, if a shape or a hidden picture has fewer cells than suit it."""
    size = suited_size(spec) if spec.reveal else readable_size(spec)
    return as_text(size) if size and (spec.size[0] < size[0] or spec.size[1] < size[1]) else None


def _size_for_large_print(spec: Spec, look: Look, corridor: float) -> str | None:
    """A smaller size to offer if the corridors are not wide, since no drawing option changes the maze."""
    if not look.large_print or corridor >= NARROWEST_FOR_LARGE_PRINT or spec.scene or look.cell:
        return None
    # A little less than in proportion, since arrows grow with the corridors.
    width, height = (
        max(int(0.93 * side * corridor / NARROWEST_FOR_LARGE_PRINT), SMALLEST_SIDE) for side in spec.size
    )
    return None if (width, height) == spec.size else as_text((width, height))
