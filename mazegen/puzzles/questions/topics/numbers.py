"""What the topics share: numbers as text, and a question made of a value and its typical mistakes."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TypeVar

from mazegen.base.i18n import Phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Answer, Question

Number = TypeVar("Number", int, Fraction)

MINUS = "−"
NEAR = (1, -1, 2, -2, 3, -3, 4, -4, 5, -5)


def between(rng: Rng, least: int, most: int) -> int:
    return least + rng.below(most - least + 1)


def written(value: int | Fraction) -> str:
    return str(value).replace("-", MINUS)


def after_a_sign(value: int) -> str:
    return f"({written(value)})" if value < 0 else str(value)


def divided(value: int, divisor: int) -> int | None:
    """Give None unless it comes out whole."""
    return value // divisor if divisor and not value % divisor else None


def digits_swapped(value: int) -> int | None:
    return int(str(value)[::-1]) if 10 < value < 100 and value % 10 else None


def question(
    text: str,
    value: Number,
    mistakes: Iterable[tuple[Number | None, Phrase]],
    misses: Iterable[Number | int] = NEAR,
    *,
    write: Callable[[Number], str] = written,
    allows: Callable[[Number], bool] = lambda value: 0 <= value < 1000,
) -> Question:
    """Of mistakes with one value, the first gives the name. `misses` are added to the value, for fillers."""
    found = {value: Answer(value, write(value))}
    for wrong, name in mistakes:
        if wrong is not None and wrong not in found and allows(wrong):
            found[wrong] = Answer(wrong, write(wrong), name.template)
    answer, *named = found.values()
    near = dict.fromkeys(value + miss for miss in misses)
    fillers = (Answer(each, write(each)) for each in near if each not in found and allows(each))
    return Question(text, answer, tuple(named), tuple(fillers))
