"""Letting straight roads settle into curves, like ropes that are stirred in a tray.

Each round moves points a little: bends ease, links keep their length, roads that are near push each other
off, and the ground's edge holds them in. Steps are short, so that no road crosses another.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazegen.drawing.winding.curves import poses_round
from mazegen.drawing.winding.ground import Loop
from mazegen.drawing.winding.network import Network, short_loops

_STAGES, _STIRRED_STAGES, _ROUNDS_A_STAGE = 4, 3, 10
# At the end, pairs are firmly given this share of the distance that they should have.
_FIRM, _FIRM_ROUNDS = 0.88, 10
# The share of a fault that one round mends. These were set by looking at sheets.
_STIFFNESS, _ROUNDNESS, _FORK_STIFFNESS, _SPRING, _PUSH = 0.28, 0.05, 0.42, 0.35, 0.3
# In radians.
_NARROWEST_FORK, _MOST_UNEVEN = 0.95, 1.0
# In spacings.
_FROM_THE_EDGE, _LOOK_AHEAD = 0.42, 1.3
_ELBOW_ROOM, _TIGHTEST_CIRCLE = 1.02, 1.2
_WAVE_LENGTH, _WAVE_STEP = 4.4, 0.019
_MOUTH_LINK = 0.45
# How much longer than straight a passage wants to be.
_SLACK, _DEAD_END_SLACK, _LOOP_SLACKS = 1.02, 1.3, {3: 1.45, 4: 1.3}
_ALONG_THE_ROAD = 1.5
"""Points that are fewer spacings apart by road belong to one bend or fork."""

Pair = tuple[int, int, float]
"""Two points, and the distance that they should have."""


class Tray:
    """It moves the points of `network`, but for those in its doorways."""

    def __init__(self, network: Network, ground: Sequence[Loop], spacing: float) -> None:
        self._points = points = network.points
        self._spacing = spacing
        self._pinned = {each: points[each] for mouth in network.mouths for each in mouth[1:]}
        self._near = near = network.neighbours()
        self._links = [(cell, inner, _MOUTH_LINK * spacing) for cell, inner, _ in network.mouths]
        loops = short_loops(network.passages)
        for cells, chain in network.passages.items():
            # A dead end of one cell would be a mere bump, and the island in a short loop a dot.
            slack = _DEAD_END_SLACK if any(len(near[cell]) == 1 for cell in cells) else _SLACK
            slack = _LOOP_SLACKS[loops[cells]] if cells in loops else slack
            self._links += [(a, b, slack * abs(points[a] - points[b])) for a, b in pairwise(chain)]
        self._bends = [(point, *others) for point, others in enumerate(near) if len(others) == 2]
        self._sweeps = [*_sweeps(near)]
        self._forks = [(point, others) for point, others in enumerate(near) if len(others) > 2]
        self._crooks = [*_crooks(points, self._forks)]
        self._by_road = [self._near_by_road(point, near) for point in range(len(points))]
        self._edge = [(point, 1j * heading) for loop in ground for point, heading in poses_round(loop)]
        self._edge_near: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, (point, _) in enumerate(self._edge):
            x, y = math.floor(point.real), math.floor(point.imag)
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    self._edge_near[x + dx, y + dy].append(index)

    def settle(self, phase: float) -> None:
        """Each `phase` stirs in another way."""
        for stage in range(_STAGES):
            pairs, fences = [*self._pairs()], [*self._fences()]
            stir = [self._wave(point, phase) for point in self._points] if stage < _STIRRED_STAGES else []
            for turn in range(_ROUNDS_A_STAGE):
                if stir:
                    self._points[:] = map(complex.__add__, self._points, stir)
                if turn % 2:
                    self._ease_bends()
                else:
                    self._round_bends()
                self._keep_lengths()
                self._open_forks()
                self._push_apart(pairs, _PUSH)
                self._hold_in(fences)

    def make_room(self) -> float:
        """Part the roads that are still close. Give the least distance that is left between two."""
        points, pairs, fences = self._points, [*self._pairs()], [*self._fences()]
        close = [(a, b, _FIRM * far) for a, b, far in pairs if abs(points[a] - points[b]) < far]
        for turn in range(_FIRM_ROUNDS):
            if turn % 3 == 2:
                self._ease_bends()
            self._open_forks()
            self._push_apart(close, 0.5)
            self._hold_in(fences)
        apart = (
            _distance(points[one], points[other], points[beyond])
            for a, b, _ in pairs
            if abs(points[a] - points[b]) < _FIRM * self._spacing * 1.05 and b not in self._by_road[a]
            for one, other in ((a, b), (b, a))
            for beyond in self._near[other] or [other]
            if beyond not in self._by_road[one]
        )
        return min(apart, default=_FIRM * self._spacing)

    def is_tangled(self) -> bool:
        """Tell whether two links of one bend or fork cross, which no distance between roads shows."""
        points = self._points
        return any(
            _parts(points[a], points[b], points[c], points[d])
            and _parts(points[c], points[d], points[a], points[b])
            for a, b, _ in self._links
            for c in self._by_road[a].keys() - {a, b}
            for d in self._near[c]
            if d not in (a, b)
        )

    def _near_by_road(self, start: int, near: list[list[int]]) -> dict[int, float]:
        points, found, queue = self._points, {start: 0.0}, [start]
        for point in queue:
            for other in near[point]:
                if other not in found:
                    along = found[point] + abs(points[other] - points[point])
                    if along < _ALONG_THE_ROAD * self._spacing - 0.01:
                        found[other] = along
                        queue.append(other)
        return found

    def _pairs(self) -> Iterator[Pair]:
        """Within a bend, points keep the distance that they would have on the tightest circle."""
        points, spacing = self._points, self._spacing
        reach, circle = _LOOK_AHEAD * spacing, _TIGHTEST_CIRCLE * spacing
        boxes: defaultdict[complex, list[int]] = defaultdict(list)
        for index, point in enumerate(points):
            boxes[complex(point.real // reach, point.imag // reach)].append(index)
        for box, own in boxes.items():
            near = own + [each for step in (1, 1j - 1, 1j, 1j + 1) for each in boxes.get(box + step, ())]
            for after, one in enumerate(own, 1):
                point, by_road = points[one], self._by_road[one]
                for other in [each for each in near[after:] if abs(points[each] - point) < reach]:
                    if other not in by_road:
                        yield one, other, _ELBOW_ROOM * spacing
                    elif by_road[other] > 0.7 * spacing:
                        yield one, other, circle * math.sin(by_road[other] / circle)

    def _fences(self) -> Iterator[tuple[int, complex, complex]]:
        """Give points near the edge a line to stay behind: a place on it, and the way inwards."""
        margin = _FROM_THE_EDGE * self._spacing
        for index, point in enumerate(self._points):
            near = self._edge_near.get((math.floor(point.real), math.floor(point.imag)), ())
            posts = sorted((abs(self._edge[each][0] - point), each) for each in near)
            faced: list[complex] = []
            for distance, each in posts:
                if distance > 1:
                    break
                post, inward = self._edge[each]
                depth = ((point - post) / inward).real
                # In a corner or a narrow arm, there is an edge on more than one side.
                if not faced or (depth > 0.9 * distance and all(abs(inward - old) > 0.6 for old in faced)):
                    faced.append(inward)
                    yield index, post + margin * inward, inward

    def _wave(self, point: complex, phase: float) -> complex:
        """Three waves that each shift roads sideways, so that together they squeeze nothing."""
        shift = 0j
        for wave in range(3):
            heading = cmath.rect(1, 0.3 + wave * math.tau / 3 + 0.2 * math.sin(phase * (wave + 2)))
            along = (point / heading).real / (self._spacing * _WAVE_LENGTH * (0.85 + 0.2 * wave))
            shift += 1j * heading * math.sin(math.tau * along + phase * (wave + 1))
        return _WAVE_STEP * self._spacing * shift

    def _ease_bends(self) -> None:
        points = self._points
        for point, before, after in self._bends:
            move = (points[before] + points[after] - 2 * points[point]) * _STIFFNESS
            points[point] += move
            move *= 0.5
            points[before] -= move
            points[after] -= move
        for point, others in self._forks:
            move = (sum(map(points.__getitem__, others)) / len(others) - points[point]) * _FORK_STIFFNESS
            points[point] += move
            for other in others:
                points[other] -= move / len(others)

    def _round_bends(self) -> None:
        """Spread a bend over the road before and after it. Easing alone leaves straights with corners."""
        points = self._points
        for a, b, c, d in self._sweeps:
            one, two, three = points[b] - points[a], points[c] - points[b], points[d] - points[c]
            more_bent = cmath.phase(three / two) - cmath.phase(two / one)
            # In a zigzag, the whole step would throw one road over the next.
            uneven = 1j * _ROUNDNESS * max(-_MOST_UNEVEN, min(more_bent, _MOST_UNEVEN))
            one, two, three = one * uneven, 2 * two * uneven, three * uneven
            points[a] += one
            points[b] -= one + two
            points[c] += two + three
            points[d] -= three

    def _open_forks(self) -> None:
        """Roads that leave a fork are too near by road to push each other, and would change places."""
        points = self._points
        for fork, one, other in self._crooks:
            first, second = points[one] - points[fork], points[other] - points[fork]
            if -_NARROWEST_FORK < (angle := cmath.phase(second / first)) < _NARROWEST_FORK:
                opening = cmath.rect(1, (_NARROWEST_FORK - angle) / 2)
                points[one], points[other] = points[fork] + first / opening, points[fork] + second * opening

    def _keep_lengths(self) -> None:
        points = self._points
        for one, other, length in self._links:
            link = points[other] - points[one]
            move = link * (_SPRING - _SPRING * length / abs(link))
            points[one] += move
            points[other] -= move

    def _push_apart(self, pairs: list[Pair], share: float) -> None:
        points = self._points
        for one, other, least in pairs:
            if (distance := abs(gap := points[other] - points[one])) < least:
                move = gap * (share * least / distance - share)
                points[one] -= move
                points[other] += move

    def _hold_in(self, fences: list[tuple[int, complex, complex]]) -> None:
        points = self._points
        for index, post, inward in fences:
            if (depth := ((points[index] - post) / inward).real) < 0:
                points[index] -= 0.7 * depth * inward
        for index, point in self._pinned.items():
            points[index] = point


def _crooks(points: list[complex], forks: list[tuple[int, list[int]]]) -> Iterator[tuple[int, int, int]]:
    """Give each fork with every two of its roads that are side by side, in the order of their angles."""
    for fork, others in forks:
        around = sorted(others, key=lambda other: cmath.phase(points[other] - points[fork]))
        yield from ((fork, one, other) for one, other in pairwise([*around, around[0]]))


def _sweeps(near: list[list[int]]) -> Iterator[tuple[int, int, int, int]]:
    """Give each run of four points with no fork inside it, and of every other point in a run of seven."""
    for first, others in enumerate(near):
        for second in others:
            run = [first, second]
            while len(run) < 7 and len(onward := near[run[-1]]) == 2:
                run.append(onward[onward[0] == run[-2]])
            if len(run) > 3 and first < run[3]:
                yield run[0], run[1], run[2], run[3]
            if len(run) == 7 and first < run[6]:
                yield run[0], run[2], run[4], run[6]


def _parts(start: complex, end: complex, one: complex, other: complex) -> bool:
    """Tell whether the line through the first two has the others on its two sides."""
    return ((one - start) / (end - start)).imag * ((other - start) / (end - start)).imag < 0


def _distance(point: complex, start: complex, end: complex) -> float:
    share = min(max(((point - start) / (end - start)).real, 0), 1) if end != start else 0
    return abs(point - start - share * (end - start))
