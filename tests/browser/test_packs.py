import re

import pytest
from playwright.sync_api import Page, expect

from tests.support import hands, pictures

IN_DOUBT = "Mila Vos\tOtter\nBen Roth\tFox"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_teacher_downloads_a_named_pack(visit, scripts):
    page = visit("/?size=10&seed=owl", java_script_enabled=scripts)
    page.locator("main").get_by_role("link", name="Class pack").click()
    page.fill("#count", "2")
    page.fill("#names", "Noor\nÇiğdem")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").click()
    first, second, keys, _ = pictures.pdf_texts(started.value.path().read_bytes())
    assert "Noor" in first and "Çiğdem" in second and "seed owl" in keys
    assert started.value.suggested_filename == "maze-pack-2-10x10-rectangle-medium-designed-owl.pdf"
    assert "Noor" not in page.url


def test_the_preview_follows_the_form_and_shows_that_work_is_going_on(visit):
    page = visit("/pack?size=10&count=1&seed=owl")
    held = []
    page.route("**/pack", lambda route: held.append(route))
    page.fill("#names", "Noor\nSam\nAli")
    expect(page.get_by_text("Making your pack")).to_be_visible()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".pages")).to_contain_text("Sam")
    expect(page.get_by_text("Making your pack")).to_be_hidden()
    assert page.url.endswith("seed=owl&count=3")


def test_the_class_list_outlasts_other_changes_and_back(visit):
    page = visit("/pack?size=10&count=2&seed=owl")
    hands.unfold(page)
    page.fill("#names", "Noor\nSam")
    expect(page.locator(".pages")).to_contain_text("Sam")
    page.get_by_label("6", exact=True).check()
    page.fill("#size", "40")
    expect(page.locator(".stage")).to_contain_text("corridors are narrow")
    while "size=10" not in page.url:
        page.go_back()
    expect(page.locator(".summary")).to_contain_text("2 mazes · 10×10")
    expect(page.locator(".pages")).to_contain_text("Sam")


def switch_language(page):
    page.click("#languages summary")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")


def follow_own_link(page):
    with page.expect_navigation():
        page.get_by_role("link", name="Link to this pack").click()


def leave_and_come_back(page):
    page.locator("header").get_by_role("link", name="Ideas").click()
    page.wait_for_url("**/gallery*")
    page.go_back()


@pytest.mark.parametrize("step", [switch_language, follow_own_link, leave_and_come_back, Page.reload])
def test_the_list_and_its_ticks_stay_in_the_tab_alone(visit, step):
    page, addresses = visit("/pack?size=8&count=2&seed=owl"), []
    page.on("request", lambda request: addresses.append(request.url))
    page.fill("#names", IN_DOUBT)
    page.locator(".doubtful input").check()
    expect(page.locator("[name=pupils]").last).to_have_value("Ben Roth Fox")
    step(page)
    expect(page.locator(".pages")).to_contain_text("Ben Roth Fox")
    assert page.input_value("#names") == IN_DOUBT and not any("Mila" in each for each in addresses)
    another_tab = page.context.new_page()
    another_tab.goto(page.url)
    assert another_tab.input_value("#names") == "" and page.context.cookies() == []


def test_a_tick_never_passes_to_another_list(visit):
    page = visit("/pack?size=8&count=2&seed=owl")
    page.fill("#names", IN_DOUBT)
    expect(page.locator("#names-read")).to_contain_text("2 names read")
    expect(page.locator(".pages")).not_to_contain_text("Otter")
    page.locator(".doubtful input").check()
    expect(page.locator(".pages")).to_contain_text("Otter")
    page.fill("#names", "Noor Bos\tdyslexia\nSam Dijk\tglasses")
    expect(page.locator("[name=pupils]").last).to_have_value("Sam Dijk")


def test_a_count_changes_only_for_more_names_and_visibly(visit):
    page = visit("/pack?size=8&count=3&seed=owl")
    page.fill("#names", "Name\nNoor\nSam")
    expect(page.locator("#count-note")).to_contain_text("1 spare sheet")
    assert page.input_value("#count") == "3"
    page.fill("#names", "Name\nNoor\nSam\nAli\nBen")
    expect(page.locator("#count-note")).to_contain_text("from 3 to 4")
    assert page.input_value("#count") == "4" and "count=4" in page.url
    page.get_by_role("button", name="Clear the list").click()
    expect(page).to_have_url(re.compile("count=3"))
    assert page.input_value("#count") == "3"


def test_a_count_that_she_types_stays_and_too_few_mazes_are_pointed_out(visit):
    page = visit("/pack?size=8&count=5&keys=0&seed=owl")
    page.fill("#names", "Noor\nSam\nAli")
    expect(page.locator(".pages")).to_contain_text("Noor")
    page.fill("#count", "2")
    page.click("#pdf")
    expect(page.locator("#names-error")).to_contain_text("more names (3) than mazes (2)")
    assert page.input_value("#count") == "2"
    page.get_by_role("button", name="Make 3 mazes").click()
    with page.expect_download() as started:
        page.click("#pdf")
    assert len(pictures.pdf_texts(started.value.path().read_bytes())) == 3 and "count=3" in page.url


