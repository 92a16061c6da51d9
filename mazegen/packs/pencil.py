"""A simulated pencil, as a measure of the work in a maze. It is a model, not a child's solving time.

The pencil goes depth first. At a fork it takes the untried way that starts nearest the exit half the
time, and any untried way otherwise. Its work is every step that it walks, forwards or back.
"""

from mazegen.base.rng import Rng
from mazegen.model.maze import Maze

_SET_BITS = [tuple(index for index in range(9) if bits >> index & 1) for bits in range(512)]

_Way = tuple[int, int, int, int]
"""A corridor: the fork at its far end, its length, and the masks that strike it off here and there."""


class Pencil:
    """Walks from fork to fork, since the corridors between them hold no choice."""

    def __init__(self, maze: Maze, rng: Rng) -> None:
        self._ways = _corridors(maze)
        self._untried = [(1 << len(ways)) - 1 for ways in self._ways]
        # A fork next door is in plain sight, so once it has been visited it is no choice at all.
        self._next_door = [
            [(far, there) for far, length, _, there in ways if length == 1] for ways in self._ways
        ]
        for neighbour, mask in self._next_door[0]:
            self._untried[neighbour] &= mask
        self._words = rng.words
        self._runs = 0
        self._walked = 0

    def work(self, runs: int) -> int:
        """The mean over at least `runs` runs, in hundredths of a step. Earlier runs count again."""
        while self._runs < runs:
            self._walked += self._run()
            self._runs += 1
        return 100 * self._walked // self._runs

    def _run(self) -> int:
        ways, next_door, untried = self._ways, self._next_door, self._untried.copy()
        seen = [False] * len(ways)
        seen[0] = True
        trail: list[tuple[int, int]] = []
        fork = walked = 0
        for word in self._words:
            left = untried[fork]
            while not left:
                fork, length = trail.pop()
                walked += length
                left = untried[fork]
            choices = _SET_BITS[left]
            far, length, here, there = ways[fork][choices[0 if word & 1 else (word >> 1) % len(choices)]]
            if far == 1:
                return walked + length
            untried[fork] = left & here
            untried[far] &= there
            if seen[far]:
                walked += 2 * length - 2  # Up to its own line, and back.
                continue
            seen[far] = True
            for neighbour, mask in next_door[far]:
                untried[neighbour] &= mask
            if untried[far]:
                trail.append((fork, length))
                walked += length
                fork = far
            else:
                walked += 2 * length
        raise AssertionError("The stream of words has no end.")


def _corridors(maze: Maze) -> list[list[_Way]]:
    """For each fork, its ways, nearest the exit first. Fork 0 is the entrance and fork 1 the exit."""
    grid, links = maze.grid, maze.links
    sides = grid.sides
    forks = {maze.entrance: 0, maze.exit: 1}
    for cell, bits in enumerate(links):
        if bits.bit_count() != 2:
            forks.setdefault(cell, len(forks))
    remoteness = grid.squared_distance_to(maze.exit)
    starts = {}
    for cell in forks:
        starts[cell] = own = [side for side in sides[cell] if links[cell] & side[1]]
        if len(own) > 1:
            own[:] = [side for _, side in sorted([(remoteness(cell + side[0]), side) for side in own])]
    found: list[list[_Way]] = [[(0, 0, 0, 0)] * len(starts[cell]) for cell in forks]
    for start, fork in forks.items():
        for index, (offset, _, back) in enumerate(starts[start]):
            if found[fork][index][1]:
                continue
            cell, length = start + offset, 1
            while cell not in forks:
                onward = links[cell] ^ back
                for offset, bit, back in sides[cell]:  # noqa: B007
                    if bit == onward:
                        break
                cell += offset
                length += 1
            far, far_index = forks[cell], [side[1] for side in starts[cell]].index(back)
            found[fork][index] = far, length, ~(1 << index), ~(1 << far_index)
            found[far][far_index] = fork, length, ~(1 << far_index), ~(1 << index)
    return found
