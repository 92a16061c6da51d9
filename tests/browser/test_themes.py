import json

import pytest
from playwright.sync_api import expect

from mazegen import generate, solve
from tests.support import hands


@pytest.mark.parametrize("path", ["/?seed=1&size=6", "/pack?seed=1&size=6&count=1"])
def test_a_theme_is_picked_by_its_picture(visit, path):
    page = visit(path)
    fetched = (
        "performance.getEntriesByType('resource').filter(({name}) => name.includes('/themes.svg')).length"
    )
    assert page.evaluate(fetched) == 0
    page.click("#pictures summary")
    page.get_by_role("radio", name="Mouse").check()
    sentence = page.locator("svg .instruction").first
    expect(sentence).to_have_text("Help the mouse find the cheese.")
    expect(page.locator("#instruction")).to_have_attribute("placeholder", "Help the mouse find the cheese.")
    expect(page.locator("[value=mouse] + span img")).not_to_have_js_property("naturalWidth", 0)
    page.fill("#instruction", "Squeak!")
    expect(sentence).to_have_text("Squeak!")
    page.get_by_role("radio", name="No pictures").check()
    expect(page.locator(".start-picture")).to_have_count(0)


def test_the_starts_picture_walks_the_trail_and_comes_back(visit):
    page, route = visit("/play?size=6&seed=walk&theme=rabbit"), solve(generate(size=6, seed="walk"))
    centres = json.loads(page.text_content("#data"))["centres"]

    def assert_stands_in(cell):
        box = page.locator(".walker .picture-line").bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert middle == pytest.approx(tuple(hands.on_screen(page, [centres[cell]])[0]), abs=3)

    expect(page.locator("h1")).to_have_text("Help the rabbit find the carrot.")
    hands.drag(page, [centres[cell] for cell in route[:4]])
    assert_stands_in(route[3])
    hands.drag(page, [centres[cell] for cell in route[3:]])
    expect(page.locator("svg[data-solved]")).to_have_count(1)
    page.click("#again")
    assert_stands_in(route[0])
