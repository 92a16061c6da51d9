"""The pictures that a theme is picked by."""

from functools import cache

from flask import Blueprint, Response, abort

from app.http.forms import Form
from mazegen.base.i18n import Phrase
from mazegen.drawing import instruction
from mazegen.drawing.ink import Drawing
from mazegen.drawing.themes import THEMES
from mazegen.formats.svg import svg_document
from mazegen.model.spec import Spec

blueprint = Blueprint("themes", __name__)

_SURPRISE = ("dice-5",)
_SIDE, _STEP, _WIDTH = 20, 23, 46


@blueprint.app_template_global()
def puzzle_sentence(form: Form) -> Phrase | None:
    """It goes before the theme's."""
    return instruction.puzzle_sentence(form.understood(Spec))


@blueprint.get("/themes/<name>.svg")
def picture(name: str) -> Response:
    if name != "any" and name not in THEMES:
        abort(404)
    return Response(_picture(name), mimetype="image/svg+xml")


@cache
def _picture(name: str) -> str:
    from mazegen.drawing.themes.pictures import draw_picture

    arts = (THEMES[name].start, THEMES[name].goal) if name in THEMES else _SURPRISE
    first = (_WIDTH - _STEP * (len(arts) - 1)) / 2
    shapes = (
        draw_picture("picture", art, (first + index * _STEP, _STEP / 2), _SIDE, bold=True)
        for index, art in enumerate(arts)
    )
    return svg_document(Drawing(_WIDTH, _STEP, tuple(shapes), name, None))
