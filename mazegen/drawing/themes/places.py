"""Finding a free place for a picture, by its arrow. Lengths are millimetres from a floor's origin."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from mazegen.drawing.geometry import Box
from mazegen.grids.doorways import Doorway
from mazegen.grids.grid import Grid
from mazegen.grids.tiling import Point

if TYPE_CHECKING:
    from mazegen.drawing.smooth.warp import Warp

_AIR = 1.5
_GAPS_TO_THE_ARROW = (_AIR, 5, 9, 14)
_SLIDES = (0, -0.2, 0.2, -0.35, 0.35, -0.5, 0.5, -0.65, 0.65)
_SHRINKING = (1, 0.75, 0.5)


class Stretch(NamedTuple):
    """A short piece of the outer wall, in pitches. The outside is on its left, as one walks it."""

    start: Point
    end: Point


class Site(NamedTuple):
    """`floor` is the room that the floor has anyway, and `thickness` how far walls reach past the cells."""

    outer_wall: Sequence[Stretch]
    pitch: float
    thickness: float
    floor: Box
    words: Sequence[Box]


class Thrift(NamedTuple):
    """The price of a millimetre more width, and of one more height. Straying from the arrow costs 1."""

    width: float
    height: float


THRIFTS = (Thrift(8, 0.3), Thrift(3, 8))


def outer_wall(grid: Grid, warp: "Warp | None") -> list[Stretch]:
    """Of one floor, with its gaps and the walls round its holes."""
    if warp:
        return [stretch for line in warp.rim_lines(()) for stretch in stretches(line)]
    tiling, inside = grid.tiling, set(grid.footprint)
    wall: list[Stretch] = []
    for place in grid.footprint:
        for side, (other, _) in enumerate(tiling.neighbours(place)):
            if other not in inside:
                (start, end), door = tiling.side_ends(place, side), tiling.door(place, side)
                wall += stretches([start, middle((*start, *door)), door, middle((*door, *end)), end])
    return wall


def stretches(line: Sequence[Point]) -> list[Stretch]:
    return [Stretch(*ends) for ends in pairwise(line)]


def arrow_box(site: Site, doorway: Doorway, length: float) -> Box:
    (x, y), (dx, dy) = doorway.middle, doorway.outward
    corners = [
        (x * site.pitch + dx * out - dy * across, y * site.pitch + dy * out + dx * across)
        for out in (site.thickness, site.thickness + length)
        for across in (-0.4 * length, 0.4 * length)
    ]
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def free_square(
    site: Site, arrow: Box, outward: Point, side: float, taken: Sequence[Box], thrift: Thrift
) -> Box | None:
    """Outside the walls and clear of what is `taken`; smaller in a narrow bay, and None in a crack."""
    near = _walls_near(site, _grown(arrow, side + _GAPS_TO_THE_ARROW[-1] + _AIR + site.thickness))
    return _best_square(
        tuple(near), site.thickness, site.floor, (*site.words, *taken), arrow, outward, side, thrift
    )


@lru_cache(maxsize=256)  # The sheets of a pack ask the same questions.
def _best_square(
    walls: tuple[Stretch, ...],
    thickness: float,
    floor: Box,
    taken: tuple[Box, ...],
    arrow: Box,
    outward: Point,
    side: float,
    thrift: Thrift,
) -> Box | None:
    obstacles = [*taken, *(_grown(_box_of(each), thickness) for each in walls)]
    for share in _SHRINKING:
        for square in _by_price(floor, arrow, outward, share * side, thrift):
            if _is_clear(_grown(square, _AIR - 0.01), obstacles) and _is_outside(middle(square), walls):
                return square
    return None


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def overhang(box: Box, floor: Box) -> Box:
    """How far it sticks out on each side, with air towards the words above and below."""
    return (
        max(floor[0] - box[0], 0),
        max(floor[1] - box[1] + _AIR, 0),
        max(box[2] - floor[2], 0),
        max(box[3] - floor[3] + _AIR, 0),
    )


def _by_price(floor: Box, arrow: Box, outward: Point, side: float, thrift: Thrift) -> list[Box]:
    (x, y), half = middle(arrow), side / 2
    reach = half + _AIR + max(arrow[2] - x, arrow[3] - y)
    in_line = x + outward[0] * reach, y + outward[1] * reach
    priced = []
    for gap in _GAPS_TO_THE_ARROW:
        for centre in _around(_grown(arrow, gap + half), side, _grown(floor, -half)):
            square = _grown((*centre, *centre), half)
            left, top, right, bottom = overhang(square, floor)
            price = thrift.width * (left + right) + thrift.height * (top + bottom)
            # Rounded, so that a tie is a tie on every machine.
            priced.append((round(price + math.dist(centre, in_line) + 2 * gap, 3), square))
    return [square for _, square in sorted(priced, key=lambda each: each[0])]


def _around(track: Box, side: float, within: Box) -> Iterator[Point]:
    """Points along each side of `track`, among them the nearest that is `within`."""
    (x, y), (left, top, right, bottom) = middle(track), track
    flush_x, flush_y = min(max(x, within[0]), within[2]), min(max(y, within[1]), within[3])
    for along in (*(x + slide * side for slide in _SLIDES), min(max(flush_x, left), right)):
        yield from ((along, top), (along, bottom))
    for along in (*(y + slide * side for slide in _SLIDES), min(max(flush_y, top), bottom)):
        yield from ((right, along), (left, along))


def _walls_near(site: Site, box: Box) -> list[Stretch]:
    """In millimetres."""
    pitch = site.pitch
    left, top, right, bottom = _grown((box[0] / pitch, box[1] / pitch, box[2] / pitch, box[3] / pitch), 2)
    return [
        Stretch((x1 * pitch, y1 * pitch), (x2 * pitch, y2 * pitch))
        for (x1, y1), (x2, y2) in site.outer_wall
        if left < x1 < right and top < y1 < bottom
    ]


def _is_clear(box: Box, obstacles: Sequence[Box]) -> bool:
    left, top, right, bottom = box
    return not any(x1 < right and x2 > left and y1 < bottom and y2 > top for x1, y1, x2, y2 in obstacles)


def _is_outside(point: Point, walls: Sequence[Stretch]) -> bool:
    if not walls:
        return True
    (x1, y1), (x2, y2) = min(walls, key=lambda each: math.dist(point, middle(_box_of(each))))
    return (point[0] - x1) * (y2 - y1) > (point[1] - y1) * (x2 - x1)


def _box_of(stretch: Stretch) -> Box:
    (x1, y1), (x2, y2) = stretch
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def _grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by
