"""Readers for values as people type them. Each takes text that is not blank, and raises MazeError."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

from mazegen.errors import refusal
from mazegen.words import phrase

Size = tuple[int, int]

_SIZE = re.compile(r"([0-9]{1,9})(?:\s*(?:x|×|\*|by)\s*([0-9]{1,9}))?")
_WHOLE = re.compile(r"\+?[0-9]{1,9}")
_DECIMAL = re.compile(r"\+?([0-9]{1,9}[.,]?[0-9]{0,20}|[.,][0-9]{1,20})(?:\s*mm)?")
# Control characters, and what XML cannot hold.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_NOT_UTF_8 = re.compile("[\ud800-\udfff]")
_LONGEST_KEYWORD = 100

SWITCH_WORDS = dict.fromkeys(("1", "on", "true", "yes"), True) | dict.fromkeys(
    ("0", "off", "false", "no"), False
)


def keyword(text: str) -> str:
    """Without letter case or surrounding space, whichever keyboard it came from."""
    text = text.strip()
    if len(text) > _LONGEST_KEYWORD:
        return ""
    return unicodedata.normalize("NFKC", text).replace("İ", "i").replace("ı", "i").lower()


def code_point(letter: str) -> str:
    return f"U+{ord(letter):04X}"


def choice(names: Iterable[str], aliases: Mapping[str, str] | None = None) -> Callable[[str], str]:
    allowed = tuple(names)
    meanings = {name: name for name in allowed} | dict(aliases or {})

    def read(text: str) -> str:
        if (name := meanings.get(keyword(text))) is None:
            raise refusal(phrase("Choose one of: %(choices)s.", choices=", ".join(allowed)))
        return name

    return read


def switch(text: str) -> bool:
    if (value := SWITCH_WORDS.get(keyword(text))) is None:
        raise refusal(phrase("Use 1 for on or 0 for off."))
    return value


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        match = _WHOLE.fullmatch(keyword(text))
        if not match or not least <= int(match[0]) <= most:
            raise refusal(phrase("Enter a whole number from %(least)s to %(most)s.", least=least, most=most))
        return int(match[0])

    return read


def millimetres(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        match = _DECIMAL.fullmatch(keyword(text))
        if not match or not least <= (value := float(match[1].replace(",", "."))) <= most:
            raise refusal(phrase("Enter a number from %(least)s to %(most)s mm.", least=least, most=most))
        return value

    return read


def size(least: int, most: int) -> Callable[[str], Size]:
    def read(text: str) -> Size:
        if match := _SIZE.fullmatch(keyword(text)):
            width, height = int(match[1]), int(match[2] or match[1])
            if least <= width <= most and least <= height <= most:
                return width, height
        raise refusal(
            phrase(
                "Width and height must each be a whole number from %(least)s to %(most)s.",
                least=least,
                most=most,
            )
        )

    return read


def line_of_text(longest: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if len(text) > longest:
            raise refusal(
                phrase(
                    "Use at most %(most)s characters; this has %(length)s.", most=longest, length=len(text)
                )
            )
        if _NOT_UTF_8.search(text):
            raise refusal(phrase("Some letters were damaged on the way. Type this again."))
        if found := _NOT_TEXT.search(text):
            raise refusal(
                phrase(
                    "Use ordinary text on one line; this holds the control character %(code)s.",
                    code=code_point(found[0]),
                )
            )
        return text

    return read
