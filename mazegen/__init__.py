"""Printable mazes. The names in `__all__` are the public interface; every submodule is internal."""

from mazegen.build import build
from mazegen.errors import MazeError, refusal
from mazegen.figures import Stats, stats
from mazegen.maze import Maze
from mazegen.options import read_keywords
from mazegen.routes import shortest_route
from mazegen.solvers import Attempt, read_solver, run_solver
from mazegen.spec import Spec

__all__ = ["Attempt", "Maze", "MazeError", "Stats", "attempt", "generate", "solve", "stats", "to_svg"]


def generate(**options: object) -> Maze:
    """Make a maze. The options are those of the URL, as text or as Python values."""
    return build(read_keywords(Spec, options))


def solve(maze: Maze) -> list[int]:
    """The cells of a shortest route from entrance to exit; empty if there is none."""
    return shortest_route(maze)


def attempt(maze: Maze, solver: str) -> Attempt:
    """Let a named solver try, such as `wall-follower` or `a-star`. Its route need not be a shortest one."""
    try:
        name = read_solver(str(solver))
    except MazeError as error:
        raise refusal(error.problems[0].message, "solver") from None
    return run_solver(maze, name)[0]


def to_svg(maze: Maze, **options: object) -> str:
    """The maze as an SVG document at true size. The options are those of a drawing."""
    # Imported here, so that making and solving a maze loads no drawing library.
    from mazegen.drawing.look import Look
    from mazegen.drawing.sheet import lay_out
    from mazegen.formats.svg import svg_document

    return svg_document(lay_out(maze, read_keywords(Look, options), may_outgrow=True).drawing)
