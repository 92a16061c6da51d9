"""Bare text, with the route if it is asked for."""

from mazegen.drawing.look import Look
from mazegen.model.as_text import bare_text
from mazegen.model.maze import Maze
from mazegen.model.shortest_route import shortest_route


def write(maze: Maze, look: Look) -> bytes:
    return bare_text(maze, shortest_route(maze) if look.solution else ()).encode()
