"""A failed download can be tried again, and leaves the maze as good as it was."""

import pytest
from playwright.sync_api import expect

from tests.support import hands, pictures

NOTE_PRINT = "() => { window.print = () => { document.body.dataset.printed = 'yes' } }"


@pytest.mark.parametrize(
    ("path", "words", "extension"),
    [
        ("/?seed=owl", "Download SVG", ".svg"),
        ("/pack?seed=owl&count=1", "ZIP", ".zip"),
        ("/book?seed=owl&count=4", "Download PDF", ".pdf"),
        ("/night?seed=owl", "TXT", ".txt"),
    ],
)
def test_try_again_downloads(visit, path, words, extension):
    page = visit(path)
    page.context.set_offline(True)
    page.locator(".actions").get_by_text(words).click()
    expect(page.locator("#download-notice")).to_contain_text("The download failed")
    page.context.set_offline(False)
    with page.expect_download() as started:
        page.get_by_role("button", name="Try again").click()
    assert started.value.suggested_filename.endswith(extension)
    expect(page.locator("#download-notice")).to_have_count(0)


def test_try_again_after_a_busy_server_downloads_what_the_form_holds_by_then(visit):
    page = visit("/pack?seed=owl&count=1")
    hands.unfold(page)
    busy = page.request.get(page.url).text()
    page.route("**/pack.progress", lambda route: route.fulfill(status=503, body=busy), times=1)
    page.click("#pdf")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    page.fill("#title", "Monday")
    with page.expect_download() as started:
        page.get_by_role("button", name="Try again").click()
    assert "Monday" in pictures.pdf_texts(started.value.path().read_bytes())[0]


def test_print_works_while_the_server_is_still_away(visit):
    page = visit("/?seed=owl")
    page.evaluate(NOTE_PRINT)
    page.context.set_offline(True)
    page.get_by_role("link", name="Download SVG").click()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.click("#print")
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    (text,) = pictures.pdf_texts(page.pdf())
    assert "seed owl" in text and "failed" not in text


def test_print_works_after_a_pdf_was_refused(visit):
    page = visit("/?seed=owl&title=ᠮᠣᠩ")
    page.evaluate(NOTE_PRINT)
    page.get_by_role("link", name="PDF", exact=True).click()
    expect(page.locator("#title-error")).to_contain_text("U+182E")
    page.click("#print")
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
