"""Her own questions, between the steps."""

from playwright.sync_api import expect

ROWS = [f"Double {number} | {2 * number}" for number in range(11, 19)]


def own_questions(visit):
    page = visit("/lessons")
    page.get_by_role("button", name="Your questions").click()
    expect(page.locator("#questions-count")).to_have_text("10 questions")
    return page


def test_a_pasted_list_is_drawn_downloaded_and_undone_by_back(visit):
    page = own_questions(visit)
    page.fill("#questions-text", "\n".join(ROWS))
    with page.expect_download() as download:
        page.get_by_role("link", name="SVG").click()
    assert "Double" in download.value.path().read_text()
    expect(page.locator(".sheet")).to_contain_text("Double")
    page.reload()
    expect(page.locator("#questions-text")).to_have_value("\n".join(ROWS))
    page.go_back()
    expect(page.locator("#questions-count")).to_have_text("10 questions")


def test_a_list_that_no_address_holds_outlasts_a_reload_a_language_and_another_lesson(visit):
    page = own_questions(visit)
    text = "\n".join(f"{pow(7, 900 + row, 10**300)} | {row}" for row in range(90))
    page.fill("#questions-text", text)
    expect(page.locator("#questions-error")).to_contain_text("Take out 50 lines")
    assert len(page.url) < 1000
    page.reload()
    expect(page.locator("#questions-error")).to_contain_text("Take out 50 lines")
    page.get_by_role("button", name="Counting").click()
    expect(page.locator("#first")).to_be_visible()
    page.get_by_role("button", name="Your questions").click()
    expect(page.locator("#questions-error")).to_contain_text("Take out 50 lines")
    page.click("#languages summary")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("#questions-error")).to_contain_text("Entfernen Sie 50 Zeilen")
    expect(page.locator("#questions-text")).to_have_value(text)
