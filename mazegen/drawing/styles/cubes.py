"""A shaded cube on every wall square, seen from the front and the right."""

from collections.abc import Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import Path, Shape, polygon, rectangle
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
    tops, fronts, rights = [], [], []
    for left, top, right, bottom in block_runs(maze, frame, doorways):
        corner = [(right + shift, bottom + shift), (right - shift, bottom - shift)]
        fronts.append(polygon([(left - shift, bottom - shift), (left + shift, bottom + shift), *corner]))
        rights.append(polygon([(right - shift, top - shift), (right + shift, top + shift), *corner]))
        for number in range(round((right - left) / side)):
            x = left + number * side - shift
            tops.append(rectangle(x, top - shift, x + side, bottom - shift))
    # All cubes are equally high, so tops cover sides and nothing covers a top.
    return [
        *draw_bridges(maze, frame),
        Path("cube-sides", "".join(rights), fill=_RIGHT),
        Path("cube-sides", "".join(fronts), fill=_FRONT),
        Path("walls", "".join(tops), _EDGE, max(0.03 * side, 0.08), _TOP),
    ]
