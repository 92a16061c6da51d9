"""The maze that a request asks for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from flask import abort, request

from app.http.language import current_language
from app.http.limits import is_slow_to_draw
from app.http.links import link
from app.http.reading import Reader, came_from_a_form, refuse_a_form_that_is_too_large
from app.http.responses import see_other_address
from app.http.work import check_in
from app.pages.choices.kept import with_what_is_kept
from app.pages.choices.own_seed import redrawn_if_spoilt
from app.pages.choices.own_size import own_size_mark
from app.pages.filling import asks_to_fill, filled
from app.pages.making import make_maze
from mazegen.base.errors import refuse_any
from mazegen.base.options import chosen
from mazegen.drawing.look import Look
from mazegen.model.rules import conflicts
from mazegen.model.spec import Spec
from mazegen.sheets.fit import look_conflicts
from mazegen.sheets.resolve import Worksheet, resolve
from mazegen.sheets.sheet import filling_size
from mazegen.words.options import words_in


class Requested(NamedTuple):
    worksheet: Worksheet
    """Its look is in the request's language."""
    query: dict[str, str]
    """The options as a link holds them."""


def requested_maze(more: Mapping[str, str] | None = None, extra_weight: int = 0) -> Requested:
    """Answers with a redirect instead, if the address is not yet one to bookmark.

    `more` holds the page's own options, and `extra_weight` what it adds to the work.
    """
    refuse_a_form_that_is_too_large()
    with Reader() as reader:
        spec, look = reader.read(Spec), reader.read(Look)
    refuse_any(*conflicts(spec), *look_conflicts(spec, look))
    shown = replace(look, lang=current_language())

    made = partial(make_maze, extra_weight=extra_weight)
    wanted = filled(spec, look, lambda each: filling_size(made(each), shown)) if asks_to_fill(spec) else spec
    worksheet = resolve(wanted, shown, lambda each: redrawn_if_spoilt(made(each), made))
    # A link with a blank size keeps the maze that it always gave, even as a key.
    worksheet = worksheet.with_its_puzzles_maze() if came_from_a_form() else worksheet
    maze = worksheet.maze
    query = with_what_is_kept(maze.spec.query() | chosen(look) | own_size_mark(maze.spec) | dict(more or {}))
    if not (spec.seed or spec.scene) or came_from_a_form() or request.method == "POST" or _shows_a_word():
        abort(see_other_address(link(request.path, query)))
    if is_slow_to_draw(maze.spec, look):
        check_in(is_slow=True)
    return Requested(worksheet, query)


def _shows_a_word() -> bool:
    """A page's address holds a word's bitmap, which gives nothing away. A file is sent at once."""
    return bool(words_in(request.args)) and "." not in request.path
