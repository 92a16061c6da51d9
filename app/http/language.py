"""The language of a request."""

from flask import Flask, request
from flask_babel import Babel

from app.http.reading import query
from mazegen.base.i18n import LANGUAGES, LOCALE_FOLDER, Phrase, decimal
from mazegen.base.parsers import keyword
from mazegen.model.display_names import CHOICE_NAMES, OPTION_NAMES


def install(app: Flask) -> None:
    Babel(app, default_translation_directories=str(LOCALE_FOLDER), locale_selector=current_language)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        languages=LANGUAGES,
        language=current_language,
        chosen_language=chosen_language,
        choice_names=CHOICE_NAMES,
        option_names=OPTION_NAMES,
    )
    app.jinja_env.filters.update(
        say=say, sentence=_sentence, decimal=lambda value: decimal(value, current_language())
    )


def chosen_language() -> str | None:
    name = keyword(query().get("lang", ""))
    return name if name in LANGUAGES else None


def current_language() -> str:
    if name := chosen_language():
        return name
    # Compared by hand: `best_match` prefers an exact `en` to a first choice of `nl-BE`.
    wanted = (
        tag.lower().replace("_", "-").partition("-")[0] for tag, rank in request.accept_languages if rank
    )
    return next((name for name in wanted if name in LANGUAGES), "en")


def say(words: Phrase) -> str:
    return words.text(current_language())


def _sentence(text: str) -> str:
    """With a capital first letter; in Turkish, that of `i` has a dot."""
    first = "İ" if text[:1] == "i" and current_language() == "tr" else text[:1].upper()
    return first + text[1:]
