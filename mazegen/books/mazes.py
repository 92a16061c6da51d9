"""A book's mazes, each made when it is first asked for, so that a preview needs only a few."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mazegen.making.build import build
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec
from mazegen.packs.candidate import identity, sheet_seeds

_MOST_TRIES = 200


class Mazes:
    def __init__(self, seed: str, specs: Sequence[Spec]) -> None:
        self._seed, self._specs = seed, specs
        self._made: dict[int, Maze] = {}

    def numbered(self, number: int) -> Maze:
        """From 1."""
        if number not in self._made:
            self._made[number] = self._unlike_those_before(number)
        return self._made[number]

    def _unlike_those_before(self, number: int) -> Maze:
        spec = self._specs[number - 1]
        # At the other levels' sizes there are so many mazes that two seeds do not give the same one.
        is_small = spec.difficulty == "beginner"
        alike = [each for each in range(1, number) if is_small and self._specs[each - 1] == spec]
        taken = {identity(self.numbered(each)) for each in alike}
        for seed in islice(sheet_seeds(Spec(seed=self._seed), f"book {number}"), _MOST_TRIES):
            # The number is part of the seed, so that no two puzzles share one.
            maze = build(replace(spec, seed=f"{seed}{number:03}"))
            if identity(maze) not in taken:
                break
        return maze
