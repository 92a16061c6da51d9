import re

import pytest
from playwright.sync_api import expect

from tests.support import hands


@pytest.mark.parametrize("scripts", [True, False])
def test_the_switch_the_menu_and_the_levels_agree(visit, scripts):
    page = visit("/?size=8&seed=owl", java_script_enabled=scripts)
    switch, menu = page.get_by_label("Designed maze"), page.locator("#algorithm")

    def leads_to(ending, algorithm):
        if not scripts:
            page.locator(".update").click()
        expect(page).to_have_url(re.compile(f"{ending}$"))
        expect(menu).to_have_value(algorithm)
        expect(switch).to_be_checked(checked=algorithm == "designed")

    switch.check()
    leads_to("seed=owl&algorithm=designed", "designed")
    switch.uncheck()
    leads_to("seed=owl", "backtracker")
    page.get_by_label("Expert").check()
    leads_to("expert&seed=owl", "designed")
    expect(switch).to_be_disabled()
    page.get_by_label("Easy").check()
    leads_to("easy&seed=owl", "backtracker")
    page.get_by_text("More options").click()
    menu.select_option("designed")
    leads_to("seed=owl&algorithm=designed", "designed")


def test_a_new_pack_is_designed_until_that_is_unticked(visit):
    page = visit("/pack?size=6&count=2")
    hands.unfold(page)
    switch = page.get_by_label("Designed maze")
    expect(switch).to_be_checked()
    page.get_by_label("Hard", exact=True).check()
    expect(page).to_have_url(re.compile("hard.*algorithm=designed"))
    switch.uncheck()
    expect(page).not_to_have_url(re.compile("algorithm"))
    page.go_back()
    expect(switch).to_be_checked()


@pytest.mark.parametrize("lang", ["en", "de", "es", "nl", "tr"])
def test_the_five_levels_share_one_row_on_a_small_phone(visit, lang):
    page = visit(f"/?size=6&seed=owl&lang={lang}", viewport={"width": 320, "height": 640})
    row = page.locator("#difficulty").bounding_box()
    boxes = [each.bounding_box() for each in page.locator("#difficulty .choice").all()]
    assert len(boxes) == 5 and len({box["y"] for box in boxes}) == 1
    assert boxes[-1]["x"] + boxes[-1]["width"] <= row["x"] + row["width"] + 1
