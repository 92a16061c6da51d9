"""The walls of one floor of a maze with a smooth outline."""

from array import array
from collections.abc import Sequence
from itertools import pairwise

from mazegen.drawing.geometry import Trace, polylines
from mazegen.drawing.smooth.bends import add_stroke, rounded_off
from mazegen.drawing.smooth.drawn_warp import DrawnWarp
from mazegen.drawing.strokes import join_pieces
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Tiling


def smooth_walls(
    tiling: Tiling, warp: DrawnWarp, walled: bytes | bytearray, doorways: Sequence[Doorway], rounding: float
) -> Trace:
    """Trace a floor's walls. `walled` has each place's wall bits, with a wall between two cells only once."""
    inner = bytearray(walled)
    for place, side in warp.rim_sides():
        inner[place] &= ~(1 << side)
    pieces = array("i")
    for place, bits in enumerate(inner):
        corners = tiling.corner_numbers(place)
        pieces.extend(corners[end % 4] for side in range(4) if bits >> side & 1 for end in (side, side + 1))
    # Two walls that meet in the outline would be rounded off it, so each gets an end of its own there.
    on_rim, ends = warp.rim_corners(), list(range(max(pieces, default=0) + 1))
    for index, corner in enumerate(pieces):
        if corner in on_rim:
            pieces[index] = len(ends)
            ends.append(corner)
    trace = polylines(warp.rim_lines(doorways))
    for stroke in join_pieces(pieces):
        course = [complex(*tiling.corner(ends[end])) for end in stroke]
        add_stroke(trace, rounded_off([warp.bend(*side) for side in pairwise(course)], rounding))
    return trace
