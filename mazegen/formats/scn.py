"""Our own plain-text scene. `scene_reader` reads it."""

from mazegen.drawing.look import Look
from mazegen.model.as_text import text_rows
from mazegen.model.maze import Maze


def write(maze: Maze, _look: Look) -> bytes:
    return "\n".join(["scn 1", *text_rows(maze, b".##", b"SK"), ""]).encode()
