"""What is counted in a maze."""

from dataclasses import dataclass

from mazegen.grids.ends import distances
from mazegen.grids.grid import groups
from mazegen.model.maze import Maze
from mazegen.model.solution import solution_of
from mazegen.model.wrong_ways import REAL_DEPTH, wrong_ways


@dataclass(frozen=True)
class Stats:
    """`steps` counts the cells of the solution, both ends included, and is 0 if there is none."""

    cells: int
    steps: int
    dead_ends: int
    junctions: int


def stats(maze: Maze) -> Stats:
    """Cells, steps, dead ends (one passage) and junctions (three or more)."""
    passages = bytes(map(int.bit_count, maze.links))
    dead_ends = passages.count(1)
    junctions = len(passages) - passages.count(0) - dead_ends - passages.count(2)
    return Stats(len(passages), len(solution_of(maze)), dead_ends, junctions)


def real_choices(maze: Maze) -> int | None:
    """The wrong ways that lead far from the route. None unless the maze is perfect."""
    grid, links = maze.grid, maze.links
    if sum(map(int.bit_count, links)) != 2 * (len(links) - 1) or -1 in distances(grid, links, maze.entrance):
        return None
    return sum(way.depth >= REAL_DEPTH for way in wrong_ways(grid, links, solution_of(maze)))


def has_loops(maze: Maze) -> bool:
    """In the part that can be reached from the entrance."""
    steps = distances(maze.grid, maze.links, maze.entrance)
    reached = [bits.bit_count() for bits, far in zip(maze.links, steps, strict=True) if far >= 0]
    return sum(reached) // 2 >= len(reached)


def sealed_pockets(maze: Maze) -> int:
    """The stretches of floor that rock cuts off from the entrance."""
    return len(groups(maze.grid)) - 1 if maze.grid.rock else 0
