"""Bare text, with the route if it is asked for."""

from dataclasses import replace

from mazegen.base.errors import MazeError
from mazegen.formats.scene_reader import read_scene_file
from mazegen.model.as_text import bare_text
from mazegen.model.scenes import Scene
from mazegen.model.shortest_route import shortest_route
from mazegen.sheets.resolve import Worksheet


def write(worksheet: Worksheet) -> bytes:
    maze, look = worksheet.maze, worksheet.look
    text = bare_text(maze, shortest_route(maze) if look.solution else ()).encode()
    scene = maze.spec.scene
    if not scene or scene.has_thin_walls or scene.is_walled_in or _reads_as(text, scene):
        return text
    # Spaces at an open edge pass for margin, and a first row of nothing but route for a title.
    dotted = text.replace(b" ", b".")
    return dotted if _reads_as(dotted, scene) else dotted.replace(b"+", b".", 1)


def _reads_as(text: bytes, scene: Scene) -> bool:
    try:
        return read_scene_file(text) == replace(scene, suffix="")
    except MazeError:
        return False
