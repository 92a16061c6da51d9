"""Printable mazes. The names in `__all__` are the public interface; every submodule is internal.

Whatever draws or reads files is imported when it is first used, so making and solving a maze loads
only the standard library.
"""

import warnings
from os import PathLike
from pathlib import Path

from mazegen.base.options import read_keywords
from mazegen.errors import MazeError
from mazegen.making.build import build
from mazegen.model.maze import Maze
from mazegen.model.solution import solution_of
from mazegen.model.spec import Spec
from mazegen.model.statistics import Stats, stats
from mazegen.solvers import Attempt, named_solver, run_solver
from mazegen.words.options import with_words_set

__all__ = [
    "Attempt",
    "Maze",
    "MazeError",
    "Stats",
    "attempt",
    "generate",
    "load",
    "save",
    "solve",
    "stats",
    "to_svg",
]


def generate(**options: object) -> Maze:
    """Make a maze. The options are those of the URL, as text or as Python values."""
    return build(read_keywords(Spec, with_words_set(options)))


def solve(maze: Maze) -> list[int]:
    """The cells of a shortest route from entrance to exit, or of a lesson's route; empty if there is none."""
    return solution_of(maze)


def attempt(maze: Maze, solver: str) -> Attempt:
    """Let a named solver try, such as `wall-follower` or `a-star`. Its route need not be a shortest one."""
    return run_solver(maze, named_solver(str(solver)))[0]


def to_svg(maze: Maze, **options: object) -> str:
    """The maze as an SVG document at true size. The options are those of a drawing."""
    return _file_of(maze, "svg", options).decode()


def save(maze: Maze, path: str | PathLike[str], **options: object) -> None:
    """Write an .svg, .pdf, .png, .txt, .scn or .json file. On failure an existing file stays as it was."""
    from mazegen.formats import MEDIA_TYPES, files

    files.replace_file(Path(path), _file_of(maze, files.extension_of(Path(path), MEDIA_TYPES), options))


def load(path: str | PathLike[str]) -> Maze:
    """Read a maze from a .scn, .json, text or .csv file, or from a black-and-white picture."""
    from mazegen.formats import files

    files.extension_of(Path(path), files.READABLE)
    with Path(path).open("rb") as file:
        return files.read_maze(file)


def _file_of(maze: Maze, extension: str, options: dict[str, object]) -> bytes:
    from mazegen import formats
    from mazegen.drawing.look import Look
    from mazegen.sheets.resolve import Worksheet

    maze, look = maze.with_walls, read_keywords(Look, options)
    may_shrink, may_outgrow = extension in ("pdf", "png"), extension == "svg"
    worksheet = Worksheet(maze, look, may_shrink=may_shrink, may_outgrow=may_outgrow).with_its_puzzles_maze()
    if worksheet.maze is not maze:
        message = f"The lesson fits this paper only as a smaller maze, which is saved: {worksheet.maze.url}"
        warnings.warn(message, stacklevel=3)
    return formats.write(extension, worksheet)
