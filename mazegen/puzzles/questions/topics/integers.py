"""Negative numbers, from counting past zero to two steps with brackets."""

from collections.abc import Iterator

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import after_a_sign, between, question, written

WIDEST = "−88−8×(−8)", "−888"

_Mistakes = Iterator[tuple[int | None, Phrase]]


def numbers(level: int, rng: Rng) -> tuple[int, str, int, int] | None:
    """The last is a further factor for the second number, or 1."""

    def signed(least: int, most: int) -> int:
        return between(rng, least, most) * rng.pick((1, -1))

    if level < 2:
        most = (9, 25)[level]
        a, sign, b = signed(1 + 3 * level, most), rng.pick("+−"), between(rng, 2 + 4 * level, most)
        result = a + b if sign == "+" else a - b
        return (a, sign, b, 1) if min(a, result) < 0 and result and (level or result > -10) else None
    if level == 2:
        return signed(2, 15), rng.pick("+−−"), -between(rng, 2, 15), 1
    if level == 3:
        a, sign, b = signed(2, 10), rng.pick("××÷"), signed(2, 9)
        return (a * b if sign == "÷" else a, sign, b, 1) if min(a, b) < 0 else None
    return signed(2, 20), rng.pick("+−"), between(rng, 2, 6), -between(rng, 2, 9)


def ask(a: int, sign: str, b: int, factor: int) -> Question:
    text = f"{written(a)}{sign}{after_a_sign(b)}" + (f"×{after_a_sign(factor)}" if factor != 1 else "")
    if sign in "×÷":
        value = a * b if sign == "×" else a // b
        found = _in_a_product(a, sign, b, value)
    else:
        way = 1 if sign == "+" else -1
        value = a + way * b * factor
        found = _in_a_sum(a, way, b, factor)
    return question(text, value, found, allows=lambda _: True)


def _in_a_sum(a: int, way: int, b: int, factor: int) -> _Mistakes:
    step = way * b * factor
    value = a + step
    if factor != 1:
        yield (a + way * b) * factor, mistakes.LEFT_TO_RIGHT
        yield a + way * b + factor, phrase("took × for +")
    if b * factor > 0:
        yield a - step, phrase("went the wrong way on the number line")
    else:
        yield a - step, phrase("took two minuses for one") if way < 0 else phrase("missed the second minus")
    yield -value, mistakes.LOST_SIGN
    if a < 0:
        yield -a + step, phrase("missed the first minus")
    if a * value < 0 and factor == 1:
        yield value - value // abs(value), phrase("counted zero twice")


def _in_a_product(a: int, sign: str, b: int, value: int) -> _Mistakes:
    yield -value, mistakes.LOST_SIGN
    step = (abs(b) if sign == "×" else 1) * (1 if value > 0 else -1)
    yield value + step, mistakes.STEP_TOO_FAR
    yield value - step, mistakes.STEP_SHORT
    yield (a + b, mistakes.ADDED) if sign == "×" else (a - b, mistakes.SUBTRACTED)
    # Else the answer would be in every pair that differs only in its sign.
    for wrong in (value + step, value - step):
        yield -wrong, phrase("got the sign and the table wrong")
