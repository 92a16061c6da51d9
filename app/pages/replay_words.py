"""What a replay shows, in a line. It tells the steps, since level and kind change how a maze turns out."""

from app.pages.descriptions import DESCRIPTIONS
from mazegen.base.i18n import Phrase, phrase
from mazegen.carvers import CARVERS
from mazegen.grids.difficulty import dead_ends
from mazegen.model.maze import Maze

_KINDS = {
    "braid": phrase("Walls go up in an open field, but never where they would make a dead end."),
    "unicursal": phrase("One path is laid through every cell, from the entrance to the exit."),
    "weave": phrase("The crossings are laid first, and passages then join them up."),
}
_ALGORITHMS = {
    "backtracker": phrase("It digs on while it can, and backs up when it is stuck."),
    "prim": phrase("The maze grows outwards from the start, like a crystal."),
    "kruskal": phrase("Walls open all over the field, and the pieces grow together."),
    "wilson": phrase("Random paths join the maze, one after another."),
    "aldous-broder": phrase("One aimless walk opens a wall whenever it finds a new cell."),
    "hunt-and-kill": phrase("It digs until it is stuck, then goes on from the first cell left out."),
    "growing-tree": phrase("It mostly digs on from its newest cell, and sometimes from an older one."),
    "eller": phrase("The maze is made row by row."),
    "sidewinder": phrase("Each row is cut into runs, and each run opens upwards once."),
    "binary-tree": phrase("Every cell opens either upwards or to the left."),
    "division": phrase("A wall with one door splits the field, and then each half."),
}
_HIDDEN_PICTURE = phrase("The route fills the picture first, and wrong ways then hide it.")


def about_carving(maze: Maze) -> list[Phrase]:
    spec = maze.spec
    if spec.reveal:
        return [_HIDDEN_PICTURE]
    algorithm = "designed" if spec.is_designed else spec.algorithm
    steps = _KINDS.get(spec.kind) or _ALGORITHMS.get(algorithm) or DESCRIPTIONS["algorithm"][algorithm]
    is_carved = spec.kind in ("standard", "weave") and algorithm in CARVERS
    has_loops_opened = is_carved and len(maze.passages) >= len(maze.grid)
    return (
        [steps, phrase("At the end, some dead ends are opened into loops.")] if has_loops_opened else [steps]
    )


def about_solving(maze: Maze, solver: str) -> Phrase:
    if solver == "dead-end-filling" and {*dead_ends(list(maze.links))} <= {maze.entrance, maze.exit}:
        return phrase("This maze has no dead ends to fill, so all of it is left to search.")
    return DESCRIPTIONS["show"][solver]
