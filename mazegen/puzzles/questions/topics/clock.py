"""Telling the time, from whole hours to the minute. A value counts minutes, from 1:00 to 12:59."""

from collections.abc import Iterator

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics.numbers import between, question

WIDEST = "12:00", "88:88"
_MINUTES = (
    (0,),
    (0, 30, 30),
    (15, 45, 15, 45, 30),
    (5, 10, 20, 25, 35, 40, 50, 55),
    tuple(minute for minute in range(60) if minute % 5),
)


def numbers(level: int, rng: Rng) -> tuple[int, int]:
    return between(rng, 1, 12), rng.pick(_MINUTES[level])


def ask(hour: int, minute: int) -> Question:
    value = _time(hour, minute)

    def can_be_told_apart(other: int) -> bool:
        return abs(other - value) >= 4

    others = (_time(hour + hours, minute) - value for hours in (2, -2, 3, -3, 4, -4, 5, -5))
    misses = [*others, *(_time(hour, (minute + more) % 60) - value for more in (30, 15, 45))]
    return question(
        _written(value), value, _mistakes(hour, minute), misses, write=_written, allows=can_be_told_apart
    )


def _time(hour: int, minute: int) -> int:
    return ((hour - 1) % 12 + 1) * 60 + minute


def _written(value: int) -> str:
    return f"{value // 60}:{value % 60:02}"


def _mistakes(hour: int, minute: int) -> Iterator[tuple[int | None, Phrase]]:
    # Read as the long hand, the short one shows a minute for each twelve that have passed.
    swapped = hour % 12 * 5 + (minute // 12 if minute % 5 else 5 * (minute > 30))
    yield _time(minute // 5, swapped % 60), phrase("swapped the hands")
    yield _time(hour + 1, minute), phrase("read the next hour")
    yield _time(hour - 1, minute), phrase("read the hour before")
    if not minute:
        yield _time(12 - hour, 0), phrase("read the wrong side of the face")
        yield _time(12, 0), phrase("took the hour from the long hand")
        return
    yield _time(hour, 60 - minute), phrase("mixed up past and to")
    yield _time(hour, (minute + 2) // 5 or 12), phrase("took the number on the face for the minutes")
    if minute % 15:
        for other in (minute + 5, minute - 5):
            yield _time(hour, other) if 0 < other < 60 else None, phrase("miscounted by five minutes")
    elif minute == 30:
        yield _time(hour, 0), phrase("read only the short hand")
