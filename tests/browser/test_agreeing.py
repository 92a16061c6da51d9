"""The form and the sheet never disagree: an action brings the maze up to date, or points to the field."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import hands, pictures
from tests.support.graphs import mask

NOTE_PRINTS = "() => { window.printed = []; window.print = () => printed.push(location.search) }"
WORD = mask("###.#...###.###", "#...#...#.#.#..", "###.###.###.###")


@pytest.fixture
def page(visit):
    page = visit("/?size=20&shape=rectangle&difficulty=medium&seed=owl")
    page.evaluate(NOTE_PRINTS)
    return page


def options(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def downloaded(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).click()
    return started.value


def switch_to(page, language):
    page.click("#languages summary")
    page.get_by_role("link", name=language).click()
    expect(page.locator("#languages summary")).to_contain_text(language)


ACTIONS = {
    "print": lambda page: page.click("#print"),
    "keys": lambda page: page.keyboard.press("Control+p"),
    "copy": lambda page: page.get_by_role("button", name="Copy link").click(),
    **{
        name: lambda page, name=name: page.locator("main").get_by_role("link", name=name, exact=True).click()
        for name in ("PDF", "Download SVG", "Class pack", "Solve on screen")
    },
}


@pytest.mark.parametrize("action", ACTIONS)
def test_during_an_error_an_action_points_to_the_field(page, action):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    hands.unfold(page)
    page.fill("#height", "150")
    page.fill("#seed", "fox")
    page.fill("#title", "Monday")
    ACTIONS[action](page)
    expect(page.locator("#height")).to_be_focused()
    expect(page.locator("#width")).not_to_have_attribute("aria-invalid", "true")
    assert (page.evaluate("printed"), downloads, urlsplit(page.url).path) == ([], [], "/")

    page.fill("#height", "15")
    text = pictures.pdf_texts(downloaded(page, "PDF").path().read_bytes())[0]
    assert "Monday" in text and "20×15" in text and "seed fox" in text


def test_the_browsers_own_print_never_gives_the_maze_of_before(page):
    page.fill("#width", "150")
    expect(page.locator("#size-error")).to_be_visible()
    (text,) = pictures.pdf_texts(page.pdf())
    assert "5 to 100" in text and "seed owl" not in text
    page.fill("#width", "15")
    expect(page.locator("[data-stat=cells]")).to_have_text("300")
    page.fill("#seed", "")
    (text,) = pictures.pdf_texts(page.pdf())
    assert "not up to date" in text and "seed owl" not in text


def test_after_a_dropped_connection_an_action_tries_again(visit):
    page = visit("/?seed=owl&solution=1")
    page.evaluate(NOTE_PRINTS)
    page.context.set_offline(True)
    page.get_by_label("Show solution").uncheck()
    page.click("#print")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    assert page.evaluate("printed") == []
    page.context.set_offline(False)
    assert downloaded(page, "PDF").suggested_filename == "maze-20x20-rectangle-medium-owl.pdf"
    expect(page.locator(".maze .solution, .problems")).to_have_count(0)


def test_an_action_straight_after_a_word_takes_that_word(page):
    hands.unfold(page)
    page.get_by_label("Your own").check()
    expect(page).to_have_url(re.compile(r"\?size=.*mask="))
    before = options(page)["mask"]
    page.evaluate("""() => {
        const word = document.getElementById("mask-word");
        word.value = "Emma";
        word.dispatchEvent(new Event("input", { bubbles: true }));
        document.getElementById("print").click();
    }""")
    page.wait_for_function("() => printed.length")
    assert dict(parse_qsl(page.evaluate("printed[0]")[1:]))["mask"] == options(page)["mask"] != before


def test_print_on_a_slow_line_waits_for_large_prints_size_and_prints_once(page):
    held = []
    hands.unfold(page)
    page.route("**/?*", lambda route: held.append(route))
    page.get_by_label("Large print", exact=True).check()
    page.click("#print")
    page.click("#print")
    assert page.evaluate("printed") == []
    page.unroute("**/?*")
    page.wait_for_function("() => printed.length")
    assert page.evaluate("printed") == ["?" + urlsplit(page.url).query] and int(options(page)["size"]) < 20


def test_what_is_typed_before_the_scripts_arrive_counts(visit):
    page, held = visit("/healthz"), []
    page.route("**/live.js", lambda route: held.append(route))
    page.goto("/?seed=owl", wait_until="commit")
    page.fill("#width", "10")
    page.unroute("**/live.js")
    expect(page.locator("[data-stat=cells]")).to_have_text("200")


def test_without_scripts_no_link_leads_to_the_maze_of_before(visit):
    page = visit("/?seed=owl", java_script_enabled=False)
    link = page.get_by_role("link", name="Download SVG")
    expect(link).to_be_visible()
    page.get_by_label("Circle").check()
    expect(link).to_be_hidden()
    expect(page.get_by_text("Press Update")).to_be_visible()
    page.get_by_role("button", name="Update").click()
    assert "circle" in downloaded(page, "Download SVG").suggested_filename


@pytest.mark.parametrize("typed", ["15-", "15e", "1o", "15x15", "12.5"])
def test_a_mistyped_number_stays_with_a_message(page, typed):
    page.fill("#width", "")
    page.keyboard.type(typed)
    page.keyboard.press("Tab")
    expect(page.locator("#size-error")).to_contain_text("whole number")
    assert (page.input_value("#width"), page.input_value("#height")) == (typed, "20")


def test_typing_goes_on_where_it_paused(page):
    page.fill("#width", "")
    page.keyboard.type("12.5")
    expect(page.locator("#size-error")).to_be_visible()
    page.keyboard.type("5")
    assert page.input_value("#width") == "12.55"
    page.fill("#width", "15 ")
    expect(page.locator("[data-stat=cells]")).to_have_text("300")


@pytest.mark.parametrize("leave", [lambda page: page.reload(), lambda page: switch_to(page, "Türkçe")])
def test_an_error_outlasts_a_reload_and_another_language_as_typed(page, leave):
    page.fill("#seed", "Işık ışık")
    page.fill("#width", "150")
    expect(page.locator("#size-error")).to_be_visible()
    leave(page)
    assert (page.input_value("#seed"), page.input_value("#width")) == ("Işık ışık", "150")
    page.fill("#width", "15")
    expect(page.locator("[data-stat=cells]")).to_have_text("300")


def test_another_language_keeps_what_the_server_has_not_seen(page):
    page.route("**/?*", lambda route: None if route.request.resource_type == "fetch" else route.continue_())
    page.fill("#seed", "fox")
    switch_to(page, "Deutsch")
    expect(page.locator("#shown-seed")).to_have_text("fox")


def test_back_visits_each_seed_and_no_error(page):
    for seed in ("fox", "hen"):
        page.fill("#seed", seed)
        expect(page.locator("#shown-seed")).to_have_text(seed)
    page.fill("#width", "3")
    expect(page.locator("#size-error")).to_be_visible()
    page.fill("#width", "30")
    expect(page.locator("[data-stat=cells]")).to_have_text("600")
    for seed in ("hen", "fox", "owl"):
        page.go_back()
        expect(page.locator("#seed")).to_have_value(seed)
        expect(page.locator("#shown-seed")).to_have_text(seed)
        expect(page.locator("[data-stat=cells]")).to_have_text("400")


def test_a_word_from_a_link_outlasts_the_heart_and_each_has_its_size(visit):
    page = visit(f"/?size=84x19&shape=custom&mask={WORD}&seed=owl")
    page.wait_for_load_state("networkidle")
    page.get_by_label("Heart").check()
    expect(page).to_have_url(re.compile(r"\?size=20&shape=heart"))
    page.get_by_label("Your own").check()
    expect(page).to_have_url(re.compile(rf"\?size=84x19&shape=custom.*mask={WORD}"))


@pytest.mark.parametrize(
    ("path", "label"),
    [
        ("/?seed=owl", "Ruler"),
        ("/pack?seed=owl&count=2&size=8", "QR code"),
        ("/night?seed=a", "Show solution"),
    ],
)
def test_on_a_phone_a_change_is_seen_without_scrolling_back(visit, path, label):
    page = visit(path, **hands.PHONE)
    hands.unfold(page)
    box, picture = page.get_by_label(label), page.locator("[data-picture] svg").first
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    expect(picture).to_be_in_viewport(ratio=0.99)
    before, place = picture.inner_html(), box.bounding_box()
    box.check()
    page.wait_for_function("() => !document.querySelector('[data-stale]')")
    assert picture.inner_html() != before and box.bounding_box() == place
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert picture.bounding_box()["height"] > 150


@pytest.mark.parametrize("name", ["Download SVG", "PDF", "PNG"])
def test_a_download_without_a_connection_keeps_the_page(visit, name):
    page = visit("/?size=10&seed=owl")
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator("#seed")).to_have_value("owl")


def test_print_gives_the_pdf_when_the_scripts_did_not_load(visit):
    page = visit("/healthz")
    page.route("**/*.js", lambda route: route.abort())
    page.goto("/?size=10&seed=owl")
    with page.expect_download() as started:
        page.click("#print")
    assert started.value.suggested_filename == "maze-10x10-rectangle-medium-owl.pdf"
