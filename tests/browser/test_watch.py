import re

import pytest
from playwright.sync_api import expect

from mazegen import attempt, generate
from tests.support import bridges, hands


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize(
    "solver", ["breadth-first", "depth-first", "a-star", "wall-follower", "tremaux", "dead-end-filling"]
)
def test_a_solver_is_replayed_to_its_end(visit, solver):
    page, found = (
        visit(f"/watch?size=8&grid=hex&seed=w&show={solver}"),
        attempt(generate(size=8, grid="hex", seed="w"), solver),
    )
    page.fill("#speed", "10")
    press(page, "Play")
    expect(page.locator("#outcome")).to_be_visible()
    expect(page.locator("#outcome")).to_contain_text(f"route of {len(found.route)} steps")
    expect(page.locator("#visited")).to_have_text(str(len(found.visited)))
    expect(page.locator(".solving [data-mark]")).to_have_count(len(found.visited))


def test_step_pause_and_start_again(visit):
    page = visit("/watch?size=30&seed=w&show=carving")
    for _ in range(3):
        press(page, "Step")
    expect(page.locator("#visited")).to_have_text("4")
    expect(page.locator('.carving [data-mark="1"]')).to_have_count(3)
    press(page, "Play")
    expect(page.locator("#visited")).not_to_have_text("4")
    press(page, "Pause")
    paused_at = page.inner_text("#visited")
    page.evaluate("async () => { for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame) }")
    assert page.inner_text("#visited") == paused_at
    press(page, "Start again")
    expect(page.locator("[data-mark]")).to_have_count(0)


def test_a_solver_that_fails_says_so_and_distances_get_colours(visit):
    page = visit("/watch?size=7&algorithm=scatter&blocks=0&goal=centre&seed=w&show=wall-follower")
    press(page, "Play")
    expect(page.get_by_text("gave up").first).to_be_visible()
    page.get_by_label("Colour by distance").check()
    fills = page.locator(".distances path").evaluate_all(
        "cells => cells.map(cell => cell.getAttribute('fill'))"
    )
    assert (len(fills), len(set(fills))) == (49, 13)


def play_to_the_end(page):
    page.fill("#speed", "10")
    press(page, "Play")
    expect(page.locator("#outcome")).to_be_visible()


def choose(page, show):
    page.click(f".tabs [href*='show={show}']")
    expect(page.locator(".tabs [aria-current]")).to_have_attribute("href", re.compile(f"show={show}"))


@pytest.mark.parametrize("settings", [{}, hands.PHONE], ids=["desktop", "phone"])
def test_another_solver_keeps_speed_colours_and_full_screen(visit, settings):
    page, maze = visit("/watch?size=8&seed=w", **settings), generate(size=8, seed="w")
    page.fill("#speed", "0")
    page.get_by_label("Colour by distance").check()
    press(page, "Full screen")
    press(page, "Play")
    choose(page, "tremaux")
    expect(page.locator("#speed")).to_have_value("0")
    expect(page.locator(".distances path")).to_have_count(64)
    expect(page.locator("#full-screen")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("Boolean(document.fullscreenElement)") and "show=tremaux" in page.url
    expect(page.locator("[data-mark]")).to_have_count(0)
    play_to_the_end(page)
    expect(page.locator("#visited")).to_have_text(str(len(attempt(maze, "tremaux").visited)))

    page.go_back()
    expect(page.locator("#about")).to_contain_text("like water")
    expect(page.locator("#speed")).to_have_value("10")


def test_of_two_tabs_the_last_wins_and_a_failed_one_is_opened_as_a_page(visit):
    page = visit("/watch?size=8&seed=w")
    page.route("**/*show=tremaux*", lambda route: None)
    page.click(".tabs [href*=tremaux]")
    choose(page, "a-star")
    page.route("**/*show=carving*", lambda route: route.abort(), times=1)
    choose(page, "carving")
    expect(page.locator(".carving")).to_have_count(1)


@pytest.mark.parametrize("show", ["breadth-first", "depth-first", "tremaux", "dead-end-filling", "carving"])
def test_the_legend_names_just_the_colours_in_use(visit, show):
    page = visit(f"/watch?size=8&seed=w&show={show}")
    play_to_the_end(page)
    painted = page.locator(".solving [data-mark], .found, .carving > *").evaluate_all(
        """shapes => shapes.map((shape) => getComputedStyle(shape))
            .map(({ fill, stroke }) => (fill === "none" ? stroke : fill))"""
    )
    named = page.locator("#legend li:visible").evaluate_all(
        """items => items.map((item) => getComputedStyle(item, "::before"))
            .map(({ backgroundImage }) => backgroundImage.match(/rgb.*?[)]/)[0])"""
    )
    assert sorted(named) == sorted(set(painted))


def test_division_counts_its_walls_and_scatter_its_blocks(visit):
    page = visit("/watch?size=8&seed=w&show=carving&algorithm=division&difficulty=easy")
    press(page, "Step")
    expect(page.locator("#progress")).to_contain_text("Walls built: 1 ")
    play_to_the_end(page)
    passages = generate(size=8, seed="w", algorithm="division", difficulty="easy").passages
    expect(page.locator("#visited")).to_have_text(str(2 * 8 * 7 - len(passages)))

    page = visit("/watch?size=8&seed=w&show=carving&algorithm=scatter&blocks=45")
    play_to_the_end(page)
    blocks = 64 - len(generate(size=8, seed="w", algorithm="scatter", blocks=45).cells)
    assert blocks < 45
    expect(page.locator("#progress")).to_contain_text(f"Blocks on the field: {blocks} ")


def test_the_route_dives_under_a_bridge(visit):
    maze, query = generate(size=12, kind="weave", seed="play"), "size=12&kind=weave&seed=play"
    centres = visit(f"/play?{query}").evaluate("JSON.parse(document.getElementById('data').text).centres")
    page, route = visit(f"/watch?{query}"), attempt(maze, "breadth-first").route
    play_to_the_end(page)
    assert set(bridges.painted(page, ".found", [centres[cell] for cell in route])) == {True}
    under = [centres[cell] for cell in bridges.dived_under(maze, route)]
    assert set(bridges.painted(page, ".found", under)) == {False}


def test_the_speed_outlasts_a_reload(visit):
    page = visit("/watch?size=8&seed=owl")
    page.fill("#speed", "9")
    page.goto("/watch?size=8&seed=owl&lang=de")
    expect(page.locator("#speed")).to_have_value("9")
