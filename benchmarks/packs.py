"""How fast a class pack is made, and how even it is."""

import statistics
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from app import create_app
from benchmarks.carving import mazelibs
from benchmarks.measuring import Result, no_slower, side_by_side

_PACKS = 12
# The tests' pencil shares no code and no dice with the one that chooses.
_judge: Any = import_module("tests.support.pencil")


def speed() -> Iterator[Result]:
    client = create_app().test_client()
    times = side_by_side(
        lambda seed: client.get(f"/pack.pdf?count=30&seed={seed}").data,
        lambda seed: [mazelibs(20, seed) for _ in range(300)],
        rounds=11,
    )
    yield no_slower("a pack of 30 with keys as PDF, beside mazelib carving 300", times, 1)


def evenness() -> Iterator[Result]:
    client = create_app().test_client()
    measures: list[tuple[str, Callable[[list[Any]], float], float]] = [
        ("routes", lambda mazes: _range([len(maze["solution"]) for maze in mazes]), 1.15),
        ("turns", lambda mazes: _range(list(map(_judge.turns, mazes))), 1.3),
        ("work", _work_spread, 1.5),
    ]
    for level in ("easy", "medium", "hard"):
        packs = [
            client.get(f"/pack.json?count=30&difficulty={level}&seed={seed}").get_json()["mazes"]
            for seed in range(_PACKS)
        ]
        for name, measure, most in measures:
            ratios = [measure(mazes) for mazes in packs]
            measured = f"median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}"
            if name == "work":
                plain = [
                    client.get(f"/maze.json?difficulty={level}&seed={seed}").get_json() for seed in range(150)
                ]
                measured += f" (unselected {_work_spread(plain):.2f})"
            yield Result(
                f"{name} in {_PACKS} {level} packs", measured, f"at most {most}", max(ratios) <= most
            )


def _range(values: list[int]) -> float:
    return max(values) / min(values)


def _work_spread(mazes: list[Any]) -> float:
    return float(_judge.spread([_judge.work(maze) for maze in mazes]))
