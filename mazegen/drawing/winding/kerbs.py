"""The edges of the roads: what a hand on the left kerb touches, all the way round."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazegen.drawing.winding.curves import Pose, evenly, poses_along, poses_round, turn, unit, with_neighbours
from mazegen.drawing.winding.network import Network

# In pitches and radians.
_STEP, _SLIVER = 0.11, 0.06
_SMALL_ISLAND, _SMALLEST_RADIUS = 1.0, 0.08
"""An island with a shorter kerb than this becomes a circle."""
_SHARP, _ARC_STEP = 0.5, 0.3
_LONGEST_CURVE, _MOST_TURN = 0.55, 0.8
_LINKS_IN_A_BEND, _BLUNTINGS = 7, 2


class Kerbs(NamedTuple):
    loops: list[list[Pose]]
    """They enclose the roads' surface."""
    lines: list[list[Pose]]
    """The same, but open at the ways in and out."""


def kerbs_of(network: Network, half_width: float) -> Kerbs:
    found, near = Kerbs([], []), network.neighbours()
    mouths = {mouth[-1] for mouth in network.mouths}
    for walk in _walks(network.points, near):
        line = [network.points[each] for each in walk]
        ends = [index for index, point in enumerate(walk) if point in mouths]
        if ends:
            twice = line + line
            stretches = (twice[start : end + 1] for start, end in pairwise([*ends, ends[0] + len(walk)]))
            lines = [_open_kerb(each, half_width) for each in stretches]
            found.lines.extend(lines)
            found.loops.append(_across_the_mouths(lines))
        else:
            loop = _closed_kerb(line, half_width)
            found.lines.append([*loop, loop[0]])
            found.loops.append(loop)
    for point, others in zip(network.points, near, strict=True):
        if not others:
            loop = [Pose(point - 1j * heading * half_width, heading) for heading in (1, 1j, -1, -1j)]
            found.lines.append([*loop, loop[0]])
            found.loops.append(loop)
    return found


def _walks(points: Sequence[complex], near: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Take the leftmost road at every fork, until the walk is back where it began."""
    onward = {}
    for point, others in enumerate(near):
        if len(others) > 2:
            others = sorted(others, key=lambda other: cmath.phase(points[other] - points[point]))
        for index, other in enumerate(others):
            onward[other, point] = others[(index + 1) % len(others)]
    for link in [*onward]:
        walk = []
        while link in onward:
            walk.append(link[0])
            link = link[1], onward.pop(link)
        if walk:
            yield walk


def _open_kerb(walk: list[complex], half: float) -> list[Pose]:
    first, last = (-1j * half * unit(way) for way in (walk[1] - walk[0], walk[-1] - walk[-2]))
    line = [walk[0] + first, *_beside(walk, half, range(len(walk) - 1)), walk[-1] + last]
    return _thinned(poses_along(_polished(evenly(line, _STEP))))


def _closed_kerb(walk: list[complex], half: float) -> list[Pose]:
    around = [*walk[-_LINKS_IN_A_BEND:], *walk, *walk[: _LINKS_IN_A_BEND + 1]]
    loop = [*_beside(around, half, range(_LINKS_IN_A_BEND, _LINKS_IN_A_BEND + len(walk)))]
    if len(loop) < 3 or sum(abs(after - at) for _, at, after in with_neighbours(loop)) < _SMALL_ISLAND:
        middle = sum(loop or walk) / len(loop or walk)
        radius = max(min(abs(each - middle) for each in walk) - half, _SMALLEST_RADIUS)
        return [Pose(middle + 1j * heading * radius, heading) for heading in (1, -1j, -1, 1j)]
    loop = evenly([*loop, loop[0]], _STEP)[:-1]
    return _thinned(poses_round(_polished([*loop[-12:], *loop, *loop[:12]])[12:-12]))


def _beside(walk: list[complex], half: float, links: range) -> Iterator[complex]:
    """Give a point beside each link, and round each dead end. Skip those in a crook that has no room."""
    headings, clear = [unit(end - start) for start, end in pairwise(walk)], 0.98 * (half + _SLIVER)
    ahead = zip([walk[0], *walk], walk, walk[1:], [*walk[2:], walk[-1]], strict=False)
    middles = [(9 * (b + c) - a - d) / 16 for a, b, c, d in ahead]  # On the curve, not on its chord.
    for index in links:
        heading, first, last = headings[index], max(index - _LINKS_IN_A_BEND, 0), index + _LINKS_IN_A_BEND
        posts = [(middles[index], -1j * heading)]
        # On the outside of a sharp bend, the kerb goes round its point.
        if index + 1 < len(headings):
            is_dead_end = walk[index] == walk[index + 2]
            angle = math.pi if is_dead_end else cmath.phase(headings[index + 1] / heading)
            steps = round(angle / _ARC_STEP)
            for step in range(steps + 1) if steps > 0 else ():
                posts.append((walk[index + 1], -1j * heading * cmath.rect(1, angle * step / steps)))
        near = walk[first : last + 2] + middles[first : last + 1]
        for point, outward in posts:
            beyond = point + (half + _SLIVER) * outward
            if min(map(abs, map(beyond.__sub__, near))) > clear:
                yield point + half * outward


def _polished(line: list[complex]) -> list[complex]:
    """Blunt every point of the ground, which rounds the forks, and iron out what is left of the links."""
    for _ in range(_BLUNTINGS):
        for at in [at for at, bend in enumerate(_bends(line), 1) if bend < -_SHARP]:
            line[at] = (line[at - 1] + line[at] + line[at + 1]) / 3
    for share in (0.33, 0.33, 0.33, -0.5, -0.5):  # The last two give back what bends and dead ends lose.
        line[1:-1] = [b + share * (a + c - 2 * b) for a, b, c in zip(line, line[1:], line[2:], strict=False)]
    return line


def _bends(line: list[complex]) -> Iterator[float]:
    steps = [*map(complex.__sub__, line[1:], line)]
    return map(cmath.phase, map(complex.__mul__, steps[1:], map(complex.conjugate, steps)))


def _thinned(poses: list[Pose]) -> list[Pose]:
    """One curve can span several links of a gentle bend, which halves the file."""
    kept = poses[:1]
    for pose, following in pairwise(poses[1:]):
        is_far = abs(following.point - kept[-1].point) > _LONGEST_CURVE
        if is_far or abs(turn(kept[-1], pose)) + abs(turn(pose, following)) > _MOST_TURN:
            kept.append(pose)
    return [*kept, poses[-1]]


def _across_the_mouths(lines: list[list[Pose]]) -> list[Pose]:
    loop: list[Pose] = []
    for line, following in pairwise([*lines, lines[0]]):
        start, end = line[-1].point, following[0].point
        loop += [*line, Pose(start, unit(end - start)), Pose(end, unit(end - start))]
    return loop
