"""A teacher on the lesson page."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.pictures import pdf_texts

LONG_LIST = "1. elephant\n2. umbrella\n3. calendar\n4. mountain\n5. treasure\n6. hospital\n7. dinosaur"


def options(page):
    expect(page.locator("form[data-stale]")).to_have_count(0)
    return dict(parse_qsl(urlsplit(page.url).query))


def choose(page, lesson):
    page.click(f"[name=open_lesson][value={lesson}]")
    expect(page.locator(f"#fields-of-{lesson}")).to_be_visible()


def pdf_pages(page, button):
    with page.expect_download() as download:
        page.get_by_text(button).click()
    return pdf_texts(download.value.path().read_bytes())


def test_six_clicks_from_the_front_page_give_27_named_sheets_on_the_7_times_table(visit):
    names = [f"{first} {initial}." for first in ("Ada", "Noor", "Luis") for initial in "ABCDEFGHI"]
    page = visit("/", viewport={"width": 360, "height": 740})
    page.locator("header").get_by_text("Lessons").click()
    page.wait_for_url("**/lessons?*")
    page.fill("#tables", "7")
    page.locator("main").get_by_role("link", name="Class pack").click()
    page.click("#names")
    page.keyboard.insert_text("\n".join(names))
    page.get_by_text("Make only 27").click()
    *sheets, overview = [text for text in pdf_pages(page, "Download PDF") if "Name" in text]
    assert all(name in overview for name in names)
    assert len(sheets) == 27 and all(name in text for name, text in zip(names, sheets, strict=True))
    assert {"lesson": "questions", "tables": "7"}.items() <= options(page).items()


@pytest.mark.parametrize("start", ["/lessons?lesson=spell", "/?lesson=spell&words=cat"])
def test_nothing_typed_is_lost_and_the_size_follows_the_words(visit, start):
    page = visit(start)
    small = options(page)["size"]
    page.fill("#words", LONG_LIST)
    choose(page, "count")
    page.fill("#last", "ten")
    expect(page.locator("#last-error")).to_be_visible()
    choose(page, "sums")
    page.reload()
    page.click("#languages summary")
    page.get_by_role("link", name="Deutsch").click()
    choose(page, "count")
    expect(page.locator("#last")).to_have_value("ten")
    choose(page, "spell")
    expect(page.locator("#words")).to_have_value(re.compile("elephant.*dinosaur"))
    assert options(page)["size"] != small
    page.click("#alphabet")
    expect(page.locator("#words")).to_have_value(re.compile("^abc.*xyz$"))
    page.go_back()
    expect(page.locator("#words")).to_have_value(re.compile("elephant.*dinosaur"))


def test_an_action_waits_for_the_sheet_or_points_to_the_field(visit):
    page = visit("/lessons?seed=owl")
    page.fill("#table", "1")
    page.get_by_role("link", name="Solve on screen").click()
    expect(page.locator("#table")).to_be_focused()
    expect(page.locator("#table-error")).to_contain_text("100")
    page.fill("#table", "13")
    page.get_by_role("link", name="Solve on screen").click()
    expect(page).to_have_url(re.compile(r"/play\?.*table=13"))
    page.go_back()
    expect(page.locator("#table")).to_have_value("13")


def test_only_the_sheet_is_printed(visit):
    [printed] = pdf_texts(visit("/lessons?lesson=spell").pdf(prefer_css_page_size=True))
    assert "Follow the letters" in printed and "Times tables" not in printed


def test_it_works_without_a_script(visit):
    page = visit("/lessons?seed=owl", java_script_enabled=False)
    choose(page, "spell")
    page.fill("#words", LONG_LIST)
    choose(page, "sums")
    page.check("[name=operation_multiply]")
    page.click(".update")
    assert "multiply" in options(page)["operations"]
    choose(page, "spell")
    assert "dinosaur" in pdf_pages(page, "PDF to print")[0]
