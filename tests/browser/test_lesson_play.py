"""A lesson on screen."""

import io
import json
import re
from itertools import pairwise

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from mazegen import generate, solve
from tests.support import golden, graphs, hands, pictures

SOLVED = "svg.maze[data-solved]"
TABLE = "lesson=multiples&table=7"
ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


def start(visit, query, look="", **settings):
    page = visit(f"/play?{query}&seed=a&{look}", **settings)
    centres = json.loads(page.text_content("#data"))["centres"]
    return page, generate(**golden.options(f"{query}&seed=a")), centres


def walk(page, maze, cells):
    for (x1, y1), (x2, y2) in pairwise(maze.cells[cell] for cell in cells):
        page.keyboard.press(ARROWS[x2 - x1, y2 - y1])


def head(page):
    return [float(page.get_attribute(".head", name)) for name in ("cx", "cy")]


def first_fork(maze):
    """The route up to it, and a wrong cell there."""
    route, ways = solve(maze), graphs.ways(maze)
    return next(
        (route[:end], way) for end in range(2, 99) for way in ways[route[end - 1]] if way not in route
    )


@pytest.mark.parametrize(
    ("query", "trace", "settings"),
    [(TABLE, hands.drag, {}), ("lesson=spell&words=cat,house&grid=hex", hands.swipe, hands.PHONE)],
)
def test_only_the_lessons_route_wins(visit, query, trace, settings):
    page, maze, centres = start(visit, query, "hints=0", **settings)
    ways, left, shortest = graphs.ways(maze), graphs.steps_from(maze, maze.exit), [maze.entrance]
    while shortest[-1] != maze.exit:
        shortest.append(min(ways[shortest[-1]], key=left.__getitem__))
    trace(page, [centres[cell] for cell in shortest])
    expect(page.locator(SOLVED)).to_have_count(0)
    page.click("#again")
    expect(page.locator("#kind-word")).to_be_hidden()
    trace(page, [centres[cell] for cell in solve(maze)])
    expect(page.locator(SOLVED)).to_have_count(1)


def test_a_wrong_step_gets_a_kind_word_and_a_hint_follows_the_lesson(visit):
    page, maze, centres = start(visit, TABLE)
    (before, wrong), board = first_fork(maze), page.locator("#board").bounding_box()
    right = solve(maze)[len(before)]
    walk(page, maze, before)
    for cell in (right, wrong):
        expect(page.locator("#status")).to_contain_text(maze.labels[cell])
    for shift in (page.keyboard.down, page.keyboard.up):
        shift("Shift")
        walk(page, maze, [before[-1], wrong])
        assert head(page) == centres[before[-1]]
    expect(page.locator("#kind-word")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("Good try!")
    assert page.locator("#board").bounding_box() == board
    page.click("#hint")
    expect(page.locator("#kind-word")).to_be_hidden()
    assert "L{:g} {:g}".format(*centres[right]) in page.get_attribute(".hint-trail", "d")
    walk(page, maze, [before[-1], right])
    expect(page.locator("#kind-word")).to_be_hidden()


def test_the_first_labels_are_announced_on_reaching_the_board(visit):
    page, maze, _ = start(visit, TABLE)
    page.locator(".tools button:enabled").last.press("Tab")
    expect(page.locator("#status")).to_contain_text("Open:")
    for cell in graphs.ways(maze)[maze.entrance]:
        expect(page.locator("#status")).to_contain_text(maze.labels[cell])


def test_a_tap_on_a_wrong_label_is_answered_too(visit):
    page, maze, centres = start(visit, TABLE, **hands.PHONE)
    before, wrong = first_fork(maze)
    for cell in [*before, wrong]:
        hands.swipe(page, [centres[cell]])
    expect(page.locator("#kind-word")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("Good try!")


def test_trail_hint_and_walker_hide_no_label(visit):
    page, maze, _ = start(visit, "lesson=sums&target=20", "theme=dog")
    route = solve(maze)
    last = [index for index, cell in enumerate(route) if maze.labels[cell]][-4]

    def darker_than(grey):
        return pictures.ink(Image.open(io.BytesIO(page.locator("#board svg").screenshot())), grey)

    page.locator(".walls, .post, .start-picture").evaluate_all("all => all.forEach(each => each.remove())")
    page.locator(".walker").evaluate("walker => walker.setAttribute('opacity', 0)")
    before = darker_than(20)
    page.locator(".walker").evaluate("walker => walker.removeAttribute('opacity')")
    walk(page, maze, route[: last + 1])
    page.click("#hint")
    assert before.getbbox()
    assert not ImageChops.subtract(before, darker_than(90)).getbbox()


def test_full_screen_keeps_the_rule_and_outlasts_next_maze_and_back(visit):
    page, _, _ = start(visit, TABLE, "title=Owls")
    first = page.text_content("#data")
    page.click("#full-screen")
    page.wait_for_function("() => document.fullscreenElement")
    page.get_by_role("link", name="Next maze").click()
    page.wait_for_url(lambda url: "seed=a" not in url)
    expect(page.locator(".filling").get_by_text("7 times table")).to_be_in_viewport(ratio=1)
    assert page.evaluate("Boolean(document.fullscreenElement)")
    seed = re.search(r"seed=(\w+)", page.url)[1]
    assert f"seed={seed}" in page.get_attribute("#links a", "href")
    maze = generate(**golden.options(f"{TABLE}&seed={seed}"))
    walk(page, maze, solve(maze))
    expect(page.locator("#steps")).to_have_text(str(len(solve(maze))))
    page.go_back()
    expect(page.locator(SOLVED)).to_have_count(0)
    assert page.text_content("#data") == first
    page.click("#full-screen")
    expect(page.locator(".filling")).to_have_count(0)


def test_sorting_words_can_be_read_on_a_phone_all_the_way(visit):
    words = "lesson=sort&right=dolphin,elephant,squirrel&wrong=crocodile,penguin,butterfly"
    page, maze, centres = start(visit, words, "instruction=Mammals", **hands.SMALL_PHONE)
    pixels = "label => label.getAttribute('font-size') * label.getScreenCTM().a"
    assert page.locator(".label").first.evaluate(pixels) > 13.9
    expect(page.locator("#board")).to_have_attribute("data-more", re.compile("^right"))
    board = page.locator("#board").bounding_box()
    for cell in solve(maze)[1:]:
        ((x, y),) = hands.on_screen(page, [centres[cell]])
        assert 30 < x - board["x"] < board["width"] - 30 and 30 < y - board["y"] < board["height"] - 30
        page.touchscreen.tap(x, y)
    expect(page.locator(SOLVED)).to_be_in_viewport(ratio=0.99)
