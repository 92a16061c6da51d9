"""The simulated pencil again, cell by cell and with other dice: it judges packs that it did not choose."""

import math
import random
import statistics
from collections import defaultdict
from itertools import pairwise


def work(record, runs=200):
    ways = defaultdict(list)
    for one, other in record["passages"]:
        ways[one].append(other)
        ways[other].append(one)
    remoteness = [math.dist(cell, record["cells"][record["exit"]]) for cell in record["cells"]]
    dice, walked = random.Random(record["url"]), 0
    for _ in range(runs):
        trail, seen = [record["entrance"]], {record["entrance"]}
        while trail[-1] != record["exit"]:
            walked += 1
            if free := [cell for cell in ways[trail[-1]] if cell not in seen]:
                if len(free) > 1:
                    free = [
                        min(free, key=remoteness.__getitem__) if dice.random() < 0.5 else dice.choice(free)
                    ]
                trail.append(free[0])
                seen.add(free[0])
            else:
                trail.pop()
    return walked / runs


def turns(record):
    points = [record["cells"][cell] for cell in record["solution"]]
    moves = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(points)]
    return sum(one != other for one, other in pairwise(moves))


def spread(values):
    """The 95th percentile over the 5th."""
    cuts = statistics.quantiles(values, n=20, method="inclusive")
    return cuts[-1] / cuts[0]
