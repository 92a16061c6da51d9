"""Percentages, from a half and a tenth to an increase or a decrease. Every answer is whole."""

from collections.abc import Iterator

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import between, divided, question

WIDEST = "888+88%×888", "888"
# For each level: the percentages, and the step and the largest of the amounts.
_LEVELS = (
    ((10, 50), 10, 200),
    ((20, 25, 50, 75), 20, 240),
    ((5, 20, 30, 40, 60, 70, 80, 90), 10, 300),
    ((2, 4, 8, 12, 15, 35, 45, 65, 85), 10, 600),
    ((5, 10, 15, 20, 25, 30, 40), 20, 400),
)


def numbers(level: int, rng: Rng) -> tuple[str, int, int] | None:
    """The sign is that of an increase or a decrease, or empty."""
    percentages, step, most = _LEVELS[level]
    percent, whole = rng.pick(percentages), step * between(rng, 2, most // step)
    sign = rng.pick("+−") if level == len(_LEVELS) - 1 else ""
    return (sign, percent, whole) if whole != 100 and not percent * whole % 100 else None


def ask(sign: str, percent: int, whole: int) -> Question:
    part, way = percent * whole // 100, -1 if sign == "−" else 1
    step = 10 if not part % 10 else 5 if not part % 5 else 2
    misses = [each * step for each in (1, -1, 2, -2, 3, -3)] + [1, -1, 3]
    if sign:
        text, value, found = (
            f"{whole}{sign}{percent}%×{whole}",
            whole + way * part,
            _change(way, percent, whole),
        )
    else:
        text, value, found = f"{percent}%×{whole}", part, _share(percent, whole)
    return question(text, value, found, misses, allows=lambda each: 0 < each < 1000)


def _share(percent: int, whole: int) -> Iterator[tuple[int | None, Phrase]]:
    part = percent * whole // 100
    yield whole - part, phrase("gave what is left")
    yield divided(whole, percent), phrase("divided by the percentage")
    yield whole - percent, phrase("took the percentage away as a number")
    yield whole // 10, phrase("stopped at one tenth")
    yield divided(part, 10), mistakes.POINT_LEFT
    yield part * 10 if part < 50 else None, mistakes.POINT_RIGHT
    yield percent, phrase("gave the percentage itself")


def _change(way: int, percent: int, whole: int) -> Iterator[tuple[int | None, Phrase]]:
    part = percent * whole // 100
    yield part, phrase("gave only the change")
    yield whole - way * part, mistakes.SUBTRACTED if way > 0 else mistakes.ADDED
    yield whole + way * percent, phrase("used the percentage as a plain number")
    yield whole + way * whole // 10, phrase("stopped at one tenth")
    if share := divided(whole, percent):
        yield whole + way * share, phrase("divided by the percentage")
