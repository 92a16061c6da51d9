"""A question with its right and wrong answers, whether it comes from a topic or from the teacher."""

from typing import Any, NamedTuple


class Answer(NamedTuple):
    value: Any
    """It is equal for answers that mean the same, and it orders the answers of one sheet."""
    text: str
    mistake: str = ""
    """Its name in English, if it is a typical one."""


class Question(NamedTuple):
    text: str
    answer: Answer
    mistakes: tuple[Answer, ...]
    """These are the wrong answers that belong to this very question."""
    fillers: tuple[Answer, ...]
    """These do where the mistakes run out. The best come first."""
    also_right: frozenset[Any] = frozenset()

    def is_right(self, answer: Answer) -> bool:
        return bool(answer.value == self.answer.value) or answer.value in self.also_right
