"""What bad input raises."""

from dataclasses import dataclass

from mazegen.base.i18n import Phrase, phrase


@dataclass(frozen=True)
class Problem:
    """What is wrong, and the options that it is about."""

    options: tuple[str, ...]
    message: Phrase

    def text(self, lang: str = "en") -> str:
        names = ", ".join(self.options)
        return f"{names}: {self.message.text(lang)}" if names else self.message.text(lang)


class MazeError(ValueError):
    """Bad input. The message names each option at fault and says what is allowed."""

    __module__ = "mazegen.errors"

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return " ".join(problem.text() for problem in self.problems)


def refusal(message: Phrase, *options: str) -> MazeError:
    return MazeError(Problem(options, message))


def refusal_at(line: int, column: int, problem: Phrase, *options: str) -> MazeError:
    """For a place in a file; both count from 1."""
    message = phrase(
        "Line %(line)s, column %(column)s: %(problem)s", line=line, column=column, problem=problem
    )
    return refusal(message, *options)


def refuse_any(*problems: Problem) -> None:
    if problems:
        raise MazeError(*problems)
