"""A level for each pupil, with scripts. Every name here is made up."""

import re

import pytest
from playwright.sync_api import Page, expect

from tests.support import pictures

PACK, NAMES = "/pack?size=6&count=4&seed=owl&algorithm=designed", "Mila\nBen\nNoor\nSam"
FIRST_NAMES = """Mila Ben Noor Sam Ayşe Lars Emma Finn Zoë Omar Lotte James Charlotte Luca Sara Tim Yara Noah
    Elif Daan Ida Max Lena Ali Eva Jonas Nina"""


def level(page, who, number):
    return page.get_by_role("radiogroup", name=f"Level for {who}", exact=True).locator(f"[value='{number}']")


def expect_levels(page, digits):
    expect(page.locator(f"form:not([data-stale]) [name=pupil_levels][value='{digits}']")).to_have_count(1)
    expect(page).to_have_url(re.compile(f"pupil_levels={digits}(&|$)"))


def with_levels(visit):
    page = visit(PACK)
    page.fill("#names", NAMES)
    level(page, "Mila", 1).check()
    level(page, "Noor", 5).check()
    expect_levels(page, "1353")
    return page


def test_a_class_of_27_in_three_groups_gets_question_mazes_in_seven_actions(visit):
    page, names = visit("/pack"), FIRST_NAMES.split()
    rows = [f"{name}\t{('red', 'blue', 'green')[number % 3]}" for number, name in enumerate(names)]
    page.fill("#names", "\n".join(rows))
    level(page, "the group red", 2).check()
    level(page, "the group green", 4).check()
    page.get_by_role("button", name="Make only 27").click()
    page.get_by_label("A question maze").check()
    page.get_by_label("Topic").select_option("divide")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").click()
    texts = pictures.pdf_texts(started.value.path().read_bytes())
    assert all(name in text and "Division" in text for name, text in zip(names, texts[:27], strict=True))
    assert all(name in texts[-1] for name in names)
    assert re.findall("easy|medium|hard", texts[-1])[:27] == ["easy", "medium", "hard"] * 9
    expect_levels(page, "234" * 9)
    assert not re.search("Mila|red|green", page.url)


def test_clicks_and_keys_during_a_slow_answer_all_hold(visit):
    page, held = with_levels(visit), []
    page.route("**/pack", lambda route: held.append(route))
    level(page, "Mila", 2).check()
    level(page, "Ben", 4).check()
    page.get_by_label("Name 4", exact=True).focus()
    with page.expect_request("**/pack"):
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowLeft")
    page.unroute("**/pack")
    page.keyboard.press("ArrowLeft")
    expect_levels(page, "2451")
    expect(level(page, "Sam", 1)).to_be_focused()


def in_dutch(page):
    page.click("#languages summary")
    with page.expect_navigation():
        page.click("#languages [hreflang=nl]")


def to_lessons_and_back(page):
    page.click("header a[href*=lessons]")
    page.wait_for_url("**/lessons*")
    page.click("header a[href*='to/pack']")


@pytest.mark.parametrize("step", [Page.reload, in_dutch, to_lessons_and_back])
def test_groups_and_levels_stay_in_the_tab(visit, step):
    page = visit(PACK)
    page.fill("#names", "Name\tGroup\nMila\tA\nBen\tB\nNoor\tA\nSam\tB")
    level(page, "the group A", 1).check()
    level(page, "Sam", 5).check()
    expect_levels(page, "1315")
    step(page)
    expect(page.locator(".pages")).to_contain_text("Mila")
    page.fill("#names", "Name\tGroup\nAva\tA\nSam\tB\nMila\tA\nBen\tB\nNoor\tA")
    expect_levels(page, "15131")


def test_back_undoes_a_level_and_never_gives_one_to_another_pupil(visit):
    page = with_levels(visit)
    level(page, "Ben", 2).check()
    expect_levels(page, "1253")
    page.go_back()
    expect(level(page, "Ben", 3)).to_be_checked()
    page.get_by_label("A sheet for Mila").uncheck()
    expect_levels(page, "3533")
    with page.expect_response("**/pack"):
        page.go_back()
    expect_levels(page, "3533")
    expect(level(page, "Noor", 5)).to_be_checked()


def test_the_tabs_levels_do_not_change_a_bookmarked_pack(visit):
    page = with_levels(visit)
    page.goto(f"{PACK}&pupil_levels=4422")
    expect(level(page, "Mila", 4)).to_be_checked()
    page.goto(PACK)
    expect(level(page, "Mila", 3)).to_be_checked()
    assert "pupil_levels" not in page.url
