"""A flat square maze as characters, or as a scene to dig on in."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from mazegen.grids.masks import Bitmap
from mazegen.grids.wall_squares import FLOOR, STEPS
from mazegen.model.maze import Maze, doorways_of, flat_squares
from mazegen.model.scenes import Scene


def text_rows(maze: Maze, alphabet: bytes, ends: bytes, route: Sequence[int] = ()) -> Iterable[str]:
    """`alphabet` has the characters for floor, wall and outside; `ends` those for entrance and exit."""
    found, spacing = flat_squares(maze)
    rows = [row.translate(alphabet.ljust(256)) for row in found]
    for (x1, y1), (x2, y2) in pairwise(spacing.square(maze.grid, cell) for cell in route):
        rows[y1][x1] = rows[(y1 + y2) // 2][(x1 + x2) // 2] = ord("+")
    for cell, letter in zip((maze.entrance, maze.exit), ends, strict=True):
        x, y = spacing.square(maze.grid, cell)
        rows[y][x] = letter
    return (row.decode() for row in rows)


def bare_text(maze: Maze, route: Sequence[int] = (), outside: bytes = b"#") -> str:
    """As other maze tools write it: `#`, space, `S` and `E`, and `+` for the route.

    Around a shape a file has wall, since a space would be read back as floor.
    """
    return "".join(f"{row}\n" for row in text_rows(maze, b" #" + outside, b"SE", route))


def as_scene(maze: Maze) -> Scene:
    """Thin walls stay thin. Their ends stand in the gaps, which then outlast a change to squares."""
    rows, spacing = flat_squares(maze)
    is_thin = maze.grid.rock is None
    ends = {cell: spacing.square(maze.grid, cell) for cell in (maze.entrance, maze.exit)}
    for doorway in doorways_of(maze) if is_thin else ():
        (x, y), (dx, dy) = ends[doorway.cell], STEPS[1 << doorway.side]
        ends[doorway.cell] = x + dx, y + dy
        rows[y + dy][x + dx] = FLOOR
    width = len(rows[0])
    start, key = (y * width + x for x, y in ends.values())
    pixels = b"".join(rows).translate(bytes(square == FLOOR for square in range(256)))
    return Scene(Bitmap(width, len(rows), pixels), start, key, "thin" if is_thin else "")
