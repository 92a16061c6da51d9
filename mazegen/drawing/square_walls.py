"""The walls of a square grid as long straight runs, found with whole-row operations."""

from functools import lru_cache
from itertools import compress

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import number
from mazegen.grids.square import EAST, NORTH, SOUTH, WEST

_HAS = {side: bytes(bool(bits & side) for bits in range(256)) for side in (NORTH, EAST, SOUTH, WEST)}


def wall_runs(walls: bytes | bytearray, frame: Frame, floor: int) -> str:
    """Path data for `walls`, which holds the bits of each place's walled sides."""
    width, height = frame.grid.tiling.width, frame.grid.tiling.height
    xs = _grid_lines(frame.origins[floor][0], frame.pitch, width)
    ys = _grid_lines(frame.origins[floor][1], frame.pitch, height)
    rows = _run_ends([walls[first : first + width] for first in range(0, len(walls), width)], NORTH, SOUTH)
    columns = _run_ends([walls[x::width] for x in range(width)], WEST, EAST)
    data = []
    for line, y in enumerate(ys):
        ends = compress(xs, rows[line * len(xs) : (line + 1) * len(xs)])
        data.append("".join([f"M{start} {y}H{next(ends)}" for start in ends]))
    for line, x in enumerate(xs):
        ends = compress(ys, columns[line * len(ys) : (line + 1) * len(ys)])
        data.append("".join([f"M{x} {start}V{next(ends)}" for start in ends]))
    return "".join(data)


@lru_cache(maxsize=32)
def _grid_lines(origin: float, pitch: float, cells: int) -> tuple[str, ...]:
    return tuple(number(origin + line * pitch) for line in range(cells + 1))


def _run_ends(rows: list[bytes | bytearray], near: int, far: int) -> bytes:
    """For each corner of each grid line, a 1 where a wall along that line begins or ends."""
    stride, walls = len(rows[0]) + 1, b"\0".join([*rows, b""])
    walled = int.from_bytes(walls.translate(_HAS[near])) << 8 * stride | int.from_bytes(
        walls.translate(_HAS[far])
    )
    return (walled ^ walled >> 8).to_bytes(len(walls) + stride)
