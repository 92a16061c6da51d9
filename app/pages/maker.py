"""The teacher's page."""

from flask import Blueprint, render_template
from markupsafe import Markup

from app.asked import asked_maze
from app.forms import filled_form
from app.offers import ruled_out
from mazegen.as_text import text_conflicts
from mazegen.drawing.look import Look
from mazegen.drawing.paper import PAPER_NAMES, safe_room_on
from mazegen.drawing.sheet import Sheet, lay_out
from mazegen.errors import MazeError
from mazegen.figures import has_loops, sealed_pockets, stats
from mazegen.formats.svg import svg_element
from mazegen.rules import difficulty_matters
from mazegen.spec import Spec

blueprint = Blueprint("maker", __name__)

NARROWEST_FOR_A_PENCIL = 3.0
LARGEST_EDITABLE = 50


@blueprint.get("/")
def page() -> str:
    maze, look, query = asked_maze()
    sheet = lay_out(maze, look)
    has_text = not any(text_conflicts(maze.spec))
    return render_template(
        "maker/page.html",
        form=filled_form((Spec, Look), typed=query),
        ruled_out=ruled_out(maze.spec, look),
        difficulty_matters=difficulty_matters(maze.spec),
        pockets=sealed_pockets(maze),
        has_text=has_text,
        can_edit=has_text and (maze.spec.scene or max(maze.spec.size) <= LARGEST_EDITABLE),
        maze=maze,
        look=look,
        query=query,
        sheet=sheet,
        svg=Markup(svg_element(sheet.drawing)),
        stats=stats(maze),
        has_loops=look.solution and has_loops(maze),
        too_narrow=sheet.frame.corridor < NARROWEST_FOR_A_PENCIL,
        paper_name=PAPER_NAMES[look.paper],
        page_rule=_page_rule(sheet, look),
    )


@blueprint.errorhandler(MazeError)
def refused(error: MazeError) -> tuple[str, int]:
    return render_template(
        "maker/page.html", form=filled_form((Spec, Look), error.problems), difficulty_matters=True
    ), 400


def _page_rule(sheet: Sheet, look: Look) -> str:
    """The @page rule in print.css.

    A browser shrinks an A4 page to fit a Letter tray. So the default paper is named only for a
    drawing that needs it, and a teacher who never looks at that choice still prints true to size.
    """
    width, height = safe_room_on(look.paper, sheet.slots.landscape)
    fits_both = look.paper == "a4" and sheet.drawing.width <= width and sheet.drawing.height <= height
    return f"{'any' if fits_both else look.paper}-{'landscape' if sheet.slots.landscape else 'portrait'}"
