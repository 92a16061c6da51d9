"""How much work one request may ask for. docs/deploying.md gives the formula; it may only be loosened."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import isqrt

from flask import Flask, current_app
from werkzeug.exceptions import ServiceUnavailable

from app.settings import whole_setting
from mazegen.drawing.look import Look
from mazegen.errors import refusal
from mazegen.options import as_text
from mazegen.packs.options import PackOptions
from mazegen.rules import cost
from mazegen.spec import Spec
from mazegen.words import counted, phrase

WORK_LIMIT = 250_000
# Finding what is typical costs about as much as this many sheets.
_PACK_OVERHEAD = 5
_RETRY_SECONDS = 3


def install(app: Flask) -> None:
    app.extensions["pack_places"] = threading.BoundedSemaphore(
        whole_setting(app, "PACKS_AT_ONCE", default=2, least=1)
    )


def check_maze(spec: Spec, extra_weight: int = 0) -> None:
    if (work := cost(spec, extra_weight)) > WORK_LIMIT:
        width, height = (isqrt(side * side * WORK_LIMIT // work) for side in spec.size)
        message = phrase(
            "That is too much work at once. The size may be at most %(size)s.", size=as_text((width, height))
        )
        raise refusal(message, "size")


def check_pack(spec: Spec, look: Look, options: PackOptions) -> None:
    drawing_weight = 0 if look.style == "lines" else 3 if options.order == "tiers" else 1
    most = WORK_LIMIT // cost(spec, drawing_weight) - _PACK_OVERHEAD
    if most < 1:
        raise refusal(phrase("These mazes are too much work for a pack. Choose a smaller size."), "size")
    if options.count > most:
        message = counted(
            "That is too much work at once. With these settings a pack holds at most %(count)s maze.",
            "That is too much work at once. With these settings a pack holds at most %(count)s mazes.",
            most,
        )
        raise refusal(message, "count")


@contextmanager
def place_for_a_pack() -> Iterator[None]:
    """Packs never queue, so that threads stay free for the plain page."""
    places = current_app.extensions["pack_places"]
    if not places.acquire(blocking=False):
        raise ServiceUnavailable(retry_after=_RETRY_SECONDS)
    try:
        yield
    finally:
        places.release()
