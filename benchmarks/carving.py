"""Making and solving a hard maze."""

import random
from collections.abc import Iterator
from functools import partial

from mazelib import Maze as MazelibMaze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.solve.ShortestPath import ShortestPath

import mazegen
from benchmarks.measuring import Result, faster, no_slower, peak_bytes, side_by_side

_PEAK_MEMORY = """
import mazegen, tempfile
maze = mazegen.generate(size=1000, difficulty="hard", seed=1)
route = mazegen.solve(maze)
with tempfile.TemporaryDirectory() as folder:
    mazegen.save(maze, f"{folder}/maze.svg", solution=True)
"""


def ours(side: int, seed: int) -> mazegen.Maze:
    return mazegen.generate(size=side, difficulty="hard", seed=seed)


def mazelibs(side: int, _seed: int) -> object:
    return BacktrackingGenerator(side, side).generate()


def _ours_solved(side: int, seed: int) -> object:
    return mazegen.solve(ours(side, seed))


def _mazelibs_solved(seed: int) -> None:
    maze = MazelibMaze(seed)
    maze.generator, maze.solver = BacktrackingGenerator(40, 40), ShortestPath()
    maze.generate()
    maze.start, maze.end = (0, 1), (80, 79)  # Corner to corner, as ours.
    maze.solve()


def _bare_loop(side: int, seed: int) -> object:
    """A backtracker with nothing around it: one flat array with a rim, and the four neighbours spelt out."""
    stride, chance = side + 2, random.Random(seed).random
    came_from = [-1] * stride + ([-1] + [0] * side + [-1]) * side + [-1] * stride
    stack = [stride + 1]
    came_from[stride + 1] = -1
    while stack:
        cell, free = stack[-1], []
        if not came_from[cell - stride]:
            free.append(cell - stride)
        if not came_from[cell + 1]:
            free.append(cell + 1)
        if not came_from[cell + stride]:
            free.append(cell + stride)
        if not came_from[cell - 1]:
            free.append(cell - 1)
        if free:
            stack.append(free[int(chance() * len(free))])
            came_from[stack[-1]] = cell
        else:
            stack.pop()
    return came_from


def run() -> Iterator[Result]:
    for side, rounds, target in ((40, 31, 5), (100, 15, 8), (300, 3, 30)):
        times = side_by_side(partial(ours, side), partial(mazelibs, side), rounds)
        yield faster(f"carve {side}x{side}, beside mazelib", times, target)
    times = side_by_side(partial(_ours_solved, 40), _mazelibs_solved, rounds=15)
    yield faster("carve and solve 40x40, beside mazelib", times, 25)
    times = side_by_side(partial(ours, 300), partial(_bare_loop, 300), rounds=15)
    yield no_slower("carve 300x300, beside a bare loop", times, 1.5)
    times = side_by_side(
        partial(_ours_solved, 1000),
        lambda seed: [_ours_solved(100, 100 * seed + n) for n in range(100)],
        rounds=5,
    )
    yield no_slower("carve and solve 1000x1000, beside a hundred of 100x100", times, 2)
    megabytes = peak_bytes(_PEAK_MEMORY) / 1e6
    yield Result(
        "peak memory for 1000x1000, solved and saved as SVG",
        f"{megabytes:.0f} MB",
        "under 300",
        megabytes < 300,
    )
