"""A question maze on screen."""

import re
from itertools import pairwise
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mazegen import generate, solve
from tests.browser.test_accessibility import violations
from tests.support import hands

SOLVED = "svg.maze[data-solved]"


def start(visit, look="", settings=None, **options):
    options = {"lesson": "questions", "seed": "a", **options}
    return visit(f"/play?{urlencode(options)}&{look}", **settings or {}), generate(**options)


def right_passages(maze):
    return [maze.passages.index(tuple(sorted(ends))) for ends in pairwise(solve(maze))]


def wrong_at_the_start(maze):
    at_the_start = (at for at, ends in enumerate(maze.passages) if maze.entrance in ends)
    return next(at for at in at_the_start if at not in right_passages(maze))


def middle(page, selector, index):
    box = page.locator(f"#board {selector}").nth(index).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(page, maze, passage):
    return page.get_by_role("button", name=maze.answers[passage], exact=True)


def expect_in_box(page, box):
    expect(page.locator(".box-frame").nth(box)).to_have_class(re.compile("here"))
    expect(page.locator(".here")).to_have_count(1)


def letters(page):
    return "".join(page.locator("#letters b").all_text_contents())


@pytest.mark.parametrize("settings", [{}, hands.PHONE])
def test_taps_on_the_drawing_spell_the_secret_and_she_can_start_again(visit, settings):
    page, maze = start(visit, "theme=dog&hints=0", settings, topic="fractions", secret="Well done!")
    tap, board = page.touchscreen.tap if settings else page.mouse.click, page.locator("#board").bounding_box()
    tap(*middle(page, ".answer", right_passages(maze)[-1]))
    expect(page.locator("#too-far")).to_be_visible()
    tap(*middle(page, ".answer", wrong_at_the_start(maze)))
    expect(page.locator("#kind-word")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("Good try!")
    for done, (box, passage) in enumerate(zip(solve(maze), right_passages(maze), strict=False)):
        expect_in_box(page, box)
        assert letters(page) == "WELLDONE"[:done]
        assert "Well done" not in page.inner_text("main")
        tap(*middle(page, ".answer", passage))
        expect(page.locator("#kind-word")).to_be_hidden()
        assert page.locator("#board").bounding_box() == board
    expect(page.locator(SOLVED)).to_have_count(1)
    expect(page.locator("#steps")).to_have_text("6 / 7")
    expect(page.locator(".now h2")).to_contain_text("The secret word Well done!")
    assert letters(page) == "WELLDONE"
    page.click("#again")
    expect_in_box(page, maze.entrance)
    expect(page.locator(f"{SOLVED}, .taken, .tried, #result:visible")).to_have_count(0)
    assert letters(page) == ""


def test_the_keyboard_alone_reaches_finish_and_a_hint_is_counted(visit):
    page, maze = start(visit, topic="add", settings={"reduced_motion": "reduce"})
    page.press("#hint", "Enter")
    expect(page.locator("button.hinted")).to_have_text(maze.label_answers[maze.entrance])
    for box in solve(maze)[:-1]:
        for _ in range(8):
            page.keyboard.press("ArrowRight")
            if page.locator(":focus").inner_text() == maze.label_answers[box]:
                break
        page.keyboard.press("Enter")
        expect(page.locator(".now h2")).to_be_focused()
    expect(page.locator("#status")).to_contain_text("Right first time 9 / 10")
    page.press("#hint", "Enter")
    assert violations(page) == []


def test_a_double_click_answers_once_and_a_pinch_or_a_swipe_not_at_all(visit):
    page, maze = start(visit, "", hands.PHONE, topic="add")
    first = right_passages(maze)[0]
    x, y = middle(page, ".answer", first)
    hands.touch(page, [(x, y), (x, y + 40)])
    hands.late_pinch(page, [(x, y)])
    expect_in_box(page, maze.entrance)
    for passage, box in zip(right_passages(maze), solve(maze)[1:], strict=True):
        button(page, maze, passage).dblclick()
        expect_in_box(page, box)
    expect(page.locator("#steps")).to_have_text("10 / 10")


def test_zoomed_in_and_in_full_screen_her_box_and_the_instruction_stay_in_sight(visit):
    page, maze = start(visit, "", hands.SIDEWAYS, topic="clock")
    for tool in ("#full-screen", "#zoom-in", "#zoom-in"):
        page.click(tool)
    for passage in right_passages(maze):
        for part in (".here", "p.instruction", ".now h2", "#letters"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.3 if part == ".here" else 1)
        button(page, maze, passage).click()
    expect(page.locator(SOLVED)).to_have_count(1)
    page.click(".now .next-maze")
    expect(page.locator(".filling .now h2")).to_contain_text("Question 1 of")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".now button").first).to_be_focused()


def test_a_small_phone_shows_a_wide_drawing_and_all_that_she_needs(visit):
    page, maze = start(visit, "lang=de", hands.SMALL_PHONE, topic="add")
    assert page.locator("#board svg").bounding_box()["width"] > 330
    assert page.locator(".tools").bounding_box()["height"] < 50
    question, replies = (page.locator(f".now {part}").bounding_box() for part in ("h2", ".replies"))
    assert 0 <= replies["y"] - question["y"] - question["height"] < 10
    for passage in right_passages(maze):
        for part in (page.locator(".here"), page.locator("#letters"), page.locator(".answer").nth(passage)):
            expect(part).to_be_in_viewport(ratio=0.95)
        page.touchscreen.tap(*middle(page, ".answer", passage))
    expect(page.locator(SOLVED)).to_have_count(1)


def test_her_own_long_texts_stay_text_and_fit_a_narrow_phone(visit):
    rows = [f"{'ما هي عاصمة هذه الدولة ' * 4}{n}؟|<b>{'m' * 28} {n}" for n in range(10, 22)]
    narrow = {"viewport": {"width": 320, "height": 640}, "color_scheme": "dark"}
    page, maze = start(visit, "large_print=1", narrow, questions="\n".join(rows))
    question = page.locator(".now h2 > span")
    expect(question).to_have_text(maze.labels[maze.entrance])
    expect(question).to_have_css("direction", "rtl")
    button(page, maze, wrong_at_the_start(maze)).click()
    expect(page.locator("#kind-word")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(page) == []
