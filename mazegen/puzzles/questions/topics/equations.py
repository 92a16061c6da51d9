"""Linear equations with whole solutions, from x+3=7 to x on both sides."""

from collections.abc import Iterator

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import between, divided, question, written

WIDEST = "8x−88=8x−88", "888"

_Mistakes = Iterator[tuple[int | None, Phrase]]
_KEPT_SIGN = phrase("moved a term across with its sign kept")
_NOT_DIVIDED = phrase("forgot to divide")
_COPIED = phrase("gave the right-hand side")
_TAKEN_AWAY = phrase("subtracted instead of dividing")
_DIVIDED_ONE = phrase("divided only one term")


def numbers(level: int, rng: Rng) -> tuple[str, int, int, int, int] | None:
    """Give a form, the solution, and `a`, `b` and `c` as in `ax+b=cx+…`."""
    way, a = rng.pick((1, -1)), between(rng, 2, 6)
    if level == 0:
        x, b = between(rng, 3, 15), way * between(rng, 2, 9)
        return ("plain", x, 1, b, 0) if 0 < x + b <= 20 else None
    if level == 1:
        x, a = between(rng, 2, 10), between(rng, 2, 9)
        return ("plain", x, a, 0, 0) if rng.below(3) else ("divided", x * a, a, 0, 0)
    if level == 2:
        # With a multiple of `a`, the typical mistakes come out whole too.
        x, b = between(rng, 2, 12), way * a * between(rng, 1, 4)
        return ("plain", x, a, b, 0) if a * x + b > 0 else None
    x = between(rng, 2, 9) * rng.pick((1, 1, -1))
    if level == 3:
        b = way * between(rng, 1, 6)
        return ("bracket", x, a, b, 0) if x + b else None
    c, left = between(rng, 1, 4), between(rng, 2, 4)
    b = way * left * between(rng, 1, 3)
    return ("plain", x, left + c, b, c) if 0 < abs(left * x + b) < 40 else None


def ask(form: str, x: int, a: int, b: int, c: int) -> Question:
    if form == "divided":
        text, found = f"x÷{a}={x // a}", _with_division(x // a, a)
    elif form == "bracket":
        text, found = f"{a}×(x{_term(b)})={written(a * (x + b))}", _with_a_bracket(x, a, b)
    else:
        right = (a - c) * x + b
        text = f"{_times_x(a)}{_term(b)}=" + (f"{_times_x(c)}{_term(right)}" if c else written(right))
        found = _plain(x, a, b, c)
    least = -99 if form == "bracket" or c else 1
    return question(text, x, found, allows=lambda each: least <= each < 1000)


def _times_x(factor: int) -> str:
    return "x" if factor == 1 else f"{factor}x"


def _term(value: int) -> str:
    return f"+{value}" if value > 0 else written(value) if value else ""


def _plain(x: int, a: int, b: int, c: int) -> _Mistakes:
    factor = a - c
    right = factor * x + b
    yield divided(right + b, factor), _KEPT_SIGN
    if c:
        yield divided(right - b, a + c), _KEPT_SIGN
        yield divided(right - b, a), phrase("left out the x on the right")
        yield -x, mistakes.LOST_SIGN
    if factor > 1:
        yield right - b, _NOT_DIVIDED
        yield right - b - factor, _TAKEN_AWAY
    if factor > 1 and b:
        yield right // factor - b, _DIVIDED_ONE
        yield right // factor, phrase("left out a term")
    elif b:
        yield right, _COPIED
        yield x + 1, mistakes.ONE_TOO_MANY
        yield x - 1, mistakes.ONE_TOO_FEW
    else:
        yield right * a if right < 30 else None, mistakes.MULTIPLIED
        yield x + 1, mistakes.STEP_TOO_FAR
        yield x - 1, mistakes.STEP_SHORT


def _with_division(right: int, a: int) -> _Mistakes:
    yield divided(right, a), mistakes.DIVIDED
    yield right + a, mistakes.ADDED
    yield right, _COPIED
    yield (right + 1) * a, mistakes.STEP_TOO_FAR
    yield (right - 1) * a, mistakes.STEP_SHORT


def _with_a_bracket(x: int, a: int, b: int) -> _Mistakes:
    right = a * (x + b)
    yield x + 2 * b, _KEPT_SIGN
    yield divided(right - b, a), phrase("multiplied only the x in the bracket")
    yield right - a * b, _NOT_DIVIDED
    yield x + b, phrase("left out a term")
    yield right - a - b, _TAKEN_AWAY
    yield -x, mistakes.LOST_SIGN
