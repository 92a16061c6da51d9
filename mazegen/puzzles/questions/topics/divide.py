"""Dividing without a remainder. Each is a multiplication read backwards."""

from collections.abc import Iterator, Sequence

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.multiply import table_fact
from mazegen.puzzles.questions.topics.numbers import digits_swapped, question

WIDEST = "888÷88", "888"
# One table alone must still give ten questions, and ten answers.
_WITH_CHOSEN_TABLES = ((1, 10), (1, 12), (3, 12), (6, 15), (13, 49))


def numbers(level: int, rng: Rng, tables: Sequence[int] = ()) -> tuple[int, int]:
    table, factor = table_fact(level, rng, tables, _WITH_CHOSEN_TABLES[level])
    return table * factor, table


def ask(a: int, b: int) -> Question:
    return question(f"{a}÷{b}", a // b, _mistakes(a, b))


def _mistakes(a: int, b: int) -> Iterator[tuple[int | None, Phrase]]:
    share = a // b
    yield share + 1, mistakes.STEP_TOO_FAR
    yield share - 1 or None, mistakes.STEP_SHORT
    if share > 12:
        yield a // 10 // b * 10 + a % 10 // b, phrase("dropped the remainder of the tens")
        yield share % 10 + share // 10, phrase("counted the tens as ones")
        yield digits_swapped(share), mistakes.SWAPPED_DIGITS
        return
    yield a - b if a <= 30 else None, mistakes.SUBTRACTED
    yield b, phrase("gave the number divided by")
    for divisor in (b - 1, b + 1):
        yield a // divisor if divisor > 1 and not a % divisor else None, phrase("used the table next to it")
