import json
import re
from urllib.parse import quote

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
    page.click("#pictures > summary")
    page.get_by_role("radio", name="Mouse").check()
    sentence = page.locator("svg .instruction").first
    expect(sentence).to_have_text("Help the mouse find the cheese.")
    expect(page.locator("#instruction")).to_have_attribute("placeholder", "Help the mouse find the cheese.")
    assert page.evaluate(fetched) == 1
    page.fill("#instruction", "Squeak!")
    expect(sentence).to_have_text("Squeak!")
    page.get_by_role("radio", name="No pictures").check()
    expect(page.locator(".start-picture")).to_have_count(0)


def test_each_tile_shows_its_own_part_of_the_pictures(visit, client):
    page = visit("/?seed=1&size=6&theme=fox")
    shown = page.locator(".themes input:not([value=none])").evaluate_all(
        """inputs => inputs.map((input) => {
          const style = getComputedStyle(input.nextElementSibling, "::before");
          const [x, y] = style.backgroundPosition.split(" ").map(parseFloat);
          return [input.value, [x, y].map((each) => Math.round(-each / parseFloat(style.fontSize)) + 0)];
        })"""
    )
    views = re.findall(r'<view id="([\w-]+)" viewBox="(\d+) (\d+) \d+ (\d+)"', client.get("/themes.svg").text)
    assert shown == [[name, [int(x) // int(side), int(y) // int(side)]] for name, x, y, side in views[1:]]


@pytest.mark.parametrize(
    ("path", "has_script"),
    [
        ("/?size=6", True),
        ("/lessons?lesson=count", False),
        ("/pack?size=6&count=1", False),
        ("/book?count=4", True),
    ],
)
def test_she_picks_two_pictures_types_others_and_goes_back_to_a_theme(visit, path, has_script):
    page = visit(f"{path}&seed=1&theme=dog", java_script_enabled=has_script)
    typed = page.get_by_label("Or type any two emoji")

    def choose(name):
        page.get_by_role("radio", name=name).check()
        if not has_script:
            page.locator("button.update").first.click()

    choose("Pick two pictures yourself")
    expect(typed).to_have_value("🐧🏰")
    page.get_by_role("group", name="At the goal").get_by_role("button", name="🎂").click()
    expect(typed).to_have_value("🐧🎂")
    page.get_by_role("group", name="At the start").get_by_role("button", name="🦕").click()
    expect(typed).to_have_value("🦕🎂")
    expect(page.locator(".to-pick [aria-pressed=true]")).to_have_count(2)
    typed.fill("🐙")
    typed.press("Enter")
    expect(page.locator("#pictures-error")).to_contain_text("Type two emoji")
    page.get_by_role("group", name="At the goal").get_by_role("button", name="🏝").click()
    expect(page).to_have_url(re.compile(f"pictures={quote('🐙🏝')}"))
    page.reload()
    expect(typed).to_have_value("🐙🏝")
    choose("Winter mix")
    expect(typed).to_have_count(0)
    expect(page).to_have_url(re.compile("^(?!.*pictures=).*theme=any-winter"))


def test_a_set_of_pictures_takes_the_place_of_the_words_to_sort(visit):
    page = visit("/lessons?lesson=sort")
    for name, instruction, picture in (("Food", "things to eat", "🍌"), ("Animals", "the animals", "🐘")):
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("svg .instruction").first).to_contain_text(instruction)
        expect(page.locator("#right-chips")).to_contain_text(picture)
    page.fill("#right", "two, four, six")
    expect(page.locator("#instruction")).to_have_value("")


def test_the_starts_picture_walks_the_trail_and_comes_back(visit):
    page, route = visit("/play?size=6&seed=walk&theme=rabbit"), solve(generate(size=6, seed="walk"))
    centres = json.loads(page.text_content("#data"))["centres"]

    def assert_stands_in(cell):
        box = page.locator(".walker .picture-ink").bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert middle == pytest.approx(tuple(hands.on_screen(page, [centres[cell]])[0]), abs=3)

    expect(page.locator("h1")).to_have_text("Help the rabbit find the carrot.")
    hands.drag(page, [centres[cell] for cell in route[:4]])
    assert_stands_in(route[3])
    hands.drag(page, [centres[cell] for cell in route[3:]])
    expect(page.locator("svg[data-solved]")).to_have_count(1)
    page.click("#again")
    assert_stands_in(route[0])
