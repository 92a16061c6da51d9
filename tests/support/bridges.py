"""Whether a line in the browser passes over or under the bridges of a weave."""

import math
from itertools import pairwise

_PAINTED = """(lines, points) => points.map(
    ([x, y]) => lines.some((line) => line.isPointInStroke(new DOMPoint(x, y)))
)"""


def dived_under(maze, route):
    """The bridges that the route passes under and never over."""
    cells = maze.cells
    middles = [
        tuple((one + other) / 2 for one, other in zip(cells[cell], cells[following], strict=True))
        for cell, following in pairwise(route)
        if math.dist(cells[cell], cells[following]) == 2
    ]
    return [cells.index(middle) for middle in middles if cells.index(middle) not in route]


def painted(page, selector, points):
    return page.locator(selector).evaluate_all(_PAINTED, points)
