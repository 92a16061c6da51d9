"""The walls of a square grid as long straight runs, found a row at a time."""

import re

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import number
from mazegen.grids.square import EAST, NORTH, SOUTH, WEST

_RUN = re.compile(b"\x01+")
_HAS = {side: bytes(bool(bits & side) for bits in range(256)) for side in (NORTH, EAST, SOUTH, WEST)}


def wall_runs(walls: bytes | bytearray, frame: Frame, floor: int) -> str:
    """Path data for `walls`, which holds the bits of each place's walled sides."""
    width, height = frame.grid.tiling.width, frame.grid.tiling.height
    xs = [number(frame.origins[floor][0] + x * frame.pitch) for x in range(width + 1)]
    ys = [number(frame.origins[floor][1] + y * frame.pitch) for y in range(height + 1)]
    rows = _lines(walls, width, NORTH, SOUTH)
    columns = _lines(b"".join(walls[x::width] for x in range(width)), height, WEST, EAST)
    data = []
    for line, y in enumerate(ys):
        runs = _RUN.finditer(rows[line * width : (line + 1) * width])
        data.append("".join([f"M{xs[run.start()]} {y}H{xs[run.end()]}" for run in runs]))
    for line, x in enumerate(xs):
        runs = _RUN.finditer(columns[line * height : (line + 1) * height])
        data.append("".join([f"M{x} {ys[run.start()]}V{ys[run.end()]}" for run in runs]))
    return "".join(data)


def _lines(walls: bytes | bytearray, length: int, near: int, far: int) -> bytes:
    """A 1 for each piece of grid line that the cell after it or the cell before it has walled."""
    after = int.from_bytes(walls.translate(_HAS[near])) << 8 * length
    before = int.from_bytes(walls.translate(_HAS[far]))
    return (after | before).to_bytes(len(walls) + length)
