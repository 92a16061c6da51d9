"""Fitting text into a width without a font at hand.

An SVG is set in whatever sans-serif font its reader has, so widths here are upper bounds for
Roboto, Arial and Helvetica.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

LINE_HEIGHT = 1.25

_EMS = {
    letter: em
    for em, letters in (
        (0.29, " !',.:;I[]ijl|·ıłΙІіј"),
        (0.39, '"()-`frt{}¡ι•'),
        (0.58, "$*/0123456789?JL\\^_abcdeghknopqsuvxyzαγδεζηθκλμνξορςτυχабвгезикнопрстухчьэяє"),
        (0.69, "#&+<=>ABEFKPSTVXYZ~×ßøΑΒΕΖΚΛΞΡΣΤΥΧβπσАБВЕЗКРТУХЧЬдлцъ"),
        (0.79, "CDGHNOQRUwØΔΗΘΝΟΠΩφψДИЛНОПСФЦЭЯжмы"),
        (0.95, "%MWmæœΜΦΨωЖМШЪЫфшщю"),
    )
    for letter in letters
}
_OTHER_EM = 1.4  # Wide enough for an emoji.


class Block(NamedTuple):
    """Lines of text at one size."""

    lines: tuple[str, ...]
    size: float

    @property
    def width(self) -> float:
        return max((text_width(line, self.size) for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


def text_width(text: str, size: float) -> float:
    return size * sum(map(_em, text))


def fit_text(text: str, width: float, size: float, smallest: float) -> Block:
    """Shrink `text` down to `smallest` to fit on a line; wrap it if that is not enough."""
    if not text:
        return Block((), size)
    fitting = width / max(text_width(text, 1), 1)
    if fitting >= smallest:
        return Block((text,), min(size, fitting))
    return Block(tuple(_wrap(text, width / smallest)), smallest)


def _wrap(text: str, ems: float) -> list[str]:
    lines, line = [], ""
    for letter in text:
        while line and text_width(line + letter, 1) > ems:
            head, _, tail = line.rpartition(" ")
            lines.append(head or line)
            line = tail if head else ""
        line += letter
    return [each.strip() for each in (*lines, line) if each.strip()]


@lru_cache(maxsize=1024)
def _em(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    base = unicodedata.normalize("NFD", letter)[0]
    # An accent can be wider than a narrow letter, and some stand beside theirs.
    return _EMS.get(letter) or (_EMS[base] + 0.14 if base in _EMS else _OTHER_EM)
