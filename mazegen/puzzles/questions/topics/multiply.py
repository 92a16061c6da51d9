"""Multiplying, from the first tables to two digits by one."""

from collections.abc import Iterator, Sequence

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import between, digits_swapped, question

WIDEST = "88×88", "888"
# For each level: the tables, and the range of the other factor.
_LEVELS = (
    ((2, 5, 10), (2, 10)),
    ((2, 3, 4, 5, 10), (3, 10)),
    ((4, 6, 7, 8, 9), (3, 9)),
    ((6, 7, 8, 9, 11, 12), (6, 12)),
    ((3, 4, 6, 7, 8, 9), (13, 49)),
)
# One table alone must still give ten questions. The first level has them by turning some round.
_WITH_CHOSEN_TABLES = ((1, 6), (1, 10), (2, 12), (6, 15), (13, 49))


def table_fact(level: int, rng: Rng, tables: Sequence[int], with_chosen: tuple[int, int]) -> tuple[int, int]:
    """Give a table and a factor. `with_chosen` is the factor's range if she has chosen the tables."""
    usual, factors = _LEVELS[level]
    return rng.pick(tables or usual), between(rng, *(with_chosen if tables else factors))


def numbers(level: int, rng: Rng, tables: Sequence[int] = ()) -> tuple[int, int]:
    table, factor = table_fact(level, rng, tables, _WITH_CHOSEN_TABLES[level])
    is_turned = factor > 15 or (rng.below(2) and not (tables and level))
    return (factor, table) if is_turned or level == len(_LEVELS) - 1 else (table, factor)


def ask(a: int, b: int) -> Question:
    return question(f"{a}×{b}", a * b, _mistakes(a, b), (2, -2, 1, -1, 4, -4, 3, -3, 10, -10))


def _mistakes(a: int, b: int) -> Iterator[tuple[int | None, Phrase]]:
    product, small, large = a * b, min(a, b), max(a, b)
    if large > 12:
        tens, ones = divmod(large, 10)
        carry, last = divmod(ones * small, 10)
        yield product - 10 * carry, mistakes.NO_CARRY
        yield 10 * tens * small + ones, phrase("multiplied only the tens")
        yield 10 * tens + ones * small, phrase("multiplied only the ones")
        yield 10 * (tens + carry) * small + last, phrase("added the carry before multiplying")
        yield product + 10 * carry, mistakes.CARRIED_TWICE
    for step in dict.fromkeys([small] if large > 12 else [a, b]):
        yield product + step, mistakes.STEP_TOO_FAR
        yield product - step, mistakes.STEP_SHORT
    if large <= 12:
        yield a + b if product <= 30 else None, mistakes.ADDED
        yield digits_swapped(product) if small > 5 else None, mistakes.SWAPPED_DIGITS