@pytest.mark.parametrize("order", ["rising", "even"])
def test_a_list_left_in_the_tab_does_not_change_a_bookmarked_pack(visit, client, order):
    bookmark = f"size=8&shape=rectangle&difficulty=medium&seed=owl&count=2&order={order}"
    page = visit("/pack?size=8&count=4&seed=1")
    page.fill("#names", "Noor\nSam\nAli")
    expect(page.locator(".pages")).to_contain_text("Noor")
    page.goto(f"/pack?{bookmark}")
    hands.unfold(page)
    expect(page.locator("#list-unused")).to_contain_text("it has 3 names")
    page.fill("#title", "Monday")
    with page.expect_download() as started:
        page.click("#pdf")
    assert started.value.path().read_bytes() == client.get(f"/pack.pdf?{bookmark}&title=Monday").data
    page.locator("#list-unused").get_by_role("button", name="Make 3 mazes").click()
    expect(page.locator(".pages")).to_contain_text("Noor")
    assert "count=3" in page.url


def test_a_download_outlasts_typing_and_a_double_click_saves_one_file(visit):
    page, held = visit("/pack?size=8&count=2&seed=owl"), []
    hands.unfold(page)
    page.route("**/pack.progress", lambda route: held.append(route))
    page.dblclick("#pdf")
    page.click("#pdf")
    page.fill("#title", "Monday")
    expect(page.locator(".pages")).to_contain_text("Monday")
    expect(page.get_by_text("Making your pack").first).to_be_visible()
    (only,) = held
    with page.expect_download():
        only.continue_()


def test_a_refused_download_points_to_its_field_and_another_format_still_works(visit):
    page = visit("/pack?size=8&count=2&seed=owl")
    hands.unfold(page)
    page.fill("#title", "ᠮᠣᠩ")
    page.click("#pdf")
    expect(page.locator("#title-error")).to_contain_text("U+182E")
    expect(page.locator("#title")).to_be_focused()
    with page.expect_download():
        page.click("#zip")


def test_options_from_the_maze_page_are_seen_and_removed(visit):
    page = visit("/pack?size=8&count=1&seed=owl&wall=1&algorithm=digger&segments=3")
    page.get_by_role("button", name="Algorithm: digger").click()
    expect(page).to_have_url(re.compile("seed=owl&wall=1&count=1$"))
    page.get_by_role("button", name="Wall thickness (mm): 1").click()
    expect(page).to_have_url(re.compile("seed=owl&count=1$"))


def test_without_scripts_update_keeps_the_address_and_the_names(visit):
    page = visit("/pack?size=8&count=1&seed=owl", java_script_enabled=False)
    page.fill("#names", "Noor\nSam")
    page.get_by_role("button", name="Update").click()
    expect(page).to_have_url(re.compile("size=8&.*seed=owl&count=2$"))
    expect(page.locator("#count-note")).to_contain_text("from 1 to 2")
    page.get_by_role("button", name="New pack").click()
    expect(page).to_have_url(re.compile(r"seed=\d{6}&count=2$"))
    assert f"seed={page.input_value('#seed')}&" in page.url
    expect(page.locator(".pages")).to_contain_text("Sam")


def test_long_work_shows_its_progress_and_a_title_typed_meanwhile_arrives(visit):
    page = visit("/pack?size=10&count=2&seed=progress&order=tiers")
    hands.unfold(page)
    page.fill("#count", "24")
    page.fill("#size", "40")
    expect(page.locator(".working")).to_contain_text(re.compile(r"Choosing mazes: \d+ of 24"), timeout=30_000)
    page.fill("#title", "Monday")
    expect(page.locator(".pages")).to_contain_text("Monday", timeout=90_000)
    expect(page.locator(".summary")).to_contain_text("24 mazes · 40×40")


def test_a_finished_download_is_announced(visit):
    page = visit("/pack?size=10&count=1&seed=owl")
    with page.expect_download():
        page.click("#pdf")
    expect(page.locator("#status")).to_contain_text("download has started")


def test_a_reload_during_long_work_keeps_the_change_and_shows_the_progress(visit):
    page = visit("/pack?size=10&count=20&seed=reload&order=tiers&difficulty=hard")
    page.fill("#size", "100")
    expect(page.locator(".working")).to_contain_text("of 20", timeout=30_000)
    page.reload(wait_until="commit")
    expect(page.locator(".progress p:visible")).to_have_text(re.compile(r"\d+ of 20"), timeout=30_000)
    assert "size=100" in page.url


def test_a_missing_letter_is_flagged_while_typing(visit):
    page = visit("/pack?size=8&count=2&seed=owl")
    page.fill("#names", "שרה\nᠮᠣᠩ")
    expect(page.locator("#names-letters")).to_contain_text("stays blank")
    expect(page.locator("#names")).to_be_focused()
    page.fill("#names", "שרה")
    expect(page.locator("#names-letters")).to_be_hidden()
