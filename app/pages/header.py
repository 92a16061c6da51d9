"""The header's links, and the route by which they take choices along."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import Blueprint, Response, abort, request

from app.http.forms import printable
from app.http.language import chosen_language
from app.http.links import link, this_page
from app.http.reading import query
from app.http.responses import see_other_address
from app.pages.carrying import OPTION_NAMES, carried
from app.pages.lessons import asks_for_a_lesson
from mazegen.base.i18n import Phrase, phrase

blueprint = Blueprint("header", __name__)

_PAGES = {
    "maze": ("/", phrase("Maze")),
    "lessons": ("/lessons", phrase("Lessons")),
    "pack": ("/pack", phrase("Class pack")),
    "book": ("/book", phrase("Book")),
    "ideas": ("/gallery", phrase("Ideas")),
}
_BY_BLUEPRINT = {
    "maker": "maze",
    "downloads": "maze",
    "lessons": "lessons",
    "packs": "pack",
    "book": "book",
    "gallery": "ideas",
}
# These are not in the header, but their address holds a maze.
_ON_SCREEN = ("play", "edit")


class HeaderLink(NamedTuple):
    called: Phrase
    address: str
    is_current: bool


@blueprint.get("/from/<origin>/to/<target>")
def go(origin: str, target: str) -> Response:
    if origin not in _PAGES or target not in _PAGES:
        abort(404)
    return see_other_address(link(_PAGES[target][0], carried(query(), origin, target)))


@blueprint.app_template_global()
def has_choices() -> bool:
    return request.blueprint in (*_BY_BLUEPRINT, *_ON_SCREEN)


@blueprint.app_template_global()
def header_links(address: Mapping[str, str] | None) -> list[HeaderLink]:
    current = _BY_BLUEPRINT.get(request.blueprint or "")
    if current == "maze" and asks_for_a_lesson():
        current = "lessons"
    choices = {name: printable(value) for name, value in query().items() if name in OPTION_NAMES}

    def address_of(page: str, path: str) -> str:
        if page == current:
            return this_page(address, chosen_language())
        return link(f"/from/{current or 'maze'}/to/{page}", choices) if has_choices() else link(path)

    return [
        HeaderLink(called, address_of(page, path), page == current) for page, (path, called) in _PAGES.items()
    ]
