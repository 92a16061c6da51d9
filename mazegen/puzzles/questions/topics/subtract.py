"""Subtracting, from within 10 to three digits with borrowing. Each is an addition read backwards."""

from collections.abc import Iterator
from itertools import zip_longest

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import add, mistakes
from mazegen.puzzles.questions.topics.numbers import NEAR, question

WIDEST = "888−888", "888"


def numbers(level: int, rng: Rng) -> tuple[int, int] | None:
    parts = add.numbers(level, rng)
    return parts and (sum(parts), parts[1])


def ask(a: int, b: int) -> Question:
    if a <= 20:
        return question(f"{a}−{b}", a - b, _counting(a, b))
    return question(f"{a}−{b}", a - b, _in_columns(a, b), (*add.IN_COLUMNS, *NEAR))


def smaller_from_larger(a: int, b: int) -> int:
    return int("".join(str(abs(top - bottom)) for top, bottom in _columns(a, b)))


def _columns(a: int, b: int) -> list[tuple[int, int]]:
    return [*zip_longest(map(int, str(a)[::-1]), map(int, str(b)[::-1]), fillvalue=0)][::-1]


def _counting(a: int, b: int) -> Iterator[tuple[int | None, Phrase]]:
    yield a - b + 1, phrase("counted back one too few")
    yield a - b - 1, phrase("counted back one too many")
    yield a + b, mistakes.ADDED
    if a > 10:
        yield smaller_from_larger(a, b), mistakes.SMALLER_FROM_LARGER
        yield 10 - b, phrase("took it from ten and forgot the rest")
    yield b, phrase("gave the number taken away")


def _in_columns(a: int, b: int) -> Iterator[tuple[int | None, Phrase]]:
    left = a - b
    yield smaller_from_larger(a, b), mistakes.SMALLER_FROM_LARGER
    for place in add.carries(left, b):
        yield left + place, mistakes.NOT_PAID_BACK
        yield left - place, phrase("took two off when borrowing")
    with_zeros = int("".join(str(max(top - bottom, 0)) for top, bottom in _columns(a, b)))
    yield with_zeros, phrase("wrote 0 where the top digit is smaller")
    yield left - 2 * (a % 10), phrase("took away the ones of both numbers")
    yield a + b, mistakes.ADDED
    yield left - 1, phrase("counted back one too many")
