"""The stage's notices stay in sight: on a phone, beside the docked picture."""

import pytest
from playwright.sync_api import expect

from mazegen.grids.silhouettes import TO_HIDE
from tests.support import hands

IS_ON_TOP = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const middle = (left + right) / 2;
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(middle, y)));
}"""


def docked(visit, path):
    page = visit(path, **hands.PHONE)
    hands.unfold(page)
    page.locator("#seed").evaluate("field => field.scrollIntoView({block: 'center'})")
    expect(page.locator("body.docked")).to_have_count(1)
    return page


@pytest.mark.parametrize(
    "path",
    [
        f"/?seed=owl&size=20&reveal={TO_HIDE['cat']}&large_print=1&lang=de",
        "/?seed=owl&size=40&floors=2&difficulty=easy&solution=1&lang=de",
        "/pack?seed=owl&count=2&size=60&qr=1",
        "/book?seed=owl&count=4&binding=fold",
    ],
)
def test_every_notice_is_in_sight_within_the_dock(visit, path):
    page = docked(visit, path)
    notices, dock = page.locator(".stage .notice").all(), page.locator("[data-picture]").bounding_box()
    picture = page.locator("[data-picture] svg").first.bounding_box()
    assert notices
    for notice in notices:
        box = notice.bounding_box()
        assert notice.evaluate(IS_ON_TOP) and box["y"] + box["height"] <= dock["height"]
        assert picture["x"] + picture["width"] <= box["x"]


def test_a_notice_comes_with_a_change_and_its_button_works_where_it_is(visit):
    page = docked(visit, f"/?seed=owl&reveal={TO_HIDE['cat']}")
    page.fill("#width", "10")
    page.locator("#seed").evaluate("field => field.scrollIntoView({block: 'center'})")
    place, button = page.locator("#seed").bounding_box(), page.locator("#reads")
    assert button.evaluate(IS_ON_TOP)
    box = button.bounding_box()
    page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    expect(button).to_have_count(0)
    assert page.locator("#seed").bounding_box() == place


def test_a_notice_returns_below_the_picture(visit):
    page = docked(visit, "/?seed=owl&size=70")
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("body.docked")).to_have_count(0)
    picture, notice = (page.locator(each).bounding_box() for each in (".sheet", ".stage .notice"))
    assert notice["y"] > picture["y"] + picture["height"]


@pytest.mark.parametrize(("width", "height"), [(1280, 900), (1366, 650), (900, 700)])
def test_on_a_desktop_a_notice_and_its_sheet_are_both_in_the_window(visit, width, height):
    page = visit(
        "/?shape=diamond&size=10&difficulty=easy&seed=1", viewport={"width": width, "height": height}
    )
    for part in ("#lane", ".sheet"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
