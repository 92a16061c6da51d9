import pytest
from playwright.sync_api import expect

from tests.support import pictures


@pytest.mark.parametrize("scripts", [True, False])
def test_a_teacher_downloads_a_named_pack(visit, scripts):
    page = visit("/?size=10&seed=owl", java_script_enabled=scripts)
    page.get_by_role("link", name="Class pack").click()
    page.fill("#count", "2")
    page.fill("#names", "Noor\nÇiğdem")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").click()
    first, second, keys = pictures.pdf_texts(started.value.path().read_bytes())
    assert "Noor" in first and "Çiğdem" in second and "seed owl" in keys
    assert started.value.suggested_filename == "maze-pack-2-10x10-rectangle-medium-owl.pdf"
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
    page = visit("/pack?size=10&count=1&seed=owl")
    page.fill("#names", "Noor\nSam")
    page.fill("#size", "40")
    page.get_by_label("6", exact=True).check()
    expect(page.locator(".stage")).to_contain_text("corridors are narrow")
    while "size=10&count=1" not in page.url:
        page.go_back()
    expect(page.locator(".summary")).to_contain_text("2 mazes · 10×10")
    expect(page.locator(".pages")).to_contain_text("Sam")
