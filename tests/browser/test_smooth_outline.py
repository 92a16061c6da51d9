import json
import re

import pytest
from playwright.sync_api import expect

from mazegen import generate, solve
from tests.support import hands


def test_a_clicked_shape_is_smooth_until_that_is_turned_off(visit):
    page = visit("/?size=10&seed=owl")
    page.get_by_label("Circle").check()
    expect(page).to_have_url(re.compile("shape=circle.*outline=smooth"))
    page.get_by_text("More options").click()
    page.select_option("#outline", "steps")
    expect(page).not_to_have_url(re.compile("outline"))
    page.get_by_label("Hard").check()
    expect(page).to_have_url(re.compile("difficulty=hard&seed=owl$"))
    page.go_back()
    page.go_back()
    expect(page.locator("#outline")).to_have_value("smooth")


def test_a_shape_chosen_for_a_pack_is_smooth_and_that_can_be_turned_off_and_on(visit):
    page = visit("/pack?size=8&seed=owl&count=2")
    hands.unfold(page)
    expect(page.locator("#outline")).to_be_hidden()
    page.select_option("#shape", "heart")
    expect(page).to_have_url(re.compile("shape=heart.*outline=smooth"))
    expect(page.get_by_text("From the maze page")).to_be_hidden()
    page.select_option("#outline", "steps")
    expect(page).not_to_have_url(re.compile("outline"))
    page.get_by_label("Hard", exact=True).check()
    expect(page).to_have_url(re.compile("difficulty=hard"))
    expect(page).not_to_have_url(re.compile("outline"))
    page.select_option("#outline", "smooth")
    expect(page).to_have_url(re.compile("outline=smooth"))


@pytest.mark.parametrize(("shape", "size"), [("star", 8), ("heart", 10)])
def test_a_finger_traces_the_moved_cells_to_the_end(visit, shape, size):
    page = visit(f"/play?shape={shape}&size={size}&seed=owl&outline=smooth", **hands.PHONE)
    centres = json.loads(page.text_content("#data"))["centres"]
    route = solve(generate(shape=shape, size=size, seed="owl"))
    hands.swipe(page, [centres[cell] for cell in route])
    expect(page.locator("svg.maze[data-solved]")).to_be_visible()
