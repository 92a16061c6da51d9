import re

import pytest
from playwright.sync_api import expect

from tests.support import hands, pictures


def test_the_first_screen_gains_no_control(visit):
    controls = visit("/?seed=owl").locator("main form").locator("input, select, textarea, button, summary, a")
    assert 0 < controls.evaluate_all("all => all.filter(each => each.checkVisibility()).length") <= 34


@pytest.mark.parametrize("scripts", [True, False])
def test_fill_the_sheet_goes_by_the_paper_that_was_just_chosen(visit, scripts):
    page = visit("/?seed=owl&size=10&title=Monday", java_script_enabled=scripts)
    page.select_option("#orientation", "landscape")
    page.get_by_role("button", name="Fill the sheet").click()
    expect(page.locator("#width")).to_have_value("16")
    expect(page.locator("#height")).to_have_value("10")
    expect(page).to_have_url(re.compile(r"size=16x10&.*seed=owl&title=Monday&orientation=landscape$"))


@pytest.mark.parametrize("scripts", [True, False])
def test_a_pack_is_filled_and_keeps_its_names(visit, scripts):
    page = visit("/pack?seed=owl&size=10&count=2", java_script_enabled=scripts)
    page.fill("#names", "Ada\nBo")
    hands.unfold(page)
    page.get_by_role("button", name="Fill the sheet").click()
    expect(page.locator("#size")).to_have_value("10x12")
    expect(page).to_have_url(re.compile("size=10x12"))
    expect(page.locator(".pages > svg").first).to_contain_text("Ada")


def test_a_width_typed_during_a_slow_answer_is_not_filled_over(visit):
    page = visit("/?seed=owl&size=10")
    page.route(re.compile("fill_sheet"), lambda route: None)
    page.get_by_role("button", name="Fill the sheet").click()
    page.fill("#width", "12")
    expect(page.locator("svg.maze")).to_contain_text("12×10")


def test_an_emoji_in_a_title_prints_without_colour(visit):
    page = visit("/?seed=owl&size=6&ink=black&theme=dog&title=🎃 ⭐ ❤️")
    assert not pictures.has_colour(pictures.pdf_pages(page.pdf(), 2)[0])


@pytest.mark.parametrize("later", ["shape", "word"])
def test_a_ready_shape_with_a_slow_answer_gives_way_to_a_later_choice(visit, later):
    page = visit("/?seed=owl&size=5&shape=custom&mask=3x3.94A")
    page.route(re.compile("mask_silhouette"), lambda route: None)
    page.get_by_role("button", name="Pumpkin").click()
    if later == "shape":
        page.get_by_label("Circle").check()
    else:
        page.fill("#mask-word", "Bo")
    expect(page).to_have_url(re.compile("shape=circle" if later == "shape" else "start=left"))
    expect(page.locator("form[data-stale]")).to_have_count(0)


def test_a_road_that_no_longer_fits_is_narrowed_by_one_click(visit):
    page = visit("/?size=5x3&kind=unicursal&start=left&style=winding&road=20&seed=1")
    page.select_option("#paper", "a5")
    page.get_by_role("button", name="Make the road as wide as fits").click()
    expect(page.locator("#road")).to_have_value("")
    expect(page.locator(".problems")).to_have_count(0)
    expect(page).to_have_url(re.compile("^(?!.*road=).*paper=a5"))
