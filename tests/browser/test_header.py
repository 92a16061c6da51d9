import re

import pytest
from playwright.sync_api import expect

from tests.support import hands


def go_to(page, name):
    page.locator("header").get_by_role("link", name=name, exact=True).click()
    expect(page.locator("header [aria-current=page]")).to_have_text(name)


def test_live_changes_go_along_also_during_an_error(visit):
    page = visit("/?seed=owl&size=6")
    page.select_option("#paper", "letter")
    expect(page).to_have_url(re.compile("letter"))
    page.fill("#width", "2")
    expect(page.locator("#width")).to_have_attribute("aria-invalid", "true")
    page.select_option("#paper", "a5")
    go_to(page, "Lessons")
    expect(page.locator("#paper")).to_have_value("a5")
    expect(page.locator("svg.maze")).to_be_visible()
    page.go_back()
    expect(page.locator("#width")).to_have_value("2")


def test_what_was_typed_a_moment_ago_goes_along_but_no_class_list(visit):
    page, addresses = visit("/pack?seed=owl&size=6&count=2"), []
    page.on("request", lambda request: addresses.append(request.url))
    page.fill("#names", "Zebedee")
    hands.unfold(page)
    page.fill("#title", "Room 4")
    go_to(page, "Book")
    expect(page.locator("#title")).to_have_value("Room 4")
    assert "Zebedee" not in "".join(addresses)


def test_choices_go_along_without_a_script(visit):
    page = visit("/?seed=owl&size=6", java_script_enabled=False)
    page.select_option("#paper", "letter")
    page.locator(".update").click()
    go_to(page, "Ideas")
    page.get_by_role("link", name="The 7 times table").click()
    expect(page.locator("#paper")).to_have_value("letter")


@pytest.mark.parametrize("lang", ["en", "nl", "tr", "es", "de"])
def test_the_five_pages_share_one_line_at_320_pixels(visit, lang):
    page = visit(f"/pack?count=0&lang={lang}", viewport={"width": 320, "height": 640})
    boxes = [each.bounding_box() for each in page.locator(".pages-nav a").all()]
    assert len(boxes) == 5 and len({box["y"] for box in boxes}) == 1
    assert all(box["x"] + box["width"] <= 320 and min(box["width"], box["height"]) >= 24 for box in boxes)


@pytest.mark.parametrize("card", range(4))
def test_an_idea_with_a_name_opens_where_another_is_typed(visit, card):
    page = visit("/gallery")
    page.locator("#name li a").nth(card).click()
    expect(page.locator("input:target")).to_be_focused()
    expect(page.locator("input:target")).to_be_in_viewport()
    expect(page.locator("svg.maze")).to_be_in_viewport()
    before = page.url.partition("#")[0]
    page.keyboard.type("Jo")
    expect(page).not_to_have_url(re.compile(re.escape(before) + "(#|$)"))


def test_the_guide_opens_beside_the_form(visit):
    page = visit("/pack?size=6&seed=owl&pupil_levels=24")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Guide for teachers").click()
    expect(opened.value.locator("h1")).to_have_text("Guide for teachers")
    assert "pupil_levels=24" in page.url
