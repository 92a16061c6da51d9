"""A page rendered once with holes in it, which each request then fills.

Jinja needs several times as long for the teacher's page as the maze takes to make and draw, and
between two seeds only a few values differ.
"""

import re
import secrets
from collections.abc import Mapping

# Letters and digits pass unchanged through HTML escaping and URL quoting, and nobody can type these.
_MARK = secrets.token_hex(12)
_HOLE = re.compile(f"{_MARK}([a-z_]+){_MARK}")


def hole(name: str) -> str:
    return f"{_MARK}{name}{_MARK}"


class PageWithHoles:
    def __init__(self, html: str) -> None:
        parts = _HOLE.split(html)
        self._parts = [part.encode() for part in parts]
        self._names = parts[1::2]

    def filled(self, html_values: Mapping[str, object]) -> bytes:
        parts = self._parts.copy()
        parts[1::2] = [str(html_values[name]).encode() for name in self._names]
        return b"".join(parts)
