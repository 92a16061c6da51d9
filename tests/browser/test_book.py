import pytest
from playwright.sync_api import expect

from tests.support import pictures

SMALL = "/book?seed=1&count=4&levels=beginner"


def downloaded(page):
    with page.expect_download(timeout=60_000) as download:
        page.click("#pdf")
    return download.value.suggested_filename, download.value.path().read_bytes()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_download_is_the_book_that_the_fields_ask_for(visit, client, scripts):
    page = visit(SMALL, java_script_enabled=scripts)
    page.check("[name=level_easy]")
    page.uncheck("#keys")
    page.fill("#title", "Çağrı")
    name, pdf = downloaded(page)
    assert name == "maze-book-Cagrı-4-1.pdf"
    assert pdf == client.get("/book.pdf?seed=1&count=4&levels=beginner,easy&keys=0&title=Çağrı").data


def test_a_download_points_to_a_wrong_field_and_works_once_that_is_mended(visit):
    page = visit(SMALL)
    page.uncheck("[name=level_beginner]")
    page.click("#pdf")
    expect(page.locator("#levels-error")).to_contain_text("at least one level")
    expect(page.locator("[name=level_beginner]")).to_be_focused()
    page.reload()
    expect(page.locator("#levels :checked")).to_have_count(0)
    page.check("[name=level_easy]")
    assert "Easy" in pictures.pdf_texts(downloaded(page)[1])[1]
    page.go_back()
    expect(page.locator("[name=level_beginner]")).to_be_checked()


def test_a_download_shows_how_far_it_has_come(visit):
    page = visit("/book?seed=2&count=24")
    page.evaluate("""() => {
        const line = document.querySelector(".working");
        window.said = [];
        const note = () => line.checkVisibility() && said.push(line.textContent);
        new MutationObserver(note).observe(line, {childList: true});
    }""")
    downloaded(page)
    assert len({each for each in page.evaluate("said") if each.endswith("of 32 pages")}) > 1
    expect(page.locator(".working")).to_be_hidden()
