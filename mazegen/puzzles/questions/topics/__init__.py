"""The topics, a module each. Mazes are made from these questions, so their order and chance never change.

numbers(level, rng)  draws what a question of level 0 to 4 is made of, or None if that does not suit
ask(*numbers)        gives the question
WIDEST               a question and an answer that need as much room as any, so that all levels look alike
"""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any

from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question

# Enough to find each question of a topic that has only ten or twelve.
_DRAWS = 400


def topic_module(topic: str) -> Any:
    return import_module(f"{__name__}.{topic}")


def draw_questions(topic: str, tables: Sequence[int], level: int, count: int, rng: Rng) -> list[Question]:
    """Give `count` different questions, or all that there are."""
    module = topic_module(topic)
    numbers = partial(module.numbers, tables=tables) if tables else module.numbers
    found: dict[tuple[object, ...], None] = {}
    for _ in range(_DRAWS):
        if drawn := numbers(level, rng):
            found[drawn] = None
            if len(found) == count:
                break
    return [module.ask(*each) for each in found]
