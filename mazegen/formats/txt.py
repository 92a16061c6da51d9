"""Bare text as other maze tools write it: `#`, space, `S` and `E`, and `+` for the route."""

from mazegen.as_text import text_rows
from mazegen.drawing.look import Look
from mazegen.maze import Maze
from mazegen.routes import shortest_route


def write(maze: Maze, look: Look) -> bytes:
    rows = text_rows(maze, b" # ", b"SE", shortest_route(maze) if look.solution else ())
    return "".join(f"{row}\n" for row in rows if maze.spec.scene or row.strip()).encode()
