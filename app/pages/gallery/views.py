"""The Ideas page's routes."""

from collections.abc import Mapping
from functools import lru_cache

from flask import Blueprint, Response, abort, render_template

from app.http.forms import filled_form
from app.http.language import current_language
from app.http.links import link
from app.http.reading import query
from app.pages.choices.own_ink import own_ink_mark
from app.pages.choices.waiting import as_waiting, waiting_in
from app.pages.gallery.exhibits import EXHIBITS, exhibit_picture
from app.pages.gallery.ideas import IDEAS, PURPOSES
from app.pages.lessons.drafts import card_of, draft_of
from mazegen.base.options import read_options
from mazegen.drawing.look import Look
from mazegen.formats.svg import page_element
from mazegen.model.display_names import OPTION_NAMES
from mazegen.model.spec import Spec
from mazegen.sheets.resolve import resolve

blueprint = Blueprint("gallery", __name__)

# All that a finished sheet takes of the choices that came along.
_FOR_THE_PRINTER = ("paper", "ink")


@blueprint.get("/gallery")
def page() -> str:
    form = filled_form([Spec, Look], query())
    return render_template(
        "gallery.html",
        purposes=PURPOSES,
        exhibits=EXHIBITS,
        printer=_understood(*_FOR_THE_PRINTER),
        sheet_link=_sheet_link,
        not_taken=[OPTION_NAMES[name] for name in form.chosen() if name not in (*_FOR_THE_PRINTER, "lang")],
    )


def _sheet_link(values: Mapping[str, str], printer: Mapping[str, str]) -> str:
    """The sheet takes the place of the maze or lesson that waits, but her own lists wait on."""
    page, groups = "lessons" if "lesson" in values else "maze", waiting_in(query())
    replaced = groups.pop(page, {})
    draft = draft_of(replaced, card_of(replaced), current_language())
    kept = own_ink_mark(in_a_form=False) | as_waiting(groups) | draft
    return link("/lessons" if page == "lessons" else "/", {**values, **printer, **kept})


@blueprint.get("/gallery/ideas/<name>.svg")
def idea(name: str) -> Response:
    if name not in IDEAS:
        abort(404)
    look = IDEAS[name].printed_with(_understood("solution", *_FOR_THE_PRINTER))
    drawn = _printed_page(name, current_language(), **look)
    return Response(drawn, mimetype="image/svg+xml")


@blueprint.get("/gallery/<name>/<choice>.svg")
def picture(name: str, choice: str) -> Response:
    if choice not in EXHIBITS.get(name, ()):
        abort(404)
    return Response(exhibit_picture(name, choice), mimetype="image/svg+xml")


def _understood(*names: str) -> dict[str, str]:
    form = filled_form([Look], query())
    return {name: form.values[name] for name in names if form.uses(name) and name in form.readable}


@lru_cache(maxsize=256)
def _printed_page(name: str, lang: str, **look: str) -> str:
    values = IDEAS[name].query(lang) | look | {"lang": lang}
    sheet = resolve(read_options(Spec, values), read_options(Look, values)).sheet
    return page_element(sheet.slots.page([sheet.drawing]))
