"""Steps or a smooth outline, and where that choice has an effect."""

from typing import TYPE_CHECKING

from mazegen.drawing.look import Look
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec

if TYPE_CHECKING:
    from mazegen.drawing.smooth.drawn_warp import DrawnWarp
    from mazegen.drawing.smooth.warp import Warp


def what_keeps_the_steps(spec: Spec, look: Look) -> str | None:
    """The option beside which `outline=smooth` has no effect, if there is one."""
    obstacles = {
        "grid": spec.grid != "square",
        "shape": spec.shape == "rectangle",
        "kind": spec.kind == "weave",
        "style": look.style not in ("lines", "rounded", "winding"),
    }
    return next((name for name, is_in_the_way in obstacles.items() if is_in_the_way), None)


def warp_of(maze: Maze, look: Look) -> "Warp | None":
    if look.outline == "steps" or what_keeps_the_steps(maze.spec, look):
        return None
    from mazegen.drawing.smooth.warp import fit_warp

    return fit_warp(maze)


def eased(warp: "Warp", maze: Maze, ease: float = 1) -> "DrawnWarp":
    from mazegen.drawing.smooth.drawn_warp import DrawnWarp

    return DrawnWarp(warp, maze.spec.mask or maze.spec.shape, ease)
