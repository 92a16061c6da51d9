"""The options `word` and `hidden_word`. No maze holds them: they are turned at once into those of a link."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from mazegen.base.errors import MazeError, Problem, refuse_any
from mazegen.base.i18n import phrase
from mazegen.base.options import as_text, option
from mazegen.words.setting import word_values

Value = TypeVar("Value")

BITMAP_OF = {"word": "mask", "hidden_word": "reveal"}


@dataclass(frozen=True)
class WordOptions:
    word: str = option("", str, "A word as the maze's shape; it picks the size and the start.")
    hidden_word: str = option("", str, "A word that the route fills; it picks the size.")


def words_in(values: Mapping[str, object]) -> list[str]:
    return [name for name in BITMAP_OF if as_text(values.get(name)).strip()]


def values_of_word(name: str, values: Mapping[str, object], lang: str = "") -> dict[str, str]:
    lang = as_text(values.get("lang")).strip().lower() or lang
    return word_values(as_text(values[name]), hidden=name == "hidden_word", lang=lang)


def word_problems(values: Mapping[str, object], lang: str = "") -> Iterator[Problem]:
    for name in words_in(values):
        field = BITMAP_OF[name]
        try:
            if as_text(values.get(field)).strip() not in ("", values_of_word(name, values, lang)[field]):
                message = phrase("A word takes the place of a picture. Leave one of the two out.")
                yield Problem((name, field), message)
        except MazeError as error:
            yield from error.problems


def with_words_set(values: Mapping[str, Value], lang: str = "") -> dict[str, Value | str]:
    """The same options with no word among them. A size or start that is given wins over the word's."""
    refuse_any(*word_problems(values, lang))
    found: dict[str, Value | str] = {name: value for name, value in values.items() if name not in BITMAP_OF}
    for name in words_in(values):
        found |= where_blank(values_of_word(name, values, lang), found)
    return found


def where_blank(brought: Mapping[str, str], given: Mapping[str, object]) -> dict[str, str]:
    return {name: value for name, value in brought.items() if not as_text(given.get(name)).strip()}
