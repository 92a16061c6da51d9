"""The small pictures that a theme, or a teacher's own pair, is picked by."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

from flask import Blueprint, Response
from svgwrite.base import BaseElement

from app.http.forms import Form
from mazegen.base.i18n import Phrase
from mazegen.drawing.ink import Drawing
from mazegen.drawing.themes import OWN_SENTENCE, SEASONS, THEME_NAMES, THEMES
from mazegen.formats.svg import svg_document
from mazegen.model.spec import Spec
from mazegen.puzzles.hidden.figure import SENTENCE

blueprint = Blueprint("themes", __name__)

# Each is a single character, has room to colour in, and is known to a small child.
_TO_PICK = (
    "🐇🐕🐈🐁🐖🐑🐄🐎"
    "🦔🦊🐒🐘🦒🦕🦄🐉"
    "🐧🦆🦉🐸🐢🐳🐟🦋"
    "🚂🚒🚜🚗🚲⛵🚁🚀"
    "🏠🏰⛺🏝🌳🌻🌈⭐"
    "🥕🦴🍌🍦🎂🎁🧸👑"
)  # fmt: skip
_OF_MIXES = {
    "any": "🎲",
    "any-spring": "🌷🦋",
    "any-summer": "🌞🐚",
    "any-autumn": "🍁🍄",
    "any-winter": "❄🧤",
}
_SIDE, _STEP = 20, 23
# In the form, each season is a column: its mix, its first pair, and the others behind a fold.
_BY_SEASON = [name for row in zip(*SEASONS.values(), strict=True) for name in row]
_IN_SIGHT = [
    *(name for name in THEME_NAMES if name not in (*SEASONS, *_BY_SEASON)),
    *SEASONS,
    *_BY_SEASON[: len(SEASONS)],
]
_MORE = _BY_SEASON[len(SEASONS) :]


class _View(BaseElement):  # type: ignore[misc]
    """SVG's `<view>`, which svgwrite lacks."""

    elementname = "view"


@blueprint.app_context_processor
def choices() -> dict[str, object]:
    return {
        "themes_in_sight": _IN_SIGHT,
        "more_themes": _MORE,
        "theme_names": THEME_NAMES,
        "seasons": SEASONS,
        "pictures_to_pick": _TO_PICK,
    }


@blueprint.app_template_global()
def puzzle_sentence(form: Form) -> Phrase | None:
    """It goes before the theme's."""
    return SENTENCE if form.understood(Spec).reveal else None


@blueprint.app_template_global()
def theme_sentence(form: Form) -> Phrase | None:
    if form.uses("pictures"):
        return OWN_SENTENCE
    return theme.sentence if (theme := THEMES.get(form.values["theme"])) else None


@blueprint.get("/themes.svg")
def themes() -> Response:
    return Response(_of_themes(), mimetype="image/svg+xml")


@blueprint.get("/pictures.svg")
def pictures() -> Response:
    return Response(_to_pick(), mimetype="image/svg+xml")


@cache
def _of_themes() -> str:
    """Its tiles lie as the form's do, which is how forms.css finds them."""
    arts = {"none": "", **_OF_MIXES} | {name: (each.start, each.goal) for name, each in THEMES.items()}
    return _sprite({name: arts[name] for name in (*_IN_SIGHT, *_MORE)}, 2 * _STEP, len(SEASONS))


@cache
def _to_pick() -> str:
    return _sprite({f"p{index}": each for index, each in enumerate(_TO_PICK)}, _STEP, 8)


def _sprite(tiles: Mapping[str, Sequence[str]], width: int, columns: int) -> str:
    """One file for all is far lighter than a file each. `#NAME` shows one tile."""
    from mazegen.drawing.themes.pictures import draw_picture

    shapes, views = [], []
    for place, (name, arts) in enumerate(tiles.items()):
        left, top = place % columns * width, place // columns * _STEP
        views.append(_View(id=name, viewBox=f"{left} {top} {width} {_STEP}", debug=False))
        first = left + (width - _STEP * (len(arts) - 1)) / 2
        shapes += [
            draw_picture("picture", art, (first + index * _STEP, top + _STEP / 2), _SIDE, bold=True)
            for index, art in enumerate(arts)
        ]
    size = columns * width, math.ceil(len(tiles) / columns) * _STEP
    return svg_document(Drawing(*size, tuple(shapes), "pictures", None), *views)
