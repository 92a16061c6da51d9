"""File formats, a file each. Only these import a drawing library, and only when they are used."""

from importlib import import_module

from mazegen.drawing.look import Look
from mazegen.model.maze import Maze

MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "png": "image/png",
    "txt": "text/plain",
    "scn": "text/plain",
    "json": "application/json",
}


def write(extension: str, maze: Maze, look: Look) -> bytes:
    """Each format is the module of its extension's name, with a function `write(maze, look)`."""
    data: bytes = import_module(f"{__name__}.{extension}").write(maze, look)
    return data
