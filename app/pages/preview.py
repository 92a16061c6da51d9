"""The picture that a chat or a school's portal shows for a pasted link."""

from collections.abc import Mapping

from flask import Blueprint, Response, request

from app.http.links import link, public_address
from app.pages import maker
from app.pages.errors import page_or_text
from app.pages.requested_maze import requested_maze
from mazegen.base.errors import MazeError
from mazegen.base.options import declared
from mazegen.drawing.geometry import rounded_rectangles
from mazegen.drawing.ink import WHITE, Drawing, Group, Path
from mazegen.drawing.look import Look
from mazegen.formats.printable import printable_sheet
from mazegen.model.spec import Spec

blueprint = Blueprint("preview", __name__)
blueprint.register_error_handler(MazeError, page_or_text(maker.refused))

# In millimetres, of five pixels each: such pictures are shown at 1200 by 630.
_WIDTH, _HEIGHT, _DPI, _MARGIN = 239.9, 125.9, 127, 4
_DESK = "#ebe8df"
_ANY_MAZE = {"size": "22x11", "difficulty": "hard", "seed": "mazegen", "theme": "rabbit", "style": "rounded"}
_WITH_A_MAZE = ("maker", "lessons", "packs", "play", "edit")
_SHOWN = {each.name for group in (Spec, Look) for each in declared(group)} - {"solution"}


@blueprint.app_template_global()
def preview_address(options: Mapping[str, str] | None) -> str:
    """A pack gets a maze with its settings, and a page that has no maze an example."""
    own = options if request.blueprint in _WITH_A_MAZE else None
    shown = {name: value for name, value in (own or _ANY_MAZE).items() if name in _SHOWN}
    return public_address() + link("/preview.png", shown).removeprefix(request.script_root)


@blueprint.get("/preview.png")
def picture() -> Response:
    from mazegen.formats.png import png_picture

    sheet = printable_sheet(requested_maze().worksheet).drawing
    scale = min((_WIDTH - 4 * _MARGIN) / sheet.width, (_HEIGHT - 4 * _MARGIN) / sheet.height)
    left, top = (_WIDTH - scale * sheet.width) / 2, (_HEIGHT - scale * sheet.height) / 2
    paper = left - _MARGIN, top - _MARGIN, _WIDTH - left + _MARGIN, _HEIGHT - top + _MARGIN
    shapes = (
        Path("paper", rounded_rectangles([paper], 1.5), fill=WHITE),
        Group("sheet", sheet.shapes, (left, top), scale),
    )
    return Response(png_picture(Drawing(_WIDTH, _HEIGHT, shapes, "", _DESK), _DPI), mimetype="image/png")
