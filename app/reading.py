"""From a request to options."""

from collections.abc import Mapping
from typing import TypeVar
from urllib.parse import parse_qsl

from flask import g, request

from mazegen import typed
from mazegen.errors import MazeError, Problem
from mazegen.options import read_options

Group = TypeVar("Group")

SMALLEST_SIDE, LARGEST_SIDE = 5, 100
WEB_READERS = {"size": typed.size(SMALLEST_SIDE, LARGEST_SIDE)}


def query() -> dict[str, str]:
    """What was typed. Of repeated values the last wins, and `width` and `height` make a `size`."""
    if "query" not in g:
        text = request.query_string.decode(errors="surrogateescape")
        # Bytes that are not UTF-8 become surrogates, which every reader refuses.
        values = dict(parse_qsl(text, keep_blank_values=True, errors="surrogateescape"))
        # Kept first, so that the page for a body that is too large need not read it again.
        g.query = values
        if request.method == "POST":
            values |= dict(request.form.items(multi=True))
        if not values.get("size", "").strip() and ("width" in values or "height" in values):
            values["size"] = "x".join(values.get(side, "").strip() or "20" for side in ("width", "height"))
        if "new" in values:
            values.pop("seed", None)
    found: dict[str, str] = g.query
    return found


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
        try:
            return read_options(group, self._values, WEB_READERS)
        except MazeError as error:
            self._problems += error.problems
            return group()
