"""Fractions, from adding with one denominator to multiplying and dividing."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, lcm

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Answer, Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import NEAR, between

WIDEST = "88/88+88/88", "888/888"

_Mistakes = Iterator[tuple[int, int, Phrase]]
_ADDED_BOTTOMS = phrase("added the denominators")
_UPSIDE_DOWN = phrase("wrote the answer upside down")


def numbers(level: int, rng: Rng) -> tuple[int, int, str, int, int] | None:
    """`a/b`, a sign, and `c/d`."""
    if level < 2:
        b = d = between(rng, *((4, 9), (7, 15))[level])
    elif level == 2:
        b = between(rng, 2, 6)
        b, d = rng.shuffled([b, b * between(rng, 2, 12 // b)])
    else:
        b, d = between(rng, 2, 7), between(rng, 3, 9)
    a, sign, c = (
        between(rng, 1, b - 1),
        rng.pick(("+", "+−", "+−", "+−", "×÷")[level]),
        between(rng, 1, d - 1),
    )
    if level >= 2 and (gcd(a, b) > 1 or gcd(c, d) > 1 or b == d or (level == 3 and lcm(b, d) in (b, d))):
        return None
    top, bottom = _result(a, b, sign, c, d)
    return (a, b, sign, c, d) if top > 0 and top % bottom and (level > 2 or top < bottom) else None


def ask(a: int, b: int, sign: str, c: int, d: int) -> Question:
    """With one denominator, answers stand as a beginner writes them. All others are in lowest terms."""
    top, bottom = _result(a, b, sign, c, d)
    named = _in_a_product(a, b, sign, c, d) if sign in "×÷" else _in_a_sum(a, b, sign, c, d)
    mistakes = ((over, under, name.template) for over, under, name in named)
    near = ((top + miss, bottom, "") for miss in NEAR)
    found: dict[Fraction, Answer] = {}
    for over, under, name in ((top, bottom, ""), *mistakes, *near):
        if over > 0 < under and (value := Fraction(over, under)) not in found:
            found[value] = Answer(value, f"{over}/{under}" if b == d else str(value), name)
    answer, *wrong = found.values()
    # The brackets keep ÷ and / apart for a program. On paper they are left out.
    text = f"{a}/{b}÷({c}/{d})" if sign == "÷" else f"{a}/{b}{sign}{c}/{d}"
    return Question(
        text, answer, tuple(each for each in wrong if each.mistake), tuple(e for e in wrong if not e.mistake)
    )


def _result(a: int, b: int, sign: str, c: int, d: int) -> tuple[int, int]:
    if sign in "×÷":
        return (a * c, b * d) if sign == "×" else (a * d, b * c)
    common = lcm(b, d)
    return a * common // b + (1 if sign == "+" else -1) * c * common // d, common


def _in_a_sum(a: int, b: int, sign: str, c: int, d: int) -> _Mistakes:
    way, common = 1 if sign == "+" else -1, lcm(b, d)
    tops, (top, _) = abs(a + way * c), _result(a, b, sign, c, d)
    yield tops, abs(b + way * d), _ADDED_BOTTOMS if way > 0 else phrase("subtracted the denominators")
    other_top, _ = _result(a, b, "−" if way > 0 else "+", c, d)
    yield abs(other_top), common, mistakes.SUBTRACTED if way > 0 else mistakes.ADDED
    if b == d:
        yield a * c, b, phrase("multiplied the numerators")
        yield b, top, _UPSIDE_DOWN
        yield tops, b + d, _ADDED_BOTTOMS
        yield top + 1, b, mistakes.ONE_TOO_MANY
        yield top - 1, b, mistakes.ONE_TOO_FEW
        return
    yield tops, common, phrase("changed the denominators but not the numerators")
    yield tops, min(b, d), phrase("kept one of the denominators")
    yield tops, max(b, d), phrase("kept one of the denominators")
    yield a + common - b + way * (c + common - d), common, phrase("added to top and bottom to expand")


def _in_a_product(a: int, b: int, sign: str, c: int, d: int) -> _Mistakes:
    if sign == "×":
        yield a * d, b * c, phrase("multiplied crosswise")
        yield a * c, b + d, _ADDED_BOTTOMS
        yield a + c, b * d, phrase("added the numerators")
        yield a * d + c * b, b * d, mistakes.ADDED
        yield a * c, max(b, d), phrase("kept one of the denominators")
    else:
        yield a * c, b * d, mistakes.MULTIPLIED
        yield b * c, a * d, phrase("turned the wrong fraction over")
        yield b * d, a * c, phrase("turned both fractions over")
        yield a + d, b + c, phrase("turned it over and then added")
