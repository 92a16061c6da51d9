"""From a request to options."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar
from urllib.parse import parse_qsl

from flask import g, request
from werkzeug.exceptions import RequestEntityTooLarge

from mazegen import typed
from mazegen.errors import MazeError, Problem
from mazegen.masks import read_mask
from mazegen.options import Readers, read_options
from mazegen.rules import BELONGS_TO
from mazegen.scenes import LARGEST_WEB_SCENE, read_scene

Group = TypeVar("Group")

SMALLEST_SIDE, LARGEST_SIDE = 5, 100
WEB_READERS: Readers = {
    "size": typed.size(SMALLEST_SIDE, LARGEST_SIDE),
    "mask": partial(read_mask, largest=LARGEST_SIDE),
    "scene": partial(read_scene, largest=LARGEST_WEB_SCENE),
}


def query() -> dict[str, str]:
    """What was typed. Of repeated values the last wins, and `width` and `height` make a `size`."""
    if "query" not in g:
        text = request.query_string.decode(errors="surrogateescape")
        # Bytes that are not UTF-8 become surrogates, which every reader refuses.
        values = dict(parse_qsl(text, keep_blank_values=True, errors="surrogateescape"))
        if request.method == "POST":
            with suppress(RequestEntityTooLarge):  # Raised again where the page reads its body.
                values |= dict(request.form.items(multi=True))
        g.query = values
        _settle_form_fields(values)
    found: dict[str, str] = g.query
    return found


def _settle_form_fields(values: dict[str, str]) -> None:
    if not values.get("size", "").strip():
        if "across" in values:
            values["size"] = values["across"]
        elif "width" in values or "height" in values:
            values["size"] = "x".join(values.get(side, "").strip() or "20" for side in ("width", "height"))
    if "new" in values:
        values.pop("seed", None)
        values.pop("scene", None)
    if "update" in values:
        # These fields leave the form together with the choice that they belong to.
        for name, (owner, choice) in BELONGS_TO.items():
            if values.get(owner) != choice:
                values.pop(name, None)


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
