"""Measures of a maze, and three simulated solvers. They share no code with the product."""

import random
from math import dist
from statistics import mean

import networkx as nx

IN_SIGHT = 3


class Puzzle:
    """Made from what a maze's JSON holds."""

    def __init__(self, cells, passages, entrance, goal):
        self.cells, self.entrance, self.goal = cells, entrance, goal
        self.graph = nx.Graph(map(tuple, passages))
        self.route = nx.shortest_path(self.graph, entrance, goal)

    @classmethod
    def of(cls, maze):
        return cls(maze.cells, maze.passages, maze.entrance, maze.exit)

    @classmethod
    def of_record(cls, record):
        return cls(record["cells"], record["passages"], record["entrance"], record["exit"])

    def wrong_ways(self):
        """The fork and the depth of each, in a perfect maze."""
        off_route = self.graph.subgraph(set(self.graph) - set(self.route)).copy()
        return [
            (fork, 1 + max(nx.single_source_shortest_path_length(off_route, mouth).values()))
            for fork in self.route
            for mouth in self.graph[fork]
            if mouth in off_route
        ]

    def real_choices(self):
        return sum(depth >= 6 for _, depth in self.wrong_ways())

    def reach(self):
        """The share of four by four districts that the route visits."""
        spans = [(min(axis), max(axis) - min(axis) + 1) for axis in list(zip(*self.cells, strict=True))[:2]]

        def district(cell):
            return tuple(
                int(4 * (at - low + 0.5) / span) for at, (low, span) in zip(cell, spans, strict=False)
            )

        return len({district(self.cells[cell]) for cell in self.route}) / len(set(map(district, self.cells)))

    def wanderer(self, runs=40):
        return self._work(self.entrance, self.goal, 0, runs)

    def seeker(self, runs=40):
        return self._work(self.entrance, self.goal, 0.8, runs)

    def from_the_exit(self, runs=40):
        return self._work(self.goal, self.entrance, 0.5, runs)

    def _work(self, start, goal, aiming, runs):
        """The mean steps of a depth-first walk that passes short dead ends by."""
        chance = random.Random(1)
        ways = {
            cell: sorted(
                (other for other in self.graph[cell] if not self._ends_in_sight(cell, other, goal, IN_SIGHT)),
                key=lambda other: dist(self.cells[other], self.cells[goal]),
            )
            for cell in self.graph
        }

        def run():
            trail, seen, steps = [start], {start}, 1
            while trail[-1] != goal:
                steps += 1
                if not (untried := [other for other in ways[trail[-1]] if other not in seen]):
                    trail.pop()
                    continue
                trail.append(
                    chance.choice(untried) if untried[1:] and chance.random() >= aiming else untried[0]
                )
                seen.add(trail[-1])
            return steps

        return mean(run() for _ in range(runs))

    def _ends_in_sight(self, came_from, cell, goal, sight):
        onward = (other for other in self.graph[cell] if other != came_from)
        return (
            sight > 0
            and cell != goal
            and all(self._ends_in_sight(cell, other, goal, sight - 1) for other in onward)
        )


SOLVERS = {"wanderer": Puzzle.wanderer, "seeker": Puzzle.seeker, "from the exit": Puzzle.from_the_exit}
