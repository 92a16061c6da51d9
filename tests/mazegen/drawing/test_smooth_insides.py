"""The curves inside a smooth outline, measured on the drawing's paths."""

import cmath
import math
from collections import defaultdict
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageDraw

from app.pages.on_screen import board
from mazegen import generate, to_svg
from mazegen.drawing.look import Look
from mazegen.grids.silhouettes import SILHOUETTES
from mazegen.sheets.resolve import Worksheet
from tests.support import paths, pictures
from tests.support.quick_run import sampled

CELL = 20
LOOK = {"outline": "smooth", "cell": CELL, "caption": False}


def ready(name):
    picture = SILHOUETTES[name]
    return {"mask": str(picture), "size": (picture.width, picture.height)}


PLANS = {
    "beginner": {"shape": "circle", "size": 10, "difficulty": "beginner"},
    **{
        f"{shape}-{size}": {"shape": shape, "size": size}
        for shape in ("circle", "heart", "star", "diamond")
        for size in (6, 9, 16, 40)
    },
    **{name: ready(name) for name in SILHOUETTES},
}
every_plan = sampled("name", PLANS, every=11)


def maze_of(name):
    return generate(seed=2, **PLANS[name])


def inner_walls(svg):
    return [stroke for stroke in paths.strokes(pictures.walls(svg)) if not is_outline(stroke)]


def is_outline(stroke):
    """It is made of short lines, several to a cell."""
    lengths = [abs(piece[1] - piece[0]) for piece in stroke if len(piece) == 2]
    return len(lengths) == len(stroke) and sum(lengths) / len(lengths) < CELL / 2


def degrees(one, other):
    return abs(math.degrees(cmath.phase(other / one)))


def kinks(stroke):
    return [degrees(one[-1] - one[-2], other[1] - other[0]) for one, other in pairwise(stroke)]


@every_plan
@pytest.mark.parametrize("style", ["lines", "rounded"])
def test_no_wall_has_a_kink(name, style):
    walls = inner_walls(to_svg(maze_of(name), style=style, **LOOK))
    assert max(kink for wall in walls for kink in kinks(wall)) < 2


@every_plan
def test_a_wall_runs_straight_on_where_another_joins_it(name):
    headings = defaultdict(list)
    for wall in inner_walls(to_svg(maze_of(name), **LOOK)):
        for end, near in (wall[0][:2], wall[-1][:-3:-1]):
            headings[end].append(near - end)
    for fork in (each for each in headings.values() if len(each) > 2):
        assert max(degrees(*pair) for pair in combinations(fork, 2)) > 178


@every_plan
def test_the_route_is_one_line_with_no_kink(name):
    (line,) = pictures.parts(to_svg(maze_of(name), solution=True, **LOOK), "solution")
    (route,) = paths.strokes(line.get("d"))
    assert max(kinks(route)) < 2


@every_plan
def test_corridors_are_even(name):
    """A corridor's width is that of the circle that fits in the middle of a passage."""
    maze = maze_of(name)
    sheet = Worksheet(maze, Look(**LOOK), may_outgrow=True).sheet
    near = defaultdict(list)
    for stroke in paths.strokes(pictures.walls(to_svg(maze, **LOOK))):
        for start, end in pairwise(paths.flattened(stroke)):
            steps = math.ceil(abs(end - start) / 2)
            for point in (start + (end - start) * step / steps for step in range(steps + 1) if steps):
                near[point.real // CELL, point.imag // CELL].append(point)
    widths = []
    for cell, other in maze.passages:
        *door, there = (complex(*point) for point in sheet.frame.way(cell, other))
        middle = door[0] if door else (complex(*sheet.frame.centre(cell)) + there) / 2
        x, y = middle.real // CELL, middle.imag // CELL
        walls = [point for dx in (-1, 0, 1) for dy in (-1, 0, 1) for point in near[x + dx, y + dy]]
        widths.append(2 * min(abs(point - middle) for point in walls) / CELL)
    widths.sort()
    assert widths[0] > 0.6
    assert widths[len(widths) * 9 // 10] / widths[len(widths) // 10] < 1.75


@every_plan
def test_a_trail_on_the_screen_touches_no_wall(name):
    maze, look = maze_of(name), LOOK | {"cell": 10, "style": "rounded"}
    game = board(maze, Worksheet(maze, Look(**look), may_outgrow=True).sheet.frame, False, Look(**look))
    walls = pictures.ink(pictures.render(pictures.only(to_svg(maze, **look), "walls"), 3))
    trails = Image.new("L", walls.size)
    for cell, other, between in game["passages"]:
        points = [(3 * x, 3 * y) for x, y in (game["centres"][cell], *between, game["centres"][other])]
        ImageDraw.Draw(trails).line(points, 255, round(3 * game["trailWidth"]), "curve")
    assert trails.getbbox() and not ImageChops.multiply(trails, walls).getbbox()


def fills(plan):
    """For each hole, its share of the box round it."""
    (holes,) = pictures.parts(to_svg(generate(seed=2, **plan), **LOOK), "holes")
    for line in map(paths.flattened, paths.strokes(holes.get("d"))):
        xs, ys = [point.real for point in line], [point.imag for point in line]
        area = sum((one.conjugate() * other).imag for one, other in pairwise([*line, line[0]])) / 2
        yield abs(area) / (max(xs) - min(xs)) / (max(ys) - min(ys))


@sampled(
    ("name", "holes"),
    [("snowman", 4), ("fish", 1), ("cat", 2), ("ghost", 3), ("rabbit", 3), ("butterfly", 4), ("rocket", 1)],
    every=3,
)
def test_eyes_and_buttons_are_round(name, holes):
    assert [*fills(ready(name))] == pytest.approx([math.pi / 4] * holes, abs=0.015)


@sampled("size", [14, 18, 34], every=3)
def test_a_cat_has_round_eyes_at_other_sizes_too(size):
    assert [*fills(ready("cat") | {"size": size})] == pytest.approx([math.pi / 4] * 2, abs=0.015)


def test_windows_stay_square():
    assert [*fills(ready("house"))] == pytest.approx([1, 1], abs=0.02)
