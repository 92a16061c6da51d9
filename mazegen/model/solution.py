"""The way that a key shows."""

from dataclasses import replace
from itertools import pairwise

from mazegen.grids.grid import open_side
from mazegen.model.maze import Maze
from mazegen.model.shortest_route import shortest_route


def solution_of(maze: Maze) -> list[int]:
    """The route that obeys the lesson, or without one, the shortest; empty if there is none."""
    return list(maze.lesson_route) or shortest_route(maze)


def as_the_lesson_allows(maze: Maze) -> Maze:
    """To a solver, which cannot read, a wrong label is a wall."""
    if not maze.lesson_route:
        return maze
    links = [0] * len(maze.links)
    for cell, other in pairwise(maze.lesson_route):
        open_side(links, cell, maze.grid.side_to(cell, other))
    return replace(maze, links=tuple(links))
