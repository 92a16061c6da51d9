"""The way that a key shows."""

from mazegen.model.maze import Maze
from mazegen.model.shortest_route import shortest_route


def solution_of(maze: Maze) -> list[int]:
    """The route that obeys the lesson, or without one, the shortest; empty if there is none."""
    return list(maze.lesson_route) or shortest_route(maze)
