"""The teacher's page."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple
from urllib.parse import quote

from flask import Blueprint, Response, render_template, request
from markupsafe import escape

from app.asked import asked_maze
from app.forms import filled_form
from app.holes import PageWithHoles, hole
from app.language import chosen_language
from app.offers import ruled_out
from app.reading import LARGEST_SIDE, SMALLEST_SIDE
from mazegen.as_text import text_conflicts
from mazegen.drawing.look import NARROWEST_FOR_A_PENCIL, NARROWEST_FOR_LARGE_PRINT, Look
from mazegen.drawing.paper import PAPER_NAMES, Room, safe_room_on
from mazegen.drawing.sheet import Sheet, lay_out
from mazegen.errors import MazeError
from mazegen.figures import has_loops, sealed_pockets, stats
from mazegen.formats.svg import svg_element
from mazegen.options import as_text, read_options
from mazegen.rules import difficulty_matters
from mazegen.spec import Spec

blueprint = Blueprint("maker", __name__)

LARGEST_EDITABLE = 50
_HOLES = ("seed", "svg", "cells", "steps", "dead_ends", "junctions")


class _Facts(NamedTuple):
    """All that the page depends on, but for its holes."""

    root: str
    language: tuple[str, str | None]
    query: tuple[tuple[str, str], ...]
    walls_size: Room
    corridor: float
    landscape: bool
    page_rule: str
    has_route: bool
    has_loops: bool
    pockets: int


@blueprint.get("/")
def page() -> Response:
    maze, look, query = asked_maze()
    sheet, figures = lay_out(maze, look), stats(maze)
    if maze.seed:
        query["seed"] = hole("linked_seed")
    facts = _Facts(
        request.script_root,
        (look.language, chosen_language()),
        tuple(query.items()),
        sheet.walls_size,
        sheet.frame.corridor,
        sheet.slots.landscape,
        _page_rule(sheet, look),
        figures.steps > 0,
        look.solution and has_loops(maze),
        sealed_pockets(maze),
    )
    seeds = {"seed": escape(maze.seed), "linked_seed": quote(maze.seed, safe="")}
    return Response(_page(facts).filled({"svg": svg_element(sheet.drawing), **seeds, **vars(figures)}))


@blueprint.errorhandler(MazeError)
def refused(error: MazeError) -> tuple[str, int]:
    form = filled_form((Spec, Look), error.problems)
    return render_template("maker/page.html", form=form, difficulty_matters=True, preset=str), 400


@lru_cache(maxsize=128)
def _page(facts: _Facts) -> PageWithHoles:
    query = dict(facts.query)
    settings = query | {"seed": ""}
    spec, look, form = (
        read_options(Spec, settings),
        read_options(Look, settings),
        filled_form((Spec, Look), (), settings),
    )
    has_text = not any(text_conflicts(spec))
    html = render_template(
        "maker/page.html",
        form=replace(form, values={**form.values, "seed": hole("seed")}),
        shown={name: hole(name) for name in _HOLES},
        facts=facts,
        spec=spec,
        look=look,
        query=query,
        ruled_out=ruled_out(spec, look),
        difficulty_matters=difficulty_matters(spec),
        has_text=has_text,
        can_edit=has_text and (spec.scene or max(spec.size) <= LARGEST_EDITABLE),
        too_narrow=facts.corridor < NARROWEST_FOR_A_PENCIL,
        large_print_size=_size_for_large_print(spec, look, facts.corridor),
        preset=partial(_preset, spec),
        paper_name=PAPER_NAMES[look.paper],
    )
    return PageWithHoles(html)


def _preset(spec: Spec, side: int) -> str:
    """A one-click size. A shape of one's own keeps its proportions, at about that many cells."""
    if not spec.mask:
        return str(side)
    stretch = (spec.mask.width / spec.mask.height) ** 0.5
    return as_text([min(max(round(side * by), SMALLEST_SIDE), LARGEST_SIDE) for by in (stretch, 1 / stretch)])


def _size_for_large_print(spec: Spec, look: Look, corridor: float) -> str | None:
    """A smaller size to offer if the corridors are not wide, since no drawing option changes the maze."""
    if not look.large_print or corridor >= NARROWEST_FOR_LARGE_PRINT or spec.scene or look.cell:
        return None
    # A little less than in proportion, since arrows grow with the corridors.
    width, height = (
        max(int(0.93 * side * corridor / NARROWEST_FOR_LARGE_PRINT), SMALLEST_SIDE) for side in spec.size
    )
    return None if (width, height) == spec.size else as_text((width, height))


def _page_rule(sheet: Sheet, look: Look) -> str:
    """The @page rule in print.css.

    A browser shrinks an A4 page to fit a Letter tray. So the default paper is named only for a
    drawing that needs it, and a teacher who never looks at that choice still prints true to size.
    """
    width, height = safe_room_on(look.paper, sheet.slots.landscape)
    fits_both = look.paper == "a4" and sheet.drawing.width <= width and sheet.drawing.height <= height
    return f"{'any' if fits_both else look.paper}-{'landscape' if sheet.slots.landscape else 'portrait'}"
