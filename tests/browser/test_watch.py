import pytest
from playwright.sync_api import expect

from mazegen import attempt, generate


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
