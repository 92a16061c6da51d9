"""What bad input raises."""

from dataclasses import dataclass

from mazegen.words import Phrase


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

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return " ".join(problem.text() for problem in self.problems)


def refusal(message: Phrase, *options: str) -> MazeError:
    return MazeError(Problem(options, message))
