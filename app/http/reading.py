"""From a request to options."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from flask import g, request
from werkzeug.exceptions import RequestEntityTooLarge

from app.http.browser_language import browser_language
from app.http.first_visit import first_choices
from app.http.picture_fields import settle_picture_fields
from app.http.question_fields import question_readers, settle_question_fields
from mazegen.base import parsers
from mazegen.base.errors import MazeError, Problem
from mazegen.base.options import Readers, read_options
from mazegen.grids.masks import read_mask
from mazegen.model.query import names_a_lesson, parse_query, settle_form_fields
from mazegen.model.scenes import LARGEST_WEB_SCENE, read_scene
from mazegen.model.spec import Spec
from mazegen.puzzles.lessons import options as lesson_options
from mazegen.words.options import word_problems

Group = TypeVar("Group")

SMALLEST_SIDE, LARGEST_SIDE = 5, 100
_SMALLEST_SIDE_OF_ONE_PATH = 3
_READERS: Readers = {
    "size": parsers.size(SMALLEST_SIDE, LARGEST_SIDE),
    "mask": partial(read_mask, largest=LARGEST_SIDE),
    "reveal": partial(read_mask, largest=LARGEST_SIDE),
    "scene": partial(read_scene, largest=LARGEST_WEB_SCENE),
}


def web_readers(values: Mapping[str, str]) -> Readers:
    """A lesson's maze, and one path with no forks, may be smaller than any other."""
    if names_a_lesson(values):
        size = parsers.size(lesson_options.SMALLEST_SIDE, LARGEST_SIDE)
        return {**_READERS, "size": size, **question_readers(values)}
    if parsers.keyword(values.get("kind", "")) == "unicursal":
        return {**_READERS, "size": parsers.size(_SMALLEST_SIDE_OF_ONE_PATH, LARGEST_SIDE)}
    return _READERS


def query() -> dict[str, str]:
    """What was typed, in the address or a posted form."""
    found: dict[str, str] | None = g.get("query")
    if found is None:
        values = parse_query(request.query_string.decode(errors="surrogateescape"))
        if request.method == "POST":
            with suppress(RequestEntityTooLarge):  # Raised again where the page reads its body.
                values |= _posted(values)
        settled = settle_form_fields(values | first_choices(values), _language_of_words(values))
        found = g.query = settle_picture_fields(settle_question_fields(settled))
    return found


def _language_of_words(values: Mapping[str, str]) -> str:
    """A form's word is in its page's language. A link gives the same capitals in every browser."""
    return browser_language() if "update" in values else ""


def _posted(in_the_address: Mapping[str, str]) -> dict[str, str]:
    posted = dict(request.form.items(multi=True))
    # A form that was sent on to its pack's address keeps the seed that it got on the way.
    if "update" in posted and "seed" in in_the_address:
        return {name: value for name, value in posted.items() if name not in ("new", "seed")}
    return posted


def refuse_a_form_that_is_too_large() -> None:
    """`query` passes it over, since the error page needs a language."""
    if request.method == "POST" and (request.content_length or 0) > (request.max_content_length or 0):
        raise RequestEntityTooLarge


def came_from_a_form() -> bool:
    return not query().keys().isdisjoint(("width", "height", "update"))


class Reader:
    """Reads several groups of options, so that one answer can list everything that is wrong."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values = query() if values is None else values
        self._problems: list[Problem] = []

    def __enter__(self) -> "Reader":
        return self

    def __exit__(self, *raised: object) -> None:
        if self._problems:
            raise MazeError(*self._problems)

    def read(self, group: type[Group]) -> Group:
        if group is Spec:
            self._problems += word_problems(self._values, _language_of_words(self._values))
        try:
            return read_options(group, self._values, web_readers(self._values))
        except MazeError as error:
            self._problems += error.problems
            return group()
