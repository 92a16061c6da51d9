"""What differs from pupil to pupil: her level, and her name as her maze."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mazegen.base.errors import MazeError, Problem
from mazegen.base.i18n import phrase
from mazegen.base.options import read_options
from mazegen.model.rules import conflicts
from mazegen.model.spec import LEVELS, Spec
from mazegen.packs.options import PackOptions
from mazegen.packs.pupils import first_name

_NO_HIDDEN_NAME = phrase(
    "At level 1 (beginner) a maze has too few wrong ways to hide a name. "
    "Give those pupils level 2, or use the name as the shape."
)


@dataclass(frozen=True)
class Roster:
    """With the pack's spec, count and order, this decides its mazes."""

    levels: str = ""
    each: int = 1
    own_name: str = "none"
    first_names: tuple[str, ...] = ()
    """They are here only where they decide the mazes."""
    lang: str = "en"
    """That of the names, since the Turkish capital of i has a dot."""

    def pack_spec(self, spec: Spec) -> Spec:
        """Only designed mazes have five levels, and are even without a long search."""
        needs_design = (self.levels or self.own_name != "none") and not spec.puzzle and not spec.scene
        return (
            replace(spec, algorithm="designed") if needs_design and spec.algorithm == Spec.algorithm else spec
        )

    def ordinary_spec(self, spec: Spec, number: int) -> Spec:
        return replace(spec, difficulty=LEVELS[int(self.levels[number - 1]) - 1]) if self.levels else spec

    @cached_property
    def _words(self) -> dict[int, Spec | None]:
        names = enumerate(self.first_names, 1)
        return {number: _word(name, self.own_name == "hidden", self.lang) for number, name in names if name}

    def name_spec(self, spec: Spec, number: int) -> Spec | None:
        """Give None if she has no name, or one that the alphabet cannot set."""
        if not (word := self._words.get(number)):
            return None
        algorithm = Spec.algorithm if word.reveal else "designed"
        level = self.ordinary_spec(spec, number).difficulty
        return replace(word, difficulty=level, seed=spec.seed, algorithm=algorithm)

    def spec_of(self, spec: Spec, number: int) -> Spec:
        return self.name_spec(spec, number) or self.ordinary_spec(spec, number)

    def conflicts(self, spec: Spec, count: int) -> Iterator[Problem]:
        """These are what a pupil's level or name adds to the conflicts of the pack's own options."""
        own = {self.spec_of(spec, number): None for number in range(1, count + 1)}
        named = {"difficulty": "pupil_levels" if self.levels else "difficulty", "reveal": "own_name"}
        for problem in filter(None, (next(conflicts(each), None) for each in own if each != spec)):
            names = (
                name if name == "reveal" and spec.reveal else named.get(name, name)
                for name in problem.options
            )
            is_for_beginners = self.own_name == "hidden" and problem.options == ("reveal", "difficulty")
            yield Problem(tuple(names)[::-1], _NO_HIDDEN_NAME if is_for_beginners else problem.message)
            return


ALL_ALIKE = Roster()


def roster_of(options: PackOptions, names: Sequence[str], lang: str = "en") -> Roster:
    roster = Roster(options.pupil_levels, options.each, options.own_name)
    if options.own_name == "none":
        return roster
    return replace(roster, first_names=tuple(map(first_name, names)), lang=lang)


def _word(name: str, is_hidden: bool, lang: str) -> Spec | None:
    from mazegen.words import word_values

    with suppress(MazeError):
        return read_options(Spec, word_values(name, hidden=is_hidden, lang=lang))
    return None
