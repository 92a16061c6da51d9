"""Smooth outlines, judged by their pixels."""

import math
import random
import re
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from mazegen import generate, to_svg
from mazegen.drawing.look import Look
from mazegen.grids.masks import Bitmap
from mazegen.sheets.resolve import Worksheet
from tests.support import paths, pictures
from tests.support.graphs import mask
from tests.support.quick_run import sampled

CELL, PER_MM = 10, 2
PIXELS_A_CELL = CELL * PER_MM
BUILT_IN = ("circle", "diamond", "triangle", "heart", "star", "hexagon")


def ring(side):
    image = Image.new("1", (side, side))
    ImageDraw.Draw(image).ellipse((0, 0, side - 1, side - 1), outline=1, width=side // 3)
    return str(Bitmap(side, side, bytes(map(bool, image.convert("L").tobytes()))))


def noise(seed, side):
    chance = random.Random(seed)
    return str(Bitmap(side, side, bytes(chance.random() < 0.7 for _ in range(side * side))))


LETTERS = mask(
    "..###....##....",
    ".#####...##....",
    "##...##..##....",
    "##...##..##....",
    "#######..##....",
    "##...##..######",
    "##...##..######",
)
PLANS = [
    *(
        {"shape": shape, "size": size, "start": start}
        for shape in BUILT_IN
        for size, start in ((6, "top"), (8, "left"), ((13, 9), "bottom"))
    ),
    {"mask": ring(60), "size": 11},
    {"mask": ring(12), "size": 12},
    {"mask": LETTERS, "size": (15, 7)},
    {"mask": LETTERS, "size": (22, 10)},
    {"mask": noise(1, 9), "size": 9},
    {"mask": noise(2, 16), "size": 10},
]
every_plan = sampled("plan", PLANS, every=7, ids=lambda plan: f"{plan.get('shape', 'mask')}-{plan['size']}")
both_styles = pytest.mark.parametrize("style", ["lines", "rounded"])


def perfect(plan):
    return generate(seed="owl", difficulty="hard", **plan)


def smooth(maze, **look):
    return to_svg(maze, outline="smooth", cell=CELL, caption=False, **look)


def centres(maze, **look):
    sheet = Worksheet(maze, Look(outline="smooth", cell=CELL, caption=False, **look), may_outgrow=True).sheet
    return [[each * PER_MM for each in sheet.frame.centre(cell)] for cell in range(len(maze.cells))]


def ink(svg, name):
    return pictures.ink(pictures.render(pictures.only(svg, name), PER_MM), 128)


def areas(image, colour):
    """How many there are of this colour."""
    image, count = image.copy(), 0
    while (found := image.tobytes().find(colour)) >= 0:
        ImageDraw.floodfill(image, (found % image.width, found // image.width), 128)
        count += 1
    return count


def wall_lines(svg):
    return [paths.flattened(stroke) for stroke in paths.strokes(pictures.walls(svg))]


def outer_wall(maze):
    """With one gap, that is the first stroke."""
    return wall_lines(smooth(maze))[0]


@every_plan
@both_styles
def test_a_disc_of_three_fifths_of_a_corridor_gets_in_and_into_every_cell(plan, style):
    maze = perfect(plan)
    svg = smooth(maze, style=style)
    wall = float(pictures.parts(svg, "walls")[0].get("stroke-width"))
    # Where walls that are thicker by the disc's width leave room, the disc's middle can be.
    thick = re.sub(r'(class="walls"[^>]*stroke-width=")[\d.]+', rf"\g<1>{wall + 0.6 * (CELL - wall)}", svg)
    assert thick != svg
    blocked = ink(thick, "walls")
    if "shape" in plan:
        assert areas(blocked, 255) == 2, "the way from gap to gap parts the walls"
    free = Image.new("L", (blocked.width + 2, blocked.height + 2))
    free.paste(blocked, (1, 1))
    ImageDraw.floodfill(free, (0, 0), 128)
    reach = 0.25 * PIXELS_A_CELL
    for x, y in centres(maze, style=style):
        assert 128 in free.crop((x + 1 - reach, y + 1 - reach, x + 1 + reach, y + 1 + reach)).tobytes()


@every_plan
def test_walls_stand_just_where_the_maze_has_no_passage(plan):
    maze = perfect(plan)
    walls, middles, passages = ink(smooth(maze), "walls"), centres(maze), set(maze.passages)
    for (one, here), (other, there) in combinations(enumerate(maze.cells), 2):
        if math.dist(here, there) == 1:
            line = Image.new("L", walls.size)
            ImageDraw.Draw(line).line([*middles[one], *middles[other]], 255, 2)
            assert bool(ImageChops.multiply(line, walls).getbbox()) == ((one, other) not in passages)


@every_plan
def test_no_wall_crosses_another_or_the_outline(plan):
    maze = perfect(plan)
    svg = smooth(maze)
    pieces = [piece for line in wall_lines(svg) for piece in pairwise(line)]

    def parts(piece, other):
        (start, end), length = piece, abs(piece[1] - piece[0])
        sides = [((point - start) / (end - start)).imag * length for point in other]
        return min(sides) < -0.05 and max(sides) > 0.05

    assert not [pair for pair in combinations(pieces, 2) if parts(*pair) and parts(*pair[::-1])]
    if "shape" in plan:
        # Where two walls meet at a sharp angle, single pixels are cut off.
        paper = ImageChops.invert(ink(svg, "walls")).filter(ImageFilter.MinFilter(3))
        assert areas(paper, 255) == 1, "a crossing would shut some paper in"


@every_plan
@pytest.mark.parametrize("look", [{}, {"style": "rounded", "large_print": True}], ids=["thin", "thick"])
def test_the_route_touches_no_wall(plan, look):
    svg = smooth(generate(seed="owl", **plan, goal="farthest"), solution=True, **look)
    route = ink(svg, "solution")
    assert route.getbbox()
    assert not ImageChops.multiply(route, ink(svg, "walls")).getbbox()


@pytest.mark.parametrize("size", [8, 9, 10, 15, 20])
@pytest.mark.parametrize(
    ("shape", "corners"),
    [("circle", 0), ("heart", 2), ("triangle", 3), ("diamond", 4), ("hexagon", 6), ("star", 10)],
)
def test_a_shape_has_its_own_corners_and_no_others(shape, corners, size):
    line = outer_wall(generate(shape=shape, size=size, seed="owl", goal="centre"))
    headings = [end - start for start, end in pairwise([*line, *line[:2]])]
    turns = [after / before for before, after in pairwise(headings)]
    assert sum(abs(math.atan2(turn.imag, turn.real)) > 0.45 for turn in turns) == corners


@pytest.mark.parametrize(
    ("plan", "roundness"),
    [
        ({"shape": "circle", "size": 8}, 0.01),
        ({"mask": ring(60), "size": 11}, 0.05),
        ({"mask": ring(20)}, 0.05),
    ],
)
def test_what_is_round_is_drawn_round(plan, roundness):
    line = outer_wall(generate(seed="owl", goal="centre", **plan))
    xs, ys = [point.real for point in line], [point.imag for point in line]
    radii = [abs(point - complex(min(xs) + max(xs), min(ys) + max(ys)) / 2) for point in line]
    assert max(radii) / min(radii) < 1 + roundness


def test_the_tint_of_a_hole_is_as_round_as_its_wall():
    svg = smooth(generate(mask=ring(60), size=11, seed="owl"))
    tint = pictures.ink(pictures.render(pictures.only(svg, "holes"), PER_MM), 240)
    hole = tint.crop(tint.getbbox())
    assert hole.histogram()[255] / (hole.width * hole.height) == pytest.approx(math.pi / 4, abs=0.04)


@pytest.mark.parametrize("shape", BUILT_IN)
def test_slanting_arrows_stay_on_the_sheet(shape):
    arrows = ink(smooth(generate(shape=shape, size=9, start="left", seed="owl")), "arrows")
    left, top, right, bottom = arrows.getbbox()
    assert min(left, top, arrows.width - right, arrows.height - bottom) > 0


@pytest.mark.parametrize(("shape", "start"), [("heart", "top"), ("star", "left"), ("diamond", "bottom")])
def test_arrows_and_pictures_keep_clear_of_the_outline(shape, start):
    svg = smooth(generate(shape=shape, size=9, start=start, seed="owl"), theme="rabbit")
    walls = ink(svg, "walls")
    for name in ("arrows", "start-picture", "goal-picture"):
        drawn = ink(svg, name)
        assert drawn.getbbox() and not ImageChops.multiply(drawn, walls).getbbox()


@pytest.mark.parametrize(
    ("plan", "look"),
    [
        ({}, {}),
        ({"shape": "heart", "grid": "hex"}, {}),
        ({"shape": "heart", "kind": "weave"}, {}),
        ({"shape": "heart"}, {"style": "blocks"}),
        ({"mask": noise(1, 70), "size": 70}, {}),
    ],
)
def test_elsewhere_it_has_no_effect(plan, look):
    maze = generate(seed="owl", **plan)
    assert to_svg(maze, outline="smooth", **look) == to_svg(maze, **look)


@every_plan
@pytest.mark.parametrize("colours", ["colour", "black"])
def test_large_marks_keep_clear_of_the_walls(plan, colours):
    svg = to_svg(perfect(plan), outline="smooth", large_print=True, ink=colours)
    walls = ink(svg, "walls")
    for end in ("entrance", "exit"):
        mark = ink(svg, end)
        assert mark.getbbox() and not ImageChops.darker(walls, mark).getbbox()


def test_rock_fills_thin_curved_walls():
    svg = smooth(generate(shape="circle", size=11, algorithm="digger", seed=1))
    drawn = pictures.ink(pictures.render(pictures.only(svg, "walls", "rock"), 8), 215)
    assert areas(drawn, 0) == 1, "paper shows between the rock and its wall"
