"""Fitting text into a width without a font at hand.

An SVG is set in whatever sans-serif font its reader has, so widths here are upper bounds: letter by letter
for Roboto, Arial and Helvetica, and over ordinary words for other scripts. The formats squeeze a wider line.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from mazegen.drawing.ink import Face

POINT = 25.4 / 72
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
# By the first word of a character's name: a letter, and a vowel sign that takes room of its own.
_SCRIPT_EMS = {
    script: ems
    for ems, scripts in (
        ((0.8, 0), "ARABIC HEBREW THAI LAO"),
        ((0.95, 0.5), "DEVANAGARI BENGALI GUJARATI GURMUKHI ORIYA ARMENIAN GEORGIAN ETHIOPIC"),
        ((1.05, 0.5), "CJK HIRAGANA KATAKANA HANGUL"),
        ((1.2, 0.9), "TAMIL TELUGU KANNADA MALAYALAM SINHALA KHMER MYANMAR"),
    )
    for script in scripts.split()
}
_WIDE_ARABIC = "سشصض"
_LAST_MEASURED = "\u04ff"  # The end of Cyrillic.
# What a letter takes more in the clear face, Noto Sans.
_MORE_IF_CLEAR = {
    letter: em
    for em, letters in ((0.05, '"&I[]bdghnopqruΙαδηθμορυχФбинопрч'), (0.27, "|Ш"))
    for letter in letters
}
_WIDER_IN_A_TITLE = 1.04
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Grapheme clusters, joined where Unicode would part a Burmese vowel sign or a Kannada conjunct.
_CLUSTER = r"\X(?:(?=[\p{M}\p{Cf}])\X|(?<=[\p{ccc=Virama}\u200d])(?=[^\P{L}A-Za-z])\X)*"


class Block(NamedTuple):
    """Lines of text at one size, which may keep more room than they need."""

    lines: tuple[str, ...]
    size: float
    face: Face = "plain"
    least_width: float = 0
    least_height: float = 0

    @property
    def width(self) -> float:
        return max([self.least_width, *(text_width(line, self.size, self.face) for line in self.lines)])

    @property
    def height(self) -> float:
        return max(self.least_height, self.height_of_lines)

    @property
    def height_of_lines(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


def text_width(text: str, size: float, face: Face = "plain") -> float:
    ems = sum(map(_em, text))
    if face == "clear":
        ems += sum(_MORE_IF_CLEAR.get(letter, 0) for letter in unicodedata.normalize("NFD", text))
    return size * ems * (_WIDER_IN_A_TITLE if face == "title" else 1)


def fit_text(text: str, width: float, size: float, smallest: float, face: Face = "plain") -> Block:
    """Shrink `text` down to `smallest` to fit on a line; wrap it if that is not enough."""
    return _fit(text, clusters, partial(text_width, size=1, face=face), width, size, smallest)._replace(
        face=face
    )


def fit_in_fixed_room(text: str, width: float, size: float, smallest: float) -> Block:
    """Fit a title or caption. Its room decides how large a link's maze is drawn, so it may never change."""
    room = _fit(text, iter, _fixed_ems, width, size, smallest)
    if not may_be_wider(text):
        return room
    block = fit_text(text, width, min(size, room.height / LINE_HEIGHT), smallest)
    return (block if len(block.lines) <= len(room.lines) else room)._replace(
        least_width=room.size * max(map(_fixed_ems, room.lines), default=0), least_height=room.height
    )


def may_be_wider(text: str) -> bool:
    """Tell whether the text has letters for which `text_width` is no strict bound."""
    return not text.isascii() and any(letter > _LAST_MEASURED for letter in text)


def clusters(text: str) -> Iterable[str]:
    """Split text into what may not be parted: a letter with its marks, a conjunct, a compound emoji."""
    if text.isascii():
        return text
    import regex

    return regex.findall(_CLUSTER, text)


def is_invisible(letter: str) -> bool:
    """Tell whether a character needs no glyph, like joiners and direction marks."""
    if unicodedata.category(letter) == "Cf":
        return unicodedata.bidirectional(letter) not in ("AN", "AL") or letter == "\u061c"
    return bool(_VARIATION_SELECTOR.match(letter))


def _fit(
    text: str,
    pieces: Callable[[str], Iterable[str]],
    ems: Callable[[str], float],
    width: float,
    size: float,
    smallest: float,
) -> Block:
    if not text:
        return Block((), size)
    fitting = width / max(ems(text), 1)
    if fitting >= smallest:
        return Block((text,), min(size, fitting))
    lines, line = [], ""
    for piece in pieces(text):
        while line and ems(line + piece) > width / smallest:
            head, _, tail = line.rpartition(" ")
            lines.append(head or line)
            line = tail if head else ""
        line += piece
    return Block(tuple(each.strip() for each in (*lines, line) if each.strip()), smallest)


def _fixed_ems(text: str) -> float:
    return sum(map(_fixed_em, text))


@lru_cache(maxsize=1024)
def _em(letter: str) -> float:
    if letter <= _LAST_MEASURED or letter in _WIDE_ARABIC:
        return _fixed_em(letter)
    kind = unicodedata.category(letter)
    if kind == "Mn" or is_invisible(letter):
        return 0
    name = unicodedata.name(letter, "")
    ems = None if "LIGATURE" in name else _SCRIPT_EMS.get(name.partition(" ")[0])
    return min(ems[kind == "Mc"] if ems else _OTHER_EM, _fixed_em(letter))


@lru_cache(maxsize=1024)
def _fixed_em(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    base = unicodedata.normalize("NFD", letter)[0]
    # An accent can be wider than a narrow letter, and some stand beside theirs.
    return _EMS.get(letter) or (_EMS[base] + 0.14 if base in _EMS else _OTHER_EM)
