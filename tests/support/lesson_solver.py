"""Solves a lesson as a child would, from the rule and a maze's public data. It imports nothing of mazegen."""

import operator
import re
from fractions import Fraction

from tests.support.graphs import ways as ways_open

_SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": Fraction}


def worked_out(label):
    first, sign, second = re.fullmatch(r"(\d+)([+−×÷])(\d+)", label).groups()
    return _SIGNS[sign](int(first), int(second))


def rule_of(lesson, first=1, step=1, table=5, target=10, words=(), right=(), **_):
    """Whether a label is right after so many others. Lists are Python lists. Capitals are no clue."""
    letters = "".join(words).lower()
    return {
        "count": lambda label, turn: int(label) == first + turn * step,
        "multiples": lambda label, turn: int(label) % table == 0,
        "sums": lambda label, turn: worked_out(label) == target,
        "spell": lambda label, turn: label.lower() == letters[turn : turn + 1],
        "sort": lambda label, turn: label in right,
    }[lesson]


def obeying_walks(maze, is_right):
    """Every walk that breaks no rule and can go no further, whether it got to the exit or not."""
    ways, finished, walks = ways_open(maze), [], [([maze.entrance], 0)]
    while walks:
        walk, turn = walks.pop()
        onward = [
            ([*walk, cell], turn + bool(maze.labels[cell]))
            for cell in ways[walk[-1]]
            if cell not in walk and (not maze.labels[cell] or is_right(maze.labels[cell], turn))
        ]
        if walk[-1] == maze.exit or not onward:
            finished.append(walk)
        else:
            walks += onward
    return finished


def cells_to(maze, start, without=()):
    """For each cell that the walls let one reach, the cells on the shortest way there."""
    ways, lengths = ways_open(maze), {start: 1}
    queue = [start]
    for cell in queue:
        for other in ways[cell]:
            if other not in lengths and other not in without:
                lengths[other] = lengths[cell] + 1
                queue.append(other)
    return lengths


def forks_on(maze, route):
    """Each fork's index on the route, with the first cell of its wrong way."""
    ways = ways_open(maze)
    return [
        (index, other) for index, cell in enumerate(route[:-1]) for other in ways[cell] if other not in route
    ]
