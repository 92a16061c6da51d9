"""The sizes, and how many questions each has on its route. These numbers decide mazes, and never change."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from mazegen.base.parsers import Size
from mazegen.puzzles.questions.own.meaning import meaning_of
from mazegen.puzzles.questions.own.question_list import QuestionList


class RouteLength(NamedTuple):
    usual: int
    most: int
    """A long secret may stretch the route to this."""


SIZES = {
    (3, 4): RouteLength(6, 7),
    (3, 5): RouteLength(7, 8),
    (4, 4): RouteLength(8, 9),
    (3, 6): RouteLength(9, 10),
    (4, 5): RouteLength(10, 12),
    (5, 4): RouteLength(10, 11),
    (4, 6): RouteLength(12, 14),
    (5, 5): RouteLength(12, 14),
    (5, 6): RouteLength(14, 17),
}
_BY_PREFERENCE = ((4, 5), (4, 4), (3, 6), (3, 5), (3, 4))
_FOR_A_LONG_SECRET = ((3, 4), (3, 5), (3, 6), (4, 5), (4, 6), (5, 6))
_FEWEST_QUESTIONS, _MOST_FEWER_FOR_A_SECRET = 5, 3

# In hundredths of an em, at 11 pt on A4 or Letter under a title and a name line. They follow the figure's
# layout, but are kept apart from it, since a maze never depends on a font or on a better drawing.
_ROOM = 4720, 4600
_LINE, _CORNER, _LOWEST_BOX = 120, 110, 345
_ROUND_A_QUESTION, _BESIDE_AN_ANSWER, _ABOVE_AND_BELOW_AN_ANSWER, _BETWEEN_ANSWERS = 60, 180, 140, 100
# A box is too crowded to be read at a glance with more lines, and a path is hard to follow.
_MOST_LINES_ASKED, _MOST_LINES_ANSWERED = 4, 2
_ADVANCES = {
    letter: advance
    for advance, letters in (
        (29, " !',.:;Iijlı"),
        (39, '"()-frt'),
        (79, "CDGHNOQRUw"),
        (95, "%MWmжмшщыюфЖМШЩЮ"),
    )
    for letter in letters
}
# By the first character of a block: Armenian, Arabic, Syriac, Devanagari, Bengali, Tamil, Thai, Tibetan, CJK.
_SCRIPTS = {
    0x530: 90,
    0x600: 60,
    0x700: 130,
    0x900: 82,
    0x980: 95,
    0xB80: 120,
    0xE00: 68,
    0xF00: 130,
    0x3000: 105,
}
# Chinese and Japanese count as words of two signs, and Thai is broken before a vowel that is written first.
_WORD = re.compile("[\u3040-\u9fff]{1,2}|[^ ][^ \u3040-\u9fffเ-ไ]*")
# With fewer different answers, only the smallest size is sure to find some for all its paths.
_ANSWERS_FOR_ANY_SIZE = 6


def questions_on_the_route(size: Size, letters: int) -> int:
    """A secret has a letter in each box, Finish included, unless that leaves too few questions."""
    usual = SIZES[size].usual
    return letters - 1 if letters > max(usual - _MOST_FEWER_FOR_A_SECRET, _FEWEST_QUESTIONS) else usual


def holds_the_secret(size: Size, letters: int) -> bool:
    return letters - 1 <= SIZES[size].most


def size_for(own: QuestionList | None, letters: int) -> Size:
    suited = (size for size in _BY_PREFERENCE if not own or _suits(size, own))
    size = next(suited, _BY_PREFERENCE[-1])
    return next(each for each in (size, *_FOR_A_LONG_SECRET) if holds_the_secret(each, letters))


def _suits(size: Size, own: QuestionList) -> bool:
    (columns, rows), questions = size, {row[0].lower(): _word_widths(row[0]) for row in own.rows}.values()
    texts = {cell for row in own.rows for cell in row[1:]}
    if (
        len(questions) < SIZES[size].usual
        or len({meaning_of(each).value for each in texts}) < _ANSWERS_FOR_ANY_SIZE
    ):
        return False
    answers = [*map(_word_widths, texts)]
    longest_word = max(map(max, answers))
    gap = longest_word + _BESIDE_AN_ANSWER
    box = (_ROOM[0] - (columns - 1) * gap) // columns
    inside, between_rows = box - _ROUND_A_QUESTION, (box + gap) // 2 - _BETWEEN_ANSWERS
    if inside < max(map(max, questions)) or between_rows < longest_word:
        return False
    asked, answered = _lines(questions, inside, _CORNER), _lines(answers, between_rows)
    beside = _lines(answers, longest_word)
    height = max(_LINE * max(asked, beside) + _ROUND_A_QUESTION, _LOWEST_BOX)
    needed = rows * height + (rows - 1) * (_LINE * answered + _ABOVE_AND_BELOW_AN_ANSWER)
    return needed <= _ROOM[1] and max(asked, beside) <= _MOST_LINES_ASKED and answered <= _MOST_LINES_ANSWERED


def _lines(texts: Iterable[list[int]], room: int, indent: int = 0) -> int:
    most = 0
    for words in texts:
        lines, used = 1, indent
        for word in words:
            if used + word > room:
                lines, used = lines + 1, 0
            used += word + _ADVANCES[" "]
        most = max(most, lines)
    return most


def _word_widths(text: str) -> list[int]:
    return [sum(map(_advance, word)) for word in _WORD.findall(text)]


def _advance(character: str) -> int:
    kind = unicodedata.category(character)
    if kind in ("Mn", "Cf"):
        return 0
    if character in _ADVANCES:
        return _ADVANCES[character]
    if scripts := [advance for first, advance in _SCRIPTS.items() if first <= ord(character)]:
        return scripts[-1] // 2 if kind == "Mc" else scripts[-1]
    return 72 if kind == "Lu" else 61 if character.isascii() else 63
