"""The sizes, and how many questions each has on its route. These numbers decide mazes, and never change."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from mazegen.base.parsers import Size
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

# In tenths of a millimetre, at 11 pt on A4 under a title and a name line. A maze never depends on a font.
_ROOM = 1850, 1750
_LETTER, _WIDE_LETTER, _LINE = 23, 41, 46
_WIDEST_ANSWER, _ROUND_AN_ANSWER, _ROUND_A_QUESTION = 230, 105, 50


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
    (columns, rows), questions = size, [row[0] for row in own.rows]
    answers = [cell for row in own.rows for cell in row[1:]]
    answer_room = max(_widest_word(answers), min(_widest(answers), _WIDEST_ANSWER))
    gap = answer_room + _ROUND_AN_ANSWER
    question_room = (_ROOM[0] - (columns - 1) * gap) // columns - _ROUND_A_QUESTION
    if len({*questions}) < SIZES[size].usual or question_room < _widest_word(questions):
        return False
    box = _height(questions, question_room) + 2 * _ROUND_A_QUESTION
    between = _height(answers, max(answer_room, (question_room + gap) // 2 - _ROUND_A_QUESTION))
    return rows * box + (rows - 1) * (between + _ROUND_AN_ANSWER) <= _ROOM[1]


def _height(texts: Iterable[str], room: int) -> int:
    """Lines that are broken at spaces stay about a fifth empty."""
    width = _widest(texts)
    return _LINE * (1 if width <= room else -(-5 * width // (4 * room)))


def _widest_word(texts: Iterable[str]) -> int:
    """Chinese and Japanese are broken anywhere."""
    spaced = ("".join(" " if _is_wide(each) else each for each in text) for text in texts)
    return max(_widest(word for text in spaced for word in text.split()), _WIDE_LETTER)


def _widest(texts: Iterable[str]) -> int:
    return max((sum(map(_advance, text)) for text in texts), default=0)


def _advance(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if character == " " or character.islower():
        return _LETTER if character <= "\u024f" else _LETTER + 3
    return _WIDE_LETTER if character >= "\u0530" else _LETTER + 5


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"
