"""The language of a request."""

import re

from flask import Flask, request
from flask_babel import Babel

from app.http.reading import query
from mazegen.base.i18n import LANGUAGES, LOCALE_FOLDER, Phrase, decimal, decimal_mark
from mazegen.base.parsers import keyword
from mazegen.model.display_names import CHOICE_NAMES, OPTION_NAMES

_TAG = re.compile(r"([a-z]+)(?:-[a-z]{4})?(?:-([a-z]{2}|[0-9]{3}))?(?:-.*)?")


def install(app: Flask) -> None:
    Babel(app, default_translation_directories=str(LOCALE_FOLDER), locale_selector=current_language)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        languages=LANGUAGES,
        language=current_language,
        chosen_language=chosen_language,
        decimal_mark=lambda: decimal_mark(current_locale()),
        choice_names=CHOICE_NAMES,
        option_names=OPTION_NAMES,
    )
    app.jinja_env.filters.update(
        say=say, sentence=_sentence, decimal=lambda value: decimal(value, current_locale())
    )


def chosen_language() -> str | None:
    name = keyword(query().get("lang", ""))
    return name if name in LANGUAGES else None


def current_language() -> str:
    if name := chosen_language():
        return name
    # Compared by hand: `best_match` prefers an exact `en` to a first choice of `nl-BE`.
    return next((name for name, _ in _accepted() if name in LANGUAGES), "en")


def current_locale() -> str:
    """The language, with the region of the browser's first choice in it: `es_MX`."""
    language = current_language()
    region = next((region for name, region in _accepted() if name == language), None)
    return f"{language}_{region.upper()}" if region else language


def _accepted() -> list[tuple[str, str | None]]:
    """The browser's languages and their regions, the most wanted first."""
    tags = (tag.lower().replace("_", "-") for tag, rank in request.accept_languages if rank)
    return [(match[1], match[2]) for match in map(_TAG.fullmatch, tags) if match]


def say(words: Phrase) -> str:
    return words.text(current_locale())


def _sentence(text: str) -> str:
    """With a capital first letter; in Turkish, that of `i` has a dot."""
    first = "İ" if text[:1] == "i" and current_language() == "tr" else text[:1].upper()
    return first + text[1:]
