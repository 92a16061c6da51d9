"""Ways to solve a maze, a file each. Every one ends on every maze, and logs its steps for a replay."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from mazegen.base import parsers
from mazegen.base.errors import MazeError, refusal
from mazegen.model.maze import Maze
from mazegen.model.shortest_route import shortest_route
from mazegen.model.solution import as_the_lesson_allows
from mazegen.solvers import a_star, breadth_first, dead_end_filling, depth_first, tremaux, wall_follower
from mazegen.solvers.search import Log

SOLVERS: dict[str, Callable[[Maze, Log], list[int]]] = {
    "breadth-first": breadth_first.solve,
    "depth-first": depth_first.solve,
    "a-star": a_star.solve,
    "wall-follower": wall_follower.solve,
    "tremaux": tremaux.solve,
    "dead-end-filling": dead_end_filling.solve,
}
SOLVER_ALIASES = {
    "bfs": "breadth-first",
    "dfs": "depth-first",
    "a*": "a-star",
    "astar": "a-star",
    "trémaux": "tremaux",
}
read_solver = parsers.choice(SOLVERS, SOLVER_ALIASES)


@dataclass(frozen=True)
class Attempt:
    """What a solver made of a maze. `gave up` means that there is a route, which this solver cannot find."""

    outcome: Literal["solved", "no route", "gave up"]
    route: tuple[int, ...]
    visited: tuple[int, ...]


def named_solver(text: str) -> str:
    try:
        return read_solver(text)
    except MazeError as error:
        raise refusal(error.problems[0].message, "solver") from None


def run_solver(maze: Maze, name: str) -> tuple[Attempt, Log]:
    log: Log = []
    route = tuple(SOLVERS[name](as_the_lesson_allows(maze), log))
    visited = tuple(dict.fromkeys(cell for cell, _ in log))
    return Attempt(
        "solved" if route else "gave up" if shortest_route(maze) else "no route", route, visited
    ), log
