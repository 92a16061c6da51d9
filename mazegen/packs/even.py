"""Mazes that all differ, yet are alike in route, turns and work, and typical of their level.

Nothing here knows how many are wanted, so a larger pack begins with the smaller one.
"""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, islice
from statistics import median_low
from typing import NamedTuple

from mazegen.model.spec import Spec
from mazegen.packs.candidate import Candidate, candidates, identity

_SAMPLE = 75
_LIKE_SAMPLE = 11
_FIRST_TRIES = 150
_TRIES_A_SHEET = 40
RUNS = 80
# After so many runs, work that is this many percent off the aim rules a maze out.
_WORK_GATES = ((8, 36), (20, 20), (40, 13), (RUNS, 9))


class _Aim(NamedTuple):
    steps: range
    turns: range
    work: int

    def miss(self, candidate: Candidate) -> tuple[int, int, int]:
        """All 0 for a maze that is good enough; otherwise, the less the better."""
        if off := _outside(candidate.steps, self.steps):
            return off, 0, 0
        if off := _outside(candidate.turns, self.turns):
            return 0, off, 0
        for runs, allowed in _WORK_GATES:
            percent_off = 100 * abs(candidate.pencil.work(runs) - self.work) // self.work
            if percent_off >= allowed:
                return 0, 0, percent_off
        return 0, 0, 0


def even_mazes(spec: Spec, seeds: Iterator[str]) -> Iterator[Candidate]:
    stream = candidates(spec, seeds)
    aim, sample = _aim(stream)
    tried = enumerate(chain(sample, stream))
    taken: set[tuple[object, ...]] = set()
    runners_up: list[tuple[tuple[int, int, int], int, str]] = []

    def is_new(candidate: Candidate) -> bool:
        return identity(candidate.maze) not in taken

    def best_runner_up() -> Candidate | None:
        while runners_up:
            if is_new(candidate := Candidate(replace(spec, seed=heapq.heappop(runners_up)[2]))):
                return candidate
        return None

    for sheet in count(1):
        # Tries that a sheet leaves over pass to the next.
        for number, candidate in tried:
            if is_new(candidate):
                if not any(miss := aim.miss(candidate)):
                    break
                heapq.heappush(runners_up, (miss, number, candidate.maze.seed))
            if number >= _FIRST_TRIES + _TRIES_A_SHEET * sheet:
                candidate = best_runner_up() or candidate
                break
        taken.add(identity(candidate.maze))
        yield candidate


def _aim(stream: Iterator[Candidate]) -> tuple[_Aim, list[Candidate]]:
    sample = list(islice(stream, _SAMPLE))
    middle = median_low(each.steps for each in sample)
    alike = sorted(sample, key=lambda each: abs(each.steps - middle))[:_LIKE_SAMPLE]
    turns = median_low(each.turns for each in alike)
    work = median_low(each.pencil.work(RUNS // 2) for each in alike)
    return _Aim(_around(middle, 115), _around(turns, 130), work), sample


def _around(middle: int, percent: int) -> range:
    """The numbers around `middle` whose largest is at most `percent` of their smallest."""
    least = -(-200 * middle // (100 + percent))
    return range(least, least * percent // 100 + 1)


def _outside(value: int, allowed: range) -> int:
    return max(allowed[0] - value, value - allowed[-1], 0)
