"""The languages that the browser asks for."""

import re

from flask import request

from mazegen.base.i18n import LANGUAGES

_TAG = re.compile(r"([a-z]+)(?:-[a-z]{4})?(?:-([a-z]{2}|[0-9]{3}))?(?:-.*)?")


def accepted_languages() -> list[tuple[str, str | None]]:
    """The browser's languages and their regions, the most wanted first."""
    tags = (tag.lower().replace("_", "-") for tag, rank in request.accept_languages if rank)
    return [(match[1], match[2]) for match in map(_TAG.fullmatch, tags) if match]


def browser_language() -> str:
    # Compared by hand: `best_match` prefers an exact `en` to a first choice of `nl-BE`.
    return next((name for name, _ in accepted_languages() if name in LANGUAGES), "en")
