"""A question or an answer as it is printed. Its lengths are ems from its middle, so it suits any size."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mazegen.base.i18n import decimal_mark, phrase
from mazegen.drawing.geometry import rectangles
from mazegen.drawing.ink import BLACK, Label, Path, Shape
from mazegen.drawing.lettering import clusters, text_width
from mazegen.grids.tiling import Point
from mazegen.puzzles.signs import with_signs_of

_THIN_SPACE = "\u2009"
_MEASURED_AS = str.maketrans(dict.fromkeys("+−×÷=", "0") | {_THIN_SPACE: " ", "’": "'", "%": "O"})
_SIGN_BETWEEN_NUMBERS = re.compile(r"(?<=[\dx)%])[+−×÷=]")
_FRACTION = re.compile(r"\(?(\d+)/(\d+)\)?")
# Chinese and Japanese may break after any character, but not before their punctuation.
# Thai has no spaces, but a vowel that is written first always begins a syllable.
_PIECE = re.compile(
    r"[\u3040-\u9fff][、。？！，）」ー]* ?|[^\s\u3040-\u9fff]+?(?:-(?=\w\w)| |$|(?=[\u3040-\u9fffเ-ไ]))"
)
# `text_width` is generous with other scripts, so their letters are measured as Latin ones that are as wide.
# An Arabic letter is narrower where it joins the next.
_JOINS_THE_NEXT = re.compile("[بتثنيئپیلفقكکگسشصض](?=[\u064b-\u0652]*[\u0622-\u064aپچژکگی])")
_JOINED_AS, _AS_LATIN = (
    {ord(letter): latin for latin, letters in table.items() for letter in letters}
    for table in (
        {"t": "بتثنيئپیل", "a": "فقكکگ", "m": "سشصض"},
        {"i": "اأإآ", "t": "رزژ،", "a": "ءؤوةدذعغم؟", "B": "جحخه", "m": "ك", "aa": "بتثفپکگ"}
        | {"C": "कङछजणफभ", "E": "घचथधमलशस", "e": "गटठडढतदनपबयरवषहइउएऐ", "I": "ािीोौเ", "k": "าะำแโใไงจรวธ"}
        | {"A": "กขคชซดตถทนบปผฝภมยลศษสหอฮ", "M": "ฌญฒณ"},
    )
)
_LINE, _DROP, _BAR = 1.2, 0.35, 0.06


class Text(NamedTuple):
    width: float
    height: float
    parts: tuple[tuple[str, float, float], ...]
    """Each has the middle of its baseline."""
    bars: tuple[tuple[float, float], ...] = ()
    """The left and right ends of the fractions' lines."""

    def draw(self, name: str, middle: Point, size: float, colour: str = BLACK) -> list[Shape]:
        x, y = middle
        shapes: list[Shape] = [
            Label(name, text, (x + dx * size, y + dy * size), size, fill=colour, face="clear")
            for text, dx, dy in self.parts
        ]
        bars = [(x + a * size, y - _BAR * size / 2, x + b * size, y + _BAR * size / 2) for a, b in self.bars]
        return [*shapes, Path("fraction-bars", rectangles(bars), fill=colour)] if bars else shapes


@lru_cache(maxsize=4096)
def in_a_line(text: str, lang: str) -> str:
    """Give a topic's text with the signs, spaces and decimal mark of a language."""

    def of(found: re.Match[str]) -> str:
        return phrase("%(percent)s%% of %(whole)s", percent=found[1], whole=found[2]).text(lang)

    text = re.sub(r"(\d+)%×(\d+)", of, text.replace("×(x", "(x"))
    text = _SIGN_BETWEEN_NUMBERS.sub(rf"{_THIN_SPACE}\g<0>{_THIN_SPACE}", text)
    text = _FRACTION.sub(r"\1/\2", text)
    return with_signs_of(lang, text.replace(".", _decimal_mark(lang)) if "." in text else text)


@lru_cache(maxsize=4096)
def arithmetic(text: str, lang: str) -> Text:
    """Fractions are stacked, and an increase or a decrease takes two lines."""
    if found := re.fullmatch(r"(\d+)([+−])(\d+%.*)", text):
        return _lines([f"{found[1]}{_THIN_SPACE}{found[2]}", in_a_line(found[3], lang)])
    if "/" not in text:
        return _lines([in_a_line(text, lang)])
    pieces = [piece.split("/") for piece in re.split(_THIN_SPACE, in_a_line(text, lang))]
    widths = [max(map(ems, piece)) + (0.16 if len(piece) > 1 else 0.6) for piece in pieces]
    parts, bars, left = list[tuple[str, float, float]](), [], -sum(widths) / 2
    for piece, width in zip(pieces, widths, strict=True):
        baselines = (-0.2, 0.92) if len(piece) > 1 else (_DROP,)
        parts += [(each, left + width / 2, y) for each, y in zip(piece, baselines, strict=True)]
        bars += [(left, left + width)] * (len(piece) > 1)
        left += width
    return Text(sum(widths), 2.1, tuple(parts), tuple(bars))


@lru_cache(maxsize=8192)
def words(text: str, room: float, indent: float = 0) -> Text:
    """Break her text into lines, the first shorter by `indent`. A word is broken only if it must be."""
    if ems(text) <= room - indent:
        return _lines([text], indent)
    lines = [""]
    for piece in _pieces(text, room):
        if ems((lines[-1] + piece).rstrip()) > room - (indent if len(lines) == 1 else 0):
            lines.append("")
        lines[-1] += piece
    return _lines([line.rstrip() for line in lines], indent)


def widest_word(text: str) -> float:
    return max(ems(piece.rstrip()) for piece in _PIECE.findall(text))


@lru_cache(maxsize=16384)
def ems(text: str) -> float:
    joined = _JOINS_THE_NEXT.sub(lambda found: found[0].translate(_JOINED_AS), text)
    return text_width(joined.translate(_AS_LATIN).translate(_MEASURED_AS), 1, "clear")


def _pieces(text: str, room: float) -> Iterator[str]:
    for piece in _PIECE.findall(text):
        yield from clusters(piece) if ems(piece.rstrip()) > room else [piece]


def _lines(lines: Sequence[str], indent: float = 0) -> Text:
    first = _DROP - (len(lines) - 1) * _LINE / 2
    parts = [(line, 0 if row else indent / 2, first + row * _LINE) for row, line in enumerate(lines) if line]
    return Text(max(ems(lines[0]) + indent, *map(ems, lines)), len(lines) * _LINE, tuple(parts))


_decimal_mark = cache(decimal_mark)
