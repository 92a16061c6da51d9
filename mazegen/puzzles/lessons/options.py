"""The lessons' own options. Every command reads this file, so it imports no lesson."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mazegen.base import parsers
from mazegen.base.errors import refusal
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.options import Option

if TYPE_CHECKING:
    from mazegen.model.spec import Spec

LESSONS = {
    "count": phrase("counting"),
    "multiples": phrase("times tables"),
    "sums": phrase("sums"),
    "spell": phrase("spelling"),
    "sort": phrase("sorting"),
}
SMALLEST_SIDE = 3
LARGEST_NUMBER, LARGEST_LIMIT = 100_000, 10_000
TYPED_LISTS = ("words", "right", "wrong")
STAR = "* "
"""Begins a line of such a list that is one entry, just as it stands."""
_OPERATIONS = {
    "add": phrase("adding"),
    "subtract": phrase("subtracting"),
    "multiply": phrase("multiplying"),
    "divide": phrase("dividing"),
}


def is_asked_for(spec: "Spec") -> bool:
    return spec.lesson in LESSONS


def _read_step(text: str) -> int:
    if not (step := _read_number(text)):
        raise refusal(phrase("A step cannot be 0. Enter 1 or more to count on, or -1 or less to count back."))
    return step


def _read_operations(text: str) -> str:
    if not (named := {*map(parsers.choice(_OPERATIONS), text.replace(",", " ").split())}):
        raise refusal(phrase("Choose at least one operation."))
    return ",".join(name for name in _OPERATIONS if name in named)


def _read_words(text: str) -> str:
    from mazegen.puzzles.lessons.lists import read_words

    return read_words(text)


def _read_list(text: str) -> str:
    from mazegen.puzzles.lessons.lists import read_list

    return read_list(text)


def _list(
    name: str, read: Callable[[str], str], summary: str, only_with: tuple[str, str], called: Phrase
) -> Option:
    def left_out(text: str) -> list[str]:
        from mazegen.puzzles.lessons.lists import reading_of

        return reading_of(name, text).left_out

    details: dict[str, Any] = {"is_list": True, "is_free_text": True, "item_mark": STAR, "left_out": left_out}
    return Option(name, "", read, summary, only_with, called, **details)


_read_number = parsers.signed(LARGEST_NUMBER)
_COUNT, _MULTIPLES, _SUMS, _SPELL, _SORT = (("lesson", lesson) for lesson in LESSONS)

OPTIONS = (
    Option("first", 1, _read_number, "For count: the first number.", _COUNT, phrase("First number")),
    Option("step", 1, _read_step, "For count: the step; negative counts back.", _COUNT, phrase("Step size")),
    Option("last", None, _read_number, "For count: the last number.", _COUNT, phrase("Last number")),
    Option("table", 5, parsers.whole(2, 100), "For multiples: the table.", _MULTIPLES, phrase("Times table")),
    Option("target", 10, parsers.whole(1, 1000), "For sums: what they make.", _SUMS, phrase("Target")),
    Option(
        "operations",
        "add",
        _read_operations,
        "For sums: a comma list of add, subtract, multiply and divide.",
        _SUMS,
        phrase("Operations"),
        choices=_OPERATIONS,
        is_list=True,
    ),
    Option(
        "up_to",
        None,
        parsers.whole(1, LARGEST_LIMIT),
        "For count, multiples and sums: the largest number in a label.",
        ("lesson", "count", "multiples", "sums"),
        phrase("Numbers up to"),
    ),
    _list("words", _read_words, "For spell: the words.", _SPELL, phrase("Words")),
    _list("right", _read_list, "For sort: what to follow.", _SORT, phrase("Right answers")),
    _list("wrong", _read_list, "For sort: what to avoid.", _SORT, phrase("Wrong answers")),
)
