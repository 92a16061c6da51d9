import json
import math
import re
from itertools import groupby, pairwise

import pytest
from playwright.sync_api import expect

from mazegen import generate, solve
from tests.support import golden, hands

KINDS = [
    "size=7",
    "size=6&grid=hex",
    "size=5&grid=triangle",
    "size=9&grid=rings&goal=centre",
    "size=7&grid=octagon",
    "size=8&kind=weave",
    "size=5&floors=3",
    "size=9&algorithm=scatter",
]
SOLVED = "svg.maze[data-solved]"


def start(visit, kind, **settings):
    query = f"{kind}&seed=play"
    page, maze = visit(f"/play?{query}", **settings), generate(**golden.options(query))
    return page, maze, json.loads(page.text_content("#data"))["centres"]


def trail(page):
    return [
        [float(x), float(y)] for x, y in re.findall(r"([\d.]+) ([\d.]+)", page.get_attribute(".trail", "d"))
    ]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("trace", "settings"), [(hands.drag, {}), (hands.swipe, hands.PHONE)], ids=["mouse", "finger"]
)
def test_a_maze_is_traced_to_the_end(visit, kind, trace, settings):
    page, maze, centres = start(visit, kind, **settings)
    route = solve(maze)
    if "weave" in kind:
        assert any(math.dist(maze.cells[one], maze.cells[other]) == 2 for one, other in pairwise(route))
    for _, cells in groupby(route, key=lambda cell: maze.cells[cell][2:]):
        expect(page.locator(SOLVED)).to_have_count(0)
        trace(page, [centres[cell] for cell in cells])
    expect(page.locator(SOLVED)).to_have_count(1)
    expect(page.locator("#steps")).to_have_text(str(len(route)))
    expect(page.locator("#shortest")).to_have_text(str(len(route)))
    expect(page.locator("#time")).to_have_text(re.compile(r"^0:\d\d$"))
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("kind", KINDS)
def test_a_maze_is_walked_by_keyboard(visit, kind):
    page, maze, centres = start(visit, kind)
    page.focus("#board")
    keys = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"] if maze.spec.grid == "square" else "dcxzaqwe"
    for cell, following in pairwise(solve(maze)):
        one, other = maze.cells[cell], maze.cells[following]
        heading = math.atan2(other[1] - one[1], other[0] - one[0]) / math.tau * len(keys)
        page.keyboard.press("Enter" if one[2:] != other[2:] else keys[round(heading) % len(keys)])
        if maze.spec.grid == "rings" and trail(page)[-1] != centres[following]:
            # Two passages can lie in one direction there; then one has the key beside it.
            hands.drag(page, [centres[cell]])
            page.keyboard.press(keys[(math.floor(heading) + math.ceil(heading) - round(heading)) % len(keys)])
    expect(page.locator(SOLVED)).to_have_count(1)
    expect(page.locator("#status")).to_contain_text("Well done")


def test_a_fast_swipe_passes_no_wall_and_going_back_rubs_out(visit):
    page, maze, centres = start(visit, "size=10&difficulty=hard", **hands.PHONE)
    hands.swipe(page, [centres[0], centres[-1], centres[9], centres[90], centres[-1]])
    cells = [centres.index(point) for point in trail(page)]
    assert {tuple(sorted(step)) for step in pairwise(cells)} <= set(maze.passages)
    expect(page.locator(SOLVED)).to_have_count(0)

    page.get_by_role("button", name="Start again").click()
    route = [centres[cell] for cell in solve(maze)]
    hands.swipe(page, route[:9] + route[7:3:-1])
    assert trail(page) == route[:5]


def test_hints_lead_out_and_next_maze_is_another(visit):
    page, _, _ = start(visit, "size=6")
    while not page.locator(SOLVED).count():
        page.get_by_role("button", name="Hint").click()
        numbers = [float(each) for each in re.findall(r"[\d.]+", page.get_attribute(".hint-trail", "d"))]
        assert 4 <= len(numbers) <= 12
        hands.drag(page, zip(numbers[::2], numbers[1::2], strict=True))
    page.get_by_role("link", name="Next maze").click()
    expect(page).to_have_url(re.compile(r"/play\?size=6&.*seed=\d{6}"))


def test_a_large_maze_is_pinched_larger_and_still_traced(visit):
    page, maze, centres = start(visit, "size=60", **hands.PHONE)
    before = page.locator("svg.maze").bounding_box()
    x, y = before["x"] + 40, before["y"] + 40
    hands.touch(page, [(x - 10, y), (x - 15, y), (x - 25, y)], [(x + 10, y), (x + 30, y), (x + 55, y)])
    assert page.locator("svg.maze").bounding_box()["width"] == pytest.approx(4 * before["width"], rel=0.05)
    page.get_by_role("button", name="Zoom in").click()
    route = [centres[cell] for cell in solve(maze)[:4]]
    hands.swipe(page, route)
    assert trail(page) == route and page.evaluate("visualViewport.scale") == 1


def test_full_screen_fills_a_classroom_board(visit):
    page, _, _ = start(visit, "size=32x16", viewport={"width": 1920, "height": 1080})
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function("() => document.querySelector('svg.maze').getBoundingClientRect().width > 1750")


def test_wrong_turns_count_as_steps(visit):
    page = visit("/play?scene=3x1.4A.1.2")
    for key in ("Left", "Right", "Left", "Right", "Right"):
        page.keyboard.press(f"Arrow{key}")
    expect(page.locator("#result")).to_contain_text("Your steps 3 Shortest 2")
