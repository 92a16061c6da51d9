"""The language of a request."""

from flask import Flask, g

from app.http.browser_language import accepted_languages, browser_language
from app.http.reading import query
from mazegen.base.i18n import LANGUAGES, Phrase, catalogue, decimal, decimal_mark
from mazegen.base.parsers import keyword
from mazegen.model.display_names import CHOICE_NAMES, OPTION_NAMES


def install(app: Flask) -> None:
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: catalogue(current_language()).gettext(text),
        lambda one, many, count: catalogue(current_language()).ngettext(one, many, count),
        newstyle=True,
    )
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
    return current_locale().partition("_")[0]


def current_locale() -> str:
    """The language, with the region of the browser's first choice in it: `es_MX`."""
    locale: str | None = g.get("locale")
    if not locale:
        language = chosen_language() or browser_language()
        region = next((region for name, region in accepted_languages() if name == language), None)
        locale = g.locale = f"{language}_{region.upper()}" if region else language
    return locale


def say(words: Phrase) -> str:
    return words.text(current_locale())


def _sentence(text: str) -> str:
    """With a capital first letter; in Turkish, that of `i` has a dot."""
    first = "İ" if text[:1] == "i" and current_language() == "tr" else text[:1].upper()
    return first + text[1:]
