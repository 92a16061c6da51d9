"""The web app: it reads options, calls `mazegen`, and answers."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, object] | None = None) -> "Flask":
    """The WSGI application. `config` overrides the MAZEGEN_* environment variables."""
    # Imported here, since importing any part of the app runs this file first.
    from app.factory import assemble

    return assemble(config or {})
