"""Decimals, from adding tenths to multiplying and dividing by them."""

from collections.abc import Iterator
from fractions import Fraction

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import NEAR, between, question
from mazegen.puzzles.questions.topics.subtract import smaller_from_larger

WIDEST = "8.88+8.88", "88.88"

_Mistakes = Iterator[tuple[Fraction | None, Phrase]]
_PLACES = 3
_TENTH = Fraction(1, 10)


def numbers(level: int, rng: Rng) -> tuple[Fraction, str, Fraction] | None:
    def decimal(least: int, most: int, places: int) -> Fraction:
        digits = between(rng, least, most)
        return Fraction(digits + (not digits % 10), 10**places)

    if level == 0:
        return decimal(1, 9, 1), "+", decimal(2, 9, 1)
    if level < 3:
        a, b = decimal(11, 59, 1), decimal(11, 39, 1) if level == 1 else decimal(11, 289, 2)
        sign = rng.pick("+−")
        return (max(a, b), sign, min(a, b)) if a != b else None
    if level == 3:
        if rng.below(2):
            return decimal(2, 39, 1), "×", Fraction(between(rng, 3, 9))
        return decimal(11, 99, 1), rng.pick("×÷"), Fraction(rng.pick((10, 100)))
    a, b = decimal(2, 15, 1), decimal(2, 9, 1)
    return (a, "×", b) if rng.below(2) else (b * between(rng, 3, 12), "÷", b)


def ask(a: Fraction, sign: str, b: Fraction) -> Question:
    value = {"+": a + b, "−": a - b, "×": a * b, "÷": a / b}[sign]
    found = _in_a_sum(a, sign, b, value) if sign in "+−" else _in_a_product(a, sign, b, value)
    unit = Fraction(1, 10 ** _places(value))
    return question(
        f"{_written(a)}{sign}{_written(b)}",
        value,
        found,
        (miss * unit for miss in NEAR),
        write=_written,
        allows=lambda each: each > 0 and not 10**_PLACES % each.denominator and _digits(each) < 10_000,
    )


def _written(value: Fraction) -> str:
    whole, part = divmod(value.numerator * 10**_PLACES // value.denominator, 10**_PLACES)
    return f"{whole}.{part:0{_PLACES}}".rstrip("0").rstrip(".")


def _places(value: Fraction) -> int:
    return len(_written(value).partition(".")[2])


def _digits(value: Fraction) -> int:
    return int(_written(value).replace(".", ""))


def _in_a_sum(a: Fraction, sign: str, b: Fraction, value: Fraction) -> _Mistakes:
    way, scale = 1 if sign == "+" else -1, 10 ** max(_places(a), _places(b))
    parts = [int(_written(each).partition(".")[2]) for each in (a, b)]
    if _places(a) != _places(b):
        yield Fraction(abs(_digits(a) + way * _digits(b)), scale), phrase("lined the digits up on the right")
    if way > 0:
        yield Fraction(f"{int(a) + int(b)}.{sum(parts)}"), phrase("added the decimals as whole numbers")
        if a % 1 + b % 1 >= 1:
            yield value - 1, mistakes.NO_CARRY
        yield abs(a - b), mistakes.SUBTRACTED
        yield value * 10 if a < 1 else None, phrase("left out the point")
    else:
        yield (
            Fraction(smaller_from_larger(int(a * scale), int(b * scale)), scale),
            mistakes.SMALLER_FROM_LARGER,
        )
        if a % 1 < b % 1:
            yield value + 1, mistakes.NOT_PAID_BACK
        yield a + b, mistakes.ADDED
    yield value + _TENTH, phrase("counted a tenth too many")
    yield value - _TENTH, phrase("counted a tenth too few")


def _in_a_product(a: Fraction, sign: str, b: Fraction, value: Fraction) -> _Mistakes:
    if b >= 10:
        yield (a / b, mistakes.DIVIDED) if sign == "×" else (a * b, mistakes.MULTIPLIED)
        yield a if sign == "×" else None, phrase("only wrote zeros at the end")
    elif sign == "÷":
        yield a * b, mistakes.MULTIPLIED
        yield value + 1, mistakes.STEP_TOO_FAR
        yield value - 1, mistakes.STEP_SHORT
    else:
        if b > 1:
            apart = Fraction(f"{int(a) * b}.{_digits(a % 1) * b}")
            yield apart, phrase("multiplied each side of the point apart")
        yield a + b, mistakes.ADDED
        yield value - b / 10, mistakes.STEP_SHORT
    yield value / 10, mistakes.POINT_LEFT
    yield value * 10, mistakes.POINT_RIGHT
