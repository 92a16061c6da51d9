"""Making a hard maze."""

from collections.abc import Iterator
from functools import partial

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

import mazegen
from benchmarks.measuring import Result, faster, side_by_side


def ours(side: int, seed: int) -> mazegen.Maze:
    return mazegen.generate(size=side, difficulty="hard", seed=seed)


def mazelibs(side: int, _seed: int) -> object:
    return BacktrackingGenerator(side, side).generate()


def run() -> Iterator[Result]:
    for side, rounds, target in ((40, 31, 5), (100, 15, 8)):
        times = side_by_side(partial(ours, side), partial(mazelibs, side), rounds)
        yield faster(f"carve {side}x{side}, beside mazelib", times, target)
