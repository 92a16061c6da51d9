"""Adding, from sums within 10 to three digits with carrying."""

from collections.abc import Iterator

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import NEAR, between, digits_swapped, question

WIDEST = "888+888", "888"
# For each level: the ranges of the two numbers, and that of the sum.
_LEVELS = (
    ((1, 9), (1, 9), (3, 10)),
    ((3, 15), (2, 9), (11, 20)),
    ((13, 78), (13, 59), (31, 99)),
    ((113, 889), (15, 89), (131, 989)),
    ((125, 789), (125, 589), (300, 999)),
)
IN_COLUMNS = (10, -10, 2, -2, 20, -20, 1, -1, 11, -11)


def numbers(level: int, rng: Rng) -> tuple[int, int] | None:
    first, second, (least, most) = _LEVELS[level]
    a, b = between(rng, *first), between(rng, *second)
    carries_needed = (0, 0, 1, 1, 2)[level]
    return (a, b) if least <= a + b <= most and len(carries(a, b)) >= carries_needed else None


def ask(a: int, b: int) -> Question:
    if a + b <= 20:
        return question(f"{a}+{b}", a + b, _counting(a, b))
    return question(f"{a}+{b}", a + b, _in_columns(a, b), (*IN_COLUMNS, *NEAR))


def carries(a: int, b: int) -> list[int]:
    """List what is carried: 10 out of the ones, and 100 out of the tens."""
    return [place for place in (10, 100) if a % place + b % place >= place]


def _counting(a: int, b: int) -> Iterator[tuple[int | None, Phrase]]:
    total = a + b
    yield total - 1, mistakes.ONE_TOO_FEW
    yield total + 1, mistakes.ONE_TOO_MANY
    yield abs(a - b) or None, mistakes.SUBTRACTED
    if abs(a - b) <= 3:
        yield from ((2 * each, phrase("doubled one of the numbers")) for each in (a, b))
    if total > 10:
        yield total - 10, phrase("forgot the ten")
        yield digits_swapped(total), mistakes.SWAPPED_DIGITS


def _in_columns(a: int, b: int) -> Iterator[tuple[int | None, Phrase]]:
    total, carried = a + b, carries(a, b)
    for place in carried:
        yield total - place, mistakes.NO_CARRY
        yield total + place, mistakes.CARRIED_TWICE
    yield total - sum(carried), mistakes.NO_CARRY
    if total < 100:
        yield int(f"{a // 10 + b // 10}{a % 10 + b % 10}"), phrase("wrote the carry into the answer")
    elif 10 in carried:
        yield total + 90, phrase("carried into the wrong column")
    if a >= 100 > b and a + 10 * b < 1000:
        yield a + 10 * b, phrase("lined the numbers up on the left")
    yield a - b if a > b else None, mistakes.SUBTRACTED
    yield total - 1, mistakes.ONE_TOO_FEW
    yield total + 1, mistakes.ONE_TOO_MANY
