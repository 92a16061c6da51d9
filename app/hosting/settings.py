"""Reading the settings. A bad one stops the server as it starts."""

import os
from contextlib import suppress

from flask import Flask

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase


def bad_setting(name: str, allowed: str, prefix: str = "MAZEGEN_") -> MazeError:
    return refusal(Phrase("Use %(allowed)s.", {"allowed": allowed}), prefix + name)


def whole_setting(app: Flask, name: str, default: int, least: int) -> int:
    value = app.config.get(name, default)
    if not isinstance(value, int) or value < least:
        raise bad_setting(name, f"a whole number of at least {least}")
    return value


def worker_count() -> int:
    text = os.environ.get("WEB_CONCURRENCY", "").strip() or "2"
    with suppress(ValueError):
        if int(text) >= 1:
            return int(text)
    raise bad_setting("WEB_CONCURRENCY", "a whole number of at least 1", prefix="")
