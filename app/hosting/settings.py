"""Reading the MAZEGEN_* settings. A bad one stops the server as it starts."""

from flask import Flask

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase


def bad_setting(name: str, allowed: str) -> MazeError:
    return refusal(Phrase("Use %(allowed)s.", {"allowed": allowed}), f"MAZEGEN_{name}")


def whole_setting(app: Flask, name: str, default: int, least: int) -> int:
    value = app.config.get(name, default)
    if not isinstance(value, int) or value < least:
        raise bad_setting(name, f"a whole number of at least {least}")
    return value
