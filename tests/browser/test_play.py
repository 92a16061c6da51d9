import json
import math
import re
from collections import Counter
from itertools import groupby, pairwise

import pytest
from playwright.sync_api import expect

from mazegen import generate, solve
from tests.support import bridges, golden, hands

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


@pytest.mark.parametrize(
    ("trace", "settings"), [(hands.drag, {}), (hands.swipe, hands.PHONE)], ids=["mouse", "finger"]
)
def test_winding_roads_are_traced_and_the_trail_keeps_to_them(visit, trace, settings):
    page = visit("/play?size=7&style=winding&seed=play", **settings)
    centres, route = json.loads(page.text_content("#data"))["centres"], solve(generate(size=7, seed="play"))
    trace(page, [centres[cell] for cell in route])
    expect(page.locator(SOLVED)).to_have_count(1)
    assert len(trail(page)) > 3 * len(route)
    on_the_road = "(road, points) => points.every(([x, y]) => road.isPointInFill(new DOMPoint(x, y)))"
    assert page.locator(".road").evaluate(on_the_road, trail(page))


def test_each_road_of_a_slanting_fork_has_an_arrow_key(visit):
    page = visit("/play?size=5&style=winding&seed=play")
    reached = page.evaluate(
        """async () => {
          const script = document.querySelector("script[src*='play/page']").src;
          const { cellForKey } = await import(new URL("keyboard.js", script));
          const centres = [[0, 0], ...[-40, 45, 130].map((to) => [Math.cos(to / 57.3), Math.sin(to / 57.3)])];
          const trail = { centres, head: 0, neighbours: () => [1, 2, 3] };
          return ["Right", "Down", "Left", "Up"].map((way) => cellForKey(trail, { key: `Arrow${way}` }));
        }"""
    )
    assert set(reached) == {1, 2, 3, None}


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


def test_a_finger_that_lands_across_a_wall_carries_on(visit):
    page, maze, centres = start(visit, "size=12&difficulty=hard", **hands.PHONE)
    route = solve(maze)
    at, beside = next(
        (at, earlier)
        for at in range(8, len(route))
        for earlier in route[: at - 6]
        if math.dist(maze.cells[earlier], maze.cells[route[at]]) == 1
    )
    points = [centres[cell] for cell in route]
    hands.swipe(page, points[: at + 1])
    hands.swipe(page, [centres[beside]])
    assert trail(page) == points[: at + 1]
    hands.swipe(page, [centres[beside], *points[at : at + 4]])
    assert trail(page) == points[: at + 4]
    hands.swipe(page, points[:1])
    assert trail(page) == points[:1]


