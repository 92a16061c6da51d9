"""Winding roads, judged by their pixels and by the curves in the file."""

import cmath
import math
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageOps

from mazegen import MazeError, generate, to_svg
from mazegen.grids.silhouettes import SILHOUETTES
from tests.support import golden, pictures
from tests.support.choices import GRIDS, RING_AND_BAR, plans

KINDS = [
    *(f"size=7&grid={grid}" for grid in GRIDS),
    "size=3&kind=unicursal&start=right",
    "size=7&kind=braid",
    "size=6&grid=hex&algorithm=prim",
    "size=6&algorithm=scatter",
    "size=9&algorithm=digger",
    "size=8&shape=heart&goal=centre",
    f"size=10x6&mask={RING_AND_BAR}",
    pytest.param(f"size=20&mask={SILHOUETTES['snowman']}", marks=pytest.mark.slow, id="snowman"),
    pytest.param("size=30", marks=pytest.mark.slow),
]


def maze_of(kind):
    return generate(**golden.options(f"{kind}&seed=1"))


def winding(maze, **look):
    return to_svg(maze, style="winding", **look)


def painted(svg, *names, per_mm=3):
    """Give the pixels that those parts cover, whatever their colour."""
    root = ElementTree.fromstring(pictures.only(svg, *names))
    for part in root:
        part.attrib |= {name: "#000000" for name in ("fill", "stroke") if part.get(name, "none") != "none"}
    return pictures.ink(pictures.render(ElementTree.tostring(root, encoding="unicode"), per_mm), 128)


def spread(pixels):
    """Grow by a pixel, so that what all but touches does."""
    for by in ((1, 0), (0, 1)):
        pixels = ImageChops.lighter(pixels, ImageChops.offset(pixels, *by))
    return pixels


def pieces_less_holes(pixels):
    """For a graph, this number is its cells less its passages. Two roads that touch lower it."""
    pixels = ImageOps.expand(pixels, 1)
    across, down = (ImageChops.darker(pixels, ImageChops.offset(pixels, *by)) for by in ((1, 0), (0, 1)))
    both = ImageChops.darker(across, ImageChops.offset(across, 0, 1))
    whole, *pairs, squares = (each.histogram()[255] for each in (pixels, across, down, both))
    return whole - sum(pairs) + squares


