"""Night-race maps for Karopapier."""

from flask import Blueprint, Response, abort, render_template, request
from markupsafe import Markup

from app.http.forms import filled_form, refused_form
from app.http.language import current_language
from app.http.links import link
from app.http.reading import Reader, came_from_a_form
from app.http.responses import attachment, see_other_address
from app.pages.choices.kept import with_what_is_kept
from app.pages.errors import page_or_text
from mazegen.base.errors import MazeError
from mazegen.base.options import chosen
from mazegen.formats import MEDIA_TYPES
from mazegen.formats.svg import svg_element
from mazegen.night.files import NIGHT_FORMATS, map_file_name, write_map
from mazegen.night.map_text import map_rows, start_places
from mazegen.night.options import NightLook, NightSpec
from mazegen.night.picture import draw_map
from mazegen.night.rooms import Course, make_course
from mazegen.night.tour import shortest_tour

blueprint = Blueprint("night", __name__)


@blueprint.get("/night")
def page() -> str:
    course, look, query = _requested_course()
    day, night = (
        Markup(svg_element(draw_map(course, each, current_language())))
        for each in (NightLook("day", look.solution), NightLook("night"))
    )
    return render_template(
        "night.html",
        form=filled_form((NightSpec, NightLook), query),
        course=course,
        query=query,
        day=day,
        night=night,
        rows=map_rows(course),
        start_places=len(start_places(course.spec)),
        tour=shortest_tour(course) if look.solution else None,
    )


@blueprint.get(f"/night.<any({', '.join(NIGHT_FORMATS)}):extension>")
def download(extension: str) -> Response:
    course, look, _ = _requested_course()
    body = write_map(extension, course, look, current_language())
    return attachment(body, MEDIA_TYPES[extension], map_file_name(course, look, extension))


def _refused(error: MazeError) -> tuple[str, int]:
    return render_template("night.html", form=refused_form((NightSpec, NightLook), error.problems)), 400


blueprint.register_error_handler(MazeError, page_or_text(_refused))


def _requested_course() -> tuple[Course, NightLook, dict[str, str]]:
    with Reader() as reader:
        spec, look = reader.read(NightSpec), reader.read(NightLook)
    course = make_course(spec)
    query = with_what_is_kept(course.spec.query() | chosen(look))
    if not spec.seed or came_from_a_form():
        abort(see_other_address(link(request.path, query)))
    return course, look, query
