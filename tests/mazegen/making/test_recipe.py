"""docs/recipe.md, written again from its words alone, must give the very mazes that the package gives."""

import hashlib
import itertools
import struct

import pytest

from mazegen import generate

INSIDE = {
    "rectangle": lambda u, v, w, h: True,
    "circle": lambda u, v, w, h: u * u * h * h + v * v * w * w <= w * w * h * h,
    "diamond": lambda u, v, w, h: abs(u) * h + abs(v) * w <= w * h,
    "triangle": lambda u, v, w, h: 2 * h * abs(u) <= (v + h) * w,
}
KEYS = {
    "top": lambda x, y: (y, x),
    "left": lambda x, y: (x, y),
    "bottom": lambda x, y: (-y, x),
    "right": lambda x, y: (-x, y),
}


def words(seed, label):
    for block in itertools.count():
        yield from struct.unpack(
            "<512I", hashlib.shake_128(f"{label}\n{block}\n{seed}".encode()).digest(2048)
        )


def ends_of(cells, start, seed):
    key = list(KEYS.values())[next(words(seed, "start")) % 4] if start == "any" else KEYS[start]
    ordered = sorted(cells, key=lambda cell: key(*cell))
    return ordered[0], ordered[-1]


def by_the_recipe(w, h, shape, percent, seed, start="top"):
    cells = [(x, y) for y in range(h) for x in range(w) if INSIDE[shape](2 * x + 1 - w, 2 * y + 1 - h, w, h)]
    joined = {cell: set() for cell in cells}

    def neighbours(x, y):
        return [cell for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if cell in joined]

    def join(one, other):
        joined[one].add(other)
        joined[other].add(one)

    stream, stack = words(seed, "carve"), [ends_of(cells, start, seed)[0]]
    while stack:
        if free := [cell for cell in neighbours(*stack[-1]) if not joined[cell]]:
            stack.append(free[next(stream) % len(free)])
            join(*stack[-2:])
        else:
            stack.pop()

    stream, ends = words(seed, "open"), [cell for cell in cells if len(joined[cell]) == 1]
    for last in range(len(ends) - 1, 0, -1):
        other = next(stream) % (last + 1)
        ends[last], ends[other] = ends[other], ends[last]
    to_keep = len(ends) - len(ends) * percent // 100
    for cell in ends:
        walled = [other for other in neighbours(*cell) if other not in joined[cell]]
        if sum(len(joined[end]) == 1 for end in ends) > to_keep and len(joined[cell]) == 1 and walled:
            join(cell, walled[next(stream) % len(walled)])
    return {
        (cells.index(one), cells.index(other))
        for one in cells
        for other in joined[one]
        if one[::-1] < other[::-1]
    }


@pytest.mark.parametrize("shape", INSIDE)
@pytest.mark.parametrize(("difficulty", "percent"), [("hard", 0), ("medium", 25), ("easy", 70)])
@pytest.mark.parametrize(("size", "seed"), [((20, 20), "groep6-maandag"), ((41, 27), "çiğ 🦉")])
def test_the_documented_recipe_gives_the_same_maze(shape, difficulty, percent, size, seed):
    maze = generate(size=size, shape=shape, difficulty=difficulty, seed=seed)
    assert set(maze.passages) == by_the_recipe(*size, shape, percent, seed)


@pytest.mark.parametrize("start", [*KEYS, "any"])
def test_so_does_every_start(start):
    for seed, shape in enumerate(INSIDE):
        maze = generate(size="13x10", shape=shape, start=start, seed=seed)
        cells = [(int(x), int(y)) for x, y in maze.cells]
        assert (cells[maze.entrance], cells[maze.exit]) == ends_of(cells, start, seed)
        assert set(maze.passages) == by_the_recipe(13, 10, shape, 25, seed, start)
