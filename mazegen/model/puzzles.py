"""The kinds of puzzle. Each is a folder in `mazegen/puzzles/`, whose four parts are loaded when needed.

options  `OPTIONS`, `LESSONS` (the values that it adds to `lesson`, with their names) and `is_asked_for(spec)`
rules    `Rules`, a `PuzzleRules`
making   `make(spec, workshop)`, which gives the maze
figure   `PuzzleFigure`, a `Figure`
"""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mazegen.base.errors import Problem
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.options import Option
from mazegen.base.parsers import Size

if TYPE_CHECKING:
    from mazegen.model.maze import Maze
    from mazegen.model.spec import Spec

PUZZLES = (
    "questions",
    "lessons",
    "hidden",
)


class PuzzleRules:
    """What the options and packs of a puzzle keep to. A puzzle overrides what it needs."""

    only_even_packs = phrase("A lesson makes only even packs. Choose that order."), "lesson"
    """The refusal of any other order, and the option that it names."""
    has_walls = True
    """Without them a maze has no shape or corridors to speak of."""

    def conflicts(self, spec: "Spec") -> Iterable[Problem]:
        return ()

    def suited_size(self, spec: "Spec") -> Size | None:
        """Give what a blank size stands for. A `ShrinkingSize` may still give way to the paper."""
        return None

    def smaller_sizes(self, spec: "Spec") -> Iterable[Size]:
        """Give the sizes to try when the labels do not fit the paper, largest first."""
        return ()

    def unevenness(self, maze: "Maze", first: "Maze", taken: Sequence["Maze"]) -> int:
        """Say how badly a maze suits a pack that began with `first` and holds `taken`; 0 is well."""
        return 0


class ShrinkingSize(tuple[int, int]):
    """A size that was left blank, and that shrinks if the labels do not fit the paper."""


def puzzle_part(puzzle: str, part: str) -> Any:
    return import_module(f"mazegen.puzzles.{puzzle}.{part}")


_DECLARED = {puzzle: puzzle_part(puzzle, "options") for puzzle in PUZZLES}
PUZZLE_OPTIONS: list[Option] = [option for each in _DECLARED.values() for option in each.OPTIONS]
LESSONS: dict[str, Phrase] = {key: name for each in _DECLARED.values() for key, name in each.LESSONS.items()}
LESSON_OPTIONS = {
    lesson: tuple(each.name for each in PUZZLE_OPTIONS if lesson in each.only_with) for lesson in LESSONS
}


def puzzle_in(spec: "Spec") -> str | None:
    return next((puzzle for puzzle, each in _DECLARED.items() if each.is_asked_for(spec)), None)