def test_a_phone_held_sideways_shows_the_whole_board_and_its_tools(visit):
    page = visit("/", **hands.SIDEWAYS)
    for path in ("/play", "/watch", "/edit"):
        page.goto(f"{path}?size=12&seed=1&lang=de")
        for part in ("#board svg", "#zoom-in"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator("#board svg").bounding_box()["height"] > 200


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


@pytest.mark.parametrize("lands_on", [3, -2, -1], ids=["the trail", "the way on", "the exit"])
def test_the_first_finger_of_a_pinch_leaves_the_trail_alone(visit, lands_on):
    page = visit("/play?scene=9x1._4A.0.8", **hands.PHONE)
    centres = json.loads(page.text_content("#data"))["centres"]
    hands.swipe(page, centres[:6])
    width = page.locator("svg.maze").bounding_box()["width"]
    ((x, y),) = hands.on_screen(page, [centres[lands_on]])
    hands.late_pinch(page, [(x, y), (x - 20, y)])
    assert page.locator("svg.maze").bounding_box()["width"] > 1.5 * width
    assert trail(page) == centres[:6]
    expect(page.locator(SOLVED)).to_have_count(0)


def test_a_second_finger_does_not_undo_a_long_stroke(visit):
    page, maze, centres = start(visit, "size=7", **hands.PHONE)
    route = [centres[cell] for cell in solve(maze)[:6]]
    hands.late_pinch(page, hands.on_screen(page, route))
    assert trail(page) == route


@pytest.mark.parametrize("button", [None, "Hint", "Start again", "Zoom in", "Full screen"])
def test_letters_and_enter_work_on_load_and_after_a_button(visit, button):
    page, maze, _ = start(visit, "size=5&grid=hex&floors=2")
    for cell, following in pairwise(solve(maze)):
        one, other = maze.cells[cell], maze.cells[following]
        on_stairs = one[2] != other[2]
        if button is None:
            page.evaluate("document.activeElement.blur()")
        elif cell == maze.entrance or (on_stairs and button != "Start again"):
            page.get_by_role("button", name=button).click()
        heading = math.atan2(other[1] - one[1], other[0] - one[0]) / math.tau * 8
        page.keyboard.press("Enter" if on_stairs else "dcxzaqwe"[round(heading) % 8])
    expect(page.locator(SOLVED)).to_have_count(1)


def test_enter_still_presses_a_focused_button(visit):
    page, _, _ = start(visit, "size=5&floors=2")
    page.focus("#hint")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("marked in yellow")
    expect(page.locator("#board")).to_be_focused()


@pytest.mark.parametrize("kind", ["size=12", "size=8&kind=weave", "size=6&floors=3"])
def test_shift_runs_to_the_next_fork(visit, kind):
    page, maze, centres = start(visit, f"{kind}&difficulty=hard")
    route, cells = solve(maze), maze.cells
    exits = Counter(cell for passage in maze.passages for cell in passage)
    at = 0
    while route[at] != maze.exit:
        one, other = cells[route[at]], cells[route[at + 1]]
        heading = round(math.atan2(other[1] - one[1], other[0] - one[0]) / math.tau * 4)
        key = "Enter" if one[2:] != other[2:] else "Arrow" + ["Right", "Down", "Left", "Up"][heading]
        page.keyboard.press(f"Shift+{key}")
        at += 1
        while (
            route[at] != maze.exit
            and exits[route[at]] == 2
            and cells[route[at]][2:] == cells[route[at + 1]][2:]
        ):
            at += 1
        assert trail(page)[-1] == centres[route[at]]
    expect(page.locator("#steps")).to_have_text(str(len(route)))


@pytest.mark.parametrize(
    "close",
    [
        lambda page: page.get_by_role("button", name="Close").click(),
        lambda page: page.keyboard.press("Escape"),
        lambda page: page.click("#board"),
    ],
    ids=["button", "escape", "board"],
)
def test_well_done_closes_and_leaves_the_trail(visit, close):
    page = visit("/play?scene=3x1.4A.0.2")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#result")).to_be_visible()
    close(page)
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator("#board")).to_be_focused()
    assert len(trail(page)) == 3


@pytest.mark.parametrize("style", ["lines", "blocks"])
def test_the_trail_dives_under_a_bridge(visit, style):
    maze = generate(size=12, kind="weave", seed="play")
    page = visit(f"/play?size=12&kind=weave&seed=play&style={style}")
    centres, route = json.loads(page.text_content("#data"))["centres"], solve(maze)
    hands.drag(page, [centres[cell] for cell in route])
    assert set(bridges.painted(page, ".trail", [centres[cell] for cell in route])) == {True}
    under = [centres[cell] for cell in bridges.dived_under(maze, route)]
    assert set(bridges.painted(page, ".trail", under)) == {False}


def test_a_phone_shows_the_floor_that_the_player_is_on(visit):
    page, maze, centres = start(visit, "size=16&floors=3", **hands.PHONE)
    board = page.locator("#board").bounding_box()
    for floor, cells in groupby(solve(maze), key=lambda cell: maze.cells[cell][2]):
        all_of_it = [centre for centre, cell in zip(centres, maze.cells, strict=True) if cell[2] == floor]
        xs, ys = zip(*hands.on_screen(page, all_of_it), strict=True)
        assert board["x"] < min(xs) < max(xs) < board["x"] + board["width"]
        assert board["y"] < min(ys) < max(ys) < board["y"] + board["height"]
        assert xs[1] - xs[0] > 17
        points = [centres[cell] for cell in cells]
        hands.swipe(page, points)
        hands.swipe(page, points[-1:])
    expect(page.locator(SOLVED)).to_have_count(1)
