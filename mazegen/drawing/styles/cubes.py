"""A shaded cube on every wall square, seen from the front and the right."""

from collections.abc import Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import quadrilaterals, rectangles
from mazegen.drawing.ink import Path, Shape
from mazegen.drawing.styles.blocks import block_runs
from mazegen.drawing.weave import draw_bridges
from mazegen.grids.doorways import Doorway
from mazegen.model.maze import Maze, lattice

# A cube's top is shifted this far against its foot, in squares. That hides none of a passage's middle half.
LIFT = 0.36
_TOP, _FRONT, _RIGHT, _EDGE = "#c4c4c4", "#6b6b6b", "#383838", "#2a2a2a"


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    side = frame.pitch / lattice(maze).scale
    shift = LIFT * side / 2  # Tops go up and left and feet down and right, so passages stay centred.
    runs = list(block_runs(maze, frame, doorways))
    fronts = quadrilaterals(
        (left - shift, y - shift, left + shift, y + shift, right + shift, y + shift, right - shift, y - shift)
        for left, _, right, y in runs
    )
    rights = quadrilaterals(
        (x - shift, top - shift, x + shift, top + shift, x + shift, bottom + shift, x - shift, bottom - shift)
        for _, top, x, bottom in runs
    )
    tops = rectangles(
        (x := left + number * side - shift, top - shift, x + side, bottom - shift)
        for left, top, right, bottom in runs
        for number in range(round((right - left) / side))
    )
    # All cubes are equally high, so tops cover sides and nothing covers a top.
    return [
        *draw_bridges(maze, frame),
        Path("cube-sides", rights, fill=_RIGHT),
        Path("cube-sides", fronts, fill=_FRONT),
        Path("walls", tops, _EDGE, max(0.03 * side, 0.08), _TOP),
    ]