def lines(svg, name):
    """Give points along each stroke, eight to a curve."""
    (part,) = pictures.parts(svg, name)
    for stroke in part.get("d").split("M")[1:]:
        points = [complex(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", stroke)]
        yield [
            sum(math.comb(3, n) * t**n * (1 - t) ** (3 - n) * points[first + n] for n in range(4))
            for first in range(0, len(points) - 1, 3)
            for t in (step / 8 for step in range(8))
        ]


def assert_is_the_maze(maze, **look):
    svg = winding(maze, solution=True, **look)
    per_mm = max(3, round(math.sqrt(len(maze.cells)) / 3))
    paved, walls = painted(svg, "road", "walls", per_mm=per_mm), painted(svg, "walls", per_mm=per_mm)
    free, expected = ImageChops.subtract(paved, walls), len(maze.cells) - len(maze.passages)
    assert pieces_less_holes(spread(paved)) == expected
    assert pieces_less_holes(ImageOps.invert(spread(ImageOps.invert(free)))) == expected
    assert not ImageChops.subtract(
        painted(svg, "solution", "entrance", "exit", per_mm=per_mm), free
    ).getbbox()


@pytest.mark.parametrize("kind", KINDS)
def test_roads_touch_only_where_joined_and_the_route_stays_on_them(kind):
    assert_is_the_maze(maze_of(kind), outline="smooth")


@pytest.mark.slow
@settings(max_examples=25, deadline=None, derandomize=True)
@given(plans(least=7, most=12, most_floors=1), st.sampled_from(["steps", "smooth"]), st.booleans())
def test_on_any_shape_and_tiling(plan, outline, large_print):
    assert_is_the_maze(generate(**plan), outline=outline, large_print=large_print)


@pytest.mark.parametrize(
    "kind",
    [
        "size=10x7&grid=hex&start=bottom&seed=3197",
        "size=8x7&grid=hex&difficulty=easy&seed=414",
        "size=8x7&grid=octagon&seed=448",
        "size=8x7&grid=octagon&shape=circle&difficulty=easy&seed=213",
        "size=12&grid=octagon&shape=star&difficulty=easy&start=left&algorithm=prim&seed=5779",
        "size=12&grid=hex&shape=hexagon&difficulty=hard&start=left&goal=centre&algorithm=designed&seed=480",
    ],
)
def test_zigzags_and_narrow_forks_give_no_crossing_or_spike(kind):
    assert_is_the_maze(generate(**golden.options(kind)), outline="smooth" if "480" in kind else "steps")


@pytest.mark.parametrize("kind", KINDS[:8])
def test_no_edge_has_a_corner_even_at_a_fork(kind):
    for line in lines(winding(maze_of(kind)), "walls"):
        steps = [end - start for start, end in pairwise(line) if abs(end - start) > 0.1]
        assert max(abs(cmath.phase(after / before)) for before, after in pairwise(steps)) < math.radians(30)


def test_the_road_is_open_at_start_and_goal_and_the_route_joins_them():
    svg = winding(maze_of("size=6&difficulty=beginner"), solution=True)
    ends, route = [complex(*pictures.dot(svg, name)) for name in ("entrance", "exit")], pictures.route(svg)
    assert [complex(*route[0]), complex(*route[-1])] == ends
    assert len([*lines(svg, "solution")]) == 1
    one, other = lines(svg, "walls")
    for end, gap in zip(
        ends, sorted([(one[0], other[-1]), (one[-1], other[0])], key=lambda g: g[0].imag), strict=True
    ):
        assert 12 < abs(gap[0] - gap[1]) < 25
        assert abs(sum(gap) / 2 - end) < 30
    walls = pictures.render(pictures.only(svg, "walls"), 2)
    assert pictures.reachable(walls, (0, 0))((2 * ends[0].real, 2 * ends[0].imag))


@pytest.mark.parametrize("road", [3, 9.5, 25])
def test_a_road_has_its_width_while_the_maze_fills_the_page(road):
    svg = winding(maze_of("size=3x4&kind=unicursal"), road=road, solution=True)
    edges, pen = [each for line in lines(svg, "walls") for each in line], pictures.parts(svg, "walls")[0]
    for point in next(lines(svg, "solution"))[::8]:
        width = 2 * min(abs(edge - point) for edge in edges) - float(pen.get("stroke-width"))
        assert width == pytest.approx(road, rel=0.08, abs=1)
    assert pictures.size_mm(svg)[0] > 170


def test_a_road_that_is_too_wide_is_refused_with_one_that_fits():
    maze = maze_of("size=8")
    with pytest.raises(MazeError, match="road: The widest road that fits") as refused:
        winding(maze, road=25)
    most = float(re.search(r"([\d.]+) mm", str(refused.value))[1])
    assert winding(maze, road=most) == winding(maze)


@pytest.mark.parametrize(
    ("kind", "look", "named"),
    [
        ("size=6&floors=2", {}, "style, floors"),
        ("size=6&kind=weave", {}, "style, kind"),
        ("lesson=count", {}, "style, lesson"),
        ("lesson=questions", {}, "style, lesson"),
        ("size=51x50", {}, "size, style: .* 2,?500"),
        ("size=6", {"wall": 9}, "wall: A road’s edge can be at most"),
        ("size=40", {"road": 3}, "road: .* Leave it blank"),
        ("size=6", {"road": 2}, "road: Enter a number from 3 to 25"),
        ("size=6", {"road": 8, "style": "lines"}, "road, style: This goes only with style=winding"),
    ],
)
def test_what_roads_cannot_do_is_refused(kind, look, named):
    with pytest.raises(MazeError, match=named):
        to_svg(maze_of(kind), **{"style": "winding"} | look)


def test_the_ground_follows_theme_and_ink_and_its_motifs_keep_off_the_road():
    maze = maze_of("size=6")
    meadow, sea = winding(maze), winding(maze, theme="boat")
    assert pictures.parts(meadow, "ground")[0].get("fill") != pictures.parts(sea, "ground")[0].get("fill")
    assert not pictures.has_colour(pictures.render(winding(maze, theme="boat", ink="black"), 2))
    motifs = painted(meadow, "motifs")
    assert motifs.getbbox()
    assert not ImageChops.darker(motifs, painted(meadow, "road", "walls")).getbbox()
    assert not ImageChops.subtract(motifs, painted(meadow, "ground")).getbbox()
    assert not pictures.parts(winding(maze, large_print=True), "motifs")
