"""Joining loose pieces of line into long strokes, which look better and plot faster."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mazegen.drawing.ink import number, pair
from mazegen.grids.tiling import Point


class Piece(NamedTuple):
    """`bend` is the radius of an arc, negative if it runs anticlockwise; 0 for a straight line."""

    start: Point
    end: Point
    bend: float = 0


def stroke_data(pieces: Iterable[Piece], rounding: float = 0) -> str:
    """Path data. Where just two straight pieces meet at an angle, `rounding` of each becomes a curve."""
    return "".join(_data(stroke, rounding) for stroke in _strokes(list(pieces)))


def _key(point: Point) -> tuple[int, int]:
    # Off the round numbers where corners tend to lie, so that one corner never gets two keys.
    return math.floor(point[0] * 97.3 + 0.31), math.floor(point[1] * 97.3 + 0.31)


def _strokes(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Strokes end where three pieces meet; what is left over after those is closed loops."""
    ends = [(_key(piece.start), _key(piece.end)) for piece in pieces]
    meeting = defaultdict(list)
    for index, keys in enumerate(ends):
        for key in keys:
            meeting[key].append(index)
    used = [False] * len(pieces)
    for origin in sorted(meeting, key=lambda key: len(meeting[key]) == 2):
        for index in meeting[origin]:
            stroke, at = [], origin
            while not used[index]:
                used[index] = True
                piece, (first, last) = pieces[index], ends[index]
                stroke.append(piece if first == at else Piece(piece.end, piece.start, -piece.bend))
                at = last if first == at else first
                if len(meeting[at]) == 2:
                    index = sum(meeting[at]) - index
            if stroke:
                yield stroke


def _data(stroke: list[Piece], rounding: float) -> str:
    commands = [f"M{pair(stroke[0].start)}"]
    for piece, following in zip(stroke, [*stroke[1:], None], strict=True):
        if piece.bend:
            radius = number(abs(piece.bend))
            commands.append(f"A{radius} {radius} 0 0 {int(piece.bend > 0)} {pair(piece.end)}")
        elif following is None or following.bend:
            commands.append(f"L{pair(piece.end)}")
        elif not _in_line(piece.start, piece.end, following.end):
            commands.append(_corner(piece.start, piece.end, following.end, rounding))
    return "".join(commands)


def _in_line(one: Point, two: Point, three: Point) -> bool:
    return math.dist(one, two) + math.dist(two, three) - math.dist(one, three) < 1e-6


def _corner(before: Point, corner: Point, after: Point, rounding: float) -> str:
    if not rounding:
        return f"L{pair(corner)}"
    reach = min(rounding, math.dist(before, corner) / 2, math.dist(corner, after) / 2)

    def towards(point: Point, share: float) -> str:
        part = share * reach / math.dist(corner, point)
        return pair((corner[0] + (point[0] - corner[0]) * part, corner[1] + (point[1] - corner[1]) * part))

    return f"L{towards(before, 1)}C{towards(before, 0.45)} {towards(after, 0.45)} {towards(after, 1)}"
