"""The table of names, with scripts. Every name here is made up."""

import pytest
from playwright.sync_api import Page, expect

from tests.support import pictures

PACK, LIST = "/pack?size=6&count=3&seed=owl", "Class 5B\nMila Vos\nBlue Otters\nBen Roth"


def expect_names(page, names):
    expect(page.locator("[name=pupils]")).to_have_count(len(names))
    for field, name in zip(page.locator("[name=pupils]").all(), names, strict=True):
        expect(field).to_have_value(name)


def downloaded_sheets(page):
    with page.expect_download() as download:
        page.click("#pdf")
    return pictures.pdf_texts(download.value.path().read_bytes())


def a_file(text, encoding="utf-8"):
    return {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}


def in_german(page):
    page.click("#languages summary")
    page.click("#languages [hreflang=de]")


def away_and_back(page):
    page.click("header a[href*=book]")
    page.go_back()


@pytest.mark.parametrize("step", [Page.reload, in_german, away_and_back])
def test_corrections_by_keyboard_are_printed_and_stay_in_the_tab_alone(visit, step):
    page, addresses = visit(PACK), []
    page.on("request", lambda request: addresses.append(request.url))
    page.fill("#names", LIST)
    page.get_by_label("Name 1", exact=True).fill("Milla")
    page.keyboard.press("Tab")  # Her level.
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect_names(page, ["Milla", "Ben Roth"])
    expect(page.get_by_label("A sheet for Blue Otters")).to_be_focused()
    step(page)
    expect_names(page, ["Milla", "Ben Roth"])
    first, second, *_ = downloaded_sheets(page)
    assert "Milla" in first and "Ben Roth" in second
    assert not any("Mil" in each for each in [*addresses, page.url])


def test_a_download_straight_after_a_correction_has_it(visit):
    page = visit(PACK)
    page.fill("#names", LIST)
    page.get_by_label("Name 3", exact=True).fill("Benny")
    assert "Benny" in downloaded_sheets(page)[2]


def test_a_file_is_read_and_a_bad_or_lost_one_changes_nothing(visit):
    page = visit(PACK)
    page.set_input_files("#names-file", a_file("Name;Age\nZoë;9\nBen;8", "cp1252"))
    expect_names(page, ["Zoë", "Ben"])
    expect(page.locator("#file-remark")).to_contain_text("Windows-1252")
    page.set_input_files("#names-file", a_file("%PDF-1.7"))
    expect(page.locator("#file-remark")).to_contain_text("cannot be read")
    page.route("**/pack/list*", lambda route: route.abort())
    page.set_input_files("#names-file", a_file("Noor"))
    expect(page.locator("#file-remark")).to_contain_text("Choose it again")
    assert "Zoë" in downloaded_sheets(page)[0]


def test_without_scripts_a_file_is_shown_and_corrected(visit):
    page = visit(PACK, java_script_enabled=False)
    page.set_input_files("#names-file", a_file(LIST))
    page.click(".update")
    page.get_by_label("A sheet for Blue Otters").uncheck()
    page.get_by_label("Name 1", exact=True).fill("Milla")
    first, second, *_ = downloaded_sheets(page)
    assert "Milla" in first and "Ben Roth" in second
