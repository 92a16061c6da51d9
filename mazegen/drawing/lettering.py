"""Fitting text into a width without a font at hand.

An SVG is set in whatever sans-serif font its reader has, so widths here are upper bounds for
Roboto, Arial and Helvetica. The formats squeeze the rare line that another font makes wider.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mazegen.drawing.ink import Face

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
_LAST_MEASURED = "\u04ff"  # The end of Cyrillic.
# What a letter takes more in the clear face, Noto Sans.
_MORE_IF_CLEAR = {
    letter: em
    for em, letters in ((0.05, '"&I[]bdghnopqruΙαδηθμορυχФбинопрч'), (0.27, "|Ш"))
    for letter in letters
}
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_JOINER = "\u200d"
_VIRAMA = 9


class Block(NamedTuple):
    """Lines of text at one size."""

    lines: tuple[str, ...]
    size: float
    face: Face = "plain"

    @property
    def width(self) -> float:
        return max((text_width(line, self.size, self.face) for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


def text_width(text: str, size: float, face: Face = "plain") -> float:
    ems = sum(map(_em, text))
    if face == "clear":
        ems += sum(_MORE_IF_CLEAR.get(letter, 0) for letter in unicodedata.normalize("NFD", text))
    return size * ems


def fit_text(text: str, width: float, size: float, smallest: float, face: Face = "plain") -> Block:
    """Shrink `text` down to `smallest` to fit on a line; wrap it if that is not enough."""
    if not text:
        return Block((), size, face)
    fitting = width / max(text_width(text, 1, face), 1)
    if fitting >= smallest:
        return Block((text,), min(size, fitting), face)
    return Block(tuple(_wrap(text, width / smallest, face)), smallest, face)


def may_be_wider(text: str) -> bool:
    """Whether it has letters for which `text_width` is only a generous guess."""
    return not text.isascii() and any(letter > _LAST_MEASURED for letter in text)


def clusters(text: str) -> Iterator[str]:
    """What may not be parted: a letter with its marks, a conjunct, an emoji made of several."""
    cluster = ""
    for letter in text:
        if cluster and not _belongs_to(cluster, letter):
            yield cluster
            cluster = ""
        cluster += letter
    if cluster:
        yield cluster


def is_invisible(letter: str) -> bool:
    """Joiners, direction marks and the like, which need no glyph."""
    if unicodedata.category(letter) == "Cf":
        return unicodedata.bidirectional(letter) not in ("AN", "AL") or letter == "\u061c"
    return bool(_VARIATION_SELECTOR.match(letter))


def _belongs_to(cluster: str, letter: str) -> bool:
    if letter.isascii():
        return False
    return bool(
        unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
        or cluster[-1] == _JOINER
        or (unicodedata.combining(cluster[-1]) == _VIRAMA and letter.isalpha())
        or _SKIN_TONE.match(letter)
        or _FLAG.fullmatch(cluster + letter)
    )


def _wrap(text: str, ems: float, face: Face) -> list[str]:
    lines, line = [], ""
    for cluster in clusters(text):
        # Only its first character counts: the others add little ink, and must not cost a line.
        while line and text_width(line + cluster[0], 1, face) > ems:
            head, _, tail = line.rpartition(" ")
            lines.append(head or line)
            line = tail if head else ""
        line += cluster
    return [each.strip() for each in (*lines, line) if each.strip()]


@lru_cache(maxsize=1024)
def _em(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    base = unicodedata.normalize("NFD", letter)[0]
    # An accent can be wider than a narrow letter, and some stand beside theirs.
    return _EMS.get(letter) or (_EMS[base] + 0.14 if base in _EMS else _OTHER_EM)
