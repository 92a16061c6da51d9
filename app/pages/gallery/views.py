"""The Ideas page's routes."""

from functools import lru_cache

from flask import Blueprint, Response, abort, render_template

from app.http.forms import filled_form
from app.http.language import current_language
from app.http.reading import query
from app.pages.gallery.exhibits import EXHIBITS, exhibit_picture
from app.pages.gallery.ideas import IDEAS, PURPOSES
from mazegen.base.options import read_options
from mazegen.drawing.look import Look
from mazegen.drawing.sheet import lay_out
from mazegen.formats.svg import page_element
from mazegen.making.build import build
from mazegen.model.spec import Spec

blueprint = Blueprint("gallery", __name__)

# All that a finished sheet takes of the choices that came along.
_FOR_THE_PRINTER = ("paper", "ink")


@blueprint.get("/gallery")
def page() -> str:
    printer = _understood(*_FOR_THE_PRINTER)
    return render_template("gallery.html", purposes=PURPOSES, exhibits=EXHIBITS, printer=printer)


@blueprint.get("/gallery/ideas/<name>.svg")
def idea(name: str) -> Response:
    if name not in IDEAS:
        abort(404)
    drawn = _printed_page(name, current_language(), **_understood("solution", *_FOR_THE_PRINTER))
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
    sheet = lay_out(build(read_options(Spec, values)), read_options(Look, values))
    return page_element(sheet.slots.page([sheet.drawing]))
