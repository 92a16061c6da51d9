import pytest

from tests.support import pictures
from tests.support.printouts import PAPERS, assert_true_print, largest_cell, off_centre, stray_letters

in_firefox = pytest.mark.parametrize("browser", ["firefox"], indirect=True)
in_webkit = pytest.mark.parametrize("browser", ["webkit"], indirect=True)
NOTE = "#prints-by-pdf"


def html(browser):
    return browser.evaluate("document.body.innerHTML")


def press_print(browser):
    """What the teacher ends up with: paper, or the PDF where the page says so."""
    browser.find("#print")
    if browser.shows(NOTE):
        return browser.downloaded(lambda: browser.click("#print")).data
    return browser.printed(lambda: browser.click("#print"))


def open_largest_cell(browser, paper):
    path = f"/?seed=print&size=10x40&paper={paper}&cell="
    browser.open(path + "50", tray=paper)
    browser.open(path + largest_cell(browser.text("#cell-error")), tray=paper)


@pytest.mark.parametrize(
    ("query", "paper", "sideways"),
    [
        ("size=20&title=Monday&name_line=1&ruler=1&solution=1", "a4", False),
        ("size=40x20", "letter", True),
        ("size=40x10&cell=6.5", "a4", True),
        ("size=40x20", "a3", True),
    ],
)
def test_print_gives_the_drawing_alone_on_one_page_at_true_size(browser, client, query, paper, sideways):
    query = f"seed=print&{query}&paper={paper}"
    browser.open(f"/?{query}", tray=paper)
    pdf = press_print(browser)
    assert_true_print(pdf, html(browser), paper, sideways)
    place = off_centre(client.get(f"/maze.pdf?{query}").data) if "name_line" in query else (0, 0)
    assert off_centre(pdf) == pytest.approx(place, abs=2.5)


def test_the_screen_shows_the_drawing_to_the_scale_of_its_paper(browser):
    browser.open("/?seed=print&size=10&cell=8&paper=a5")
    browser.find("svg.maze")
    sheet, shown = (
        browser.evaluate(f"document.querySelector('{each}').getBoundingClientRect().height")
        for each in (".sheet", "svg.maze")
    )
    drawn = pictures.size_mm(pictures.inline_svg(html(browser)))[1]
    assert 210 * shown / sheet == pytest.approx(drawn, abs=0.5)


def test_the_browsers_own_print_has_the_drawing_near_the_middle(browser):
    browser.open("/?seed=print")
    browser.find("svg.maze")
    assert off_centre(browser.printed()) == pytest.approx((0, 0), abs=16)


def test_the_paper_turns_with_the_form_in_a_dark_and_narrow_window(browser):
    browser.open("/?seed=print&size=20", dark=True, window=(500, 700))
    assert browser.evaluate("matchMedia('(prefers-color-scheme: dark) and (max-width: 500px)').matches")
    for width, sideways in (("40", True), ("20", False)):
        browser.type("#width", width)
        browser.find("svg.maze", f"{width}×20")
        assert_true_print(press_print(browser), html(browser), "a4", sideways)


@in_firefox
@pytest.mark.parametrize(("size", "sideways"), [("20x30", False), ("40x20", True)])
def test_the_default_prints_true_from_a_letter_tray_too(browser, size, sideways):
    browser.open(f"/?seed=print&size={size}", tray="letter")
    pdf = press_print(browser)
    assert_true_print(pdf, html(browser), "letter", sideways)
    assert off_centre(pdf) == pytest.approx((0, 0), abs=2.5)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_largest_cell_takes_one_page_by_the_browsers_own_print(browser, paper):
    open_largest_cell(browser, paper)
    assert_true_print(browser.printed(), html(browser), paper)


@in_firefox
def test_firefox_is_not_sent_to_the_pdf(browser):
    browser.open("/?seed=print")
    browser.find("#print")
    assert not browser.shows(NOTE)


@in_webkit
def test_webkit_says_that_print_gives_a_pdf_and_keeps_the_page(browser):
    browser.open("/?seed=print")
    browser.find(NOTE, "PDF")
    browser.type("#seed", "owl")
    saved = browser.downloaded(lambda: browser.click("#print"))
    assert saved.name == "maze-20x20-rectangle-medium-owl.pdf"
    assert browser.value("#seed") == "owl" and browser.shows(NOTE)


@in_webkit
def test_webkit_offers_to_try_again_when_there_is_no_pdf(browser):
    browser.open("/?seed=print")
    browser.evaluate("() => { const real = fetch; fetch = async () => { fetch = real; throw TypeError() } }")
    browser.click("#print")
    assert browser.downloaded(lambda: browser.press("Try again")).name.endswith("print.pdf")
    assert browser.value("#seed") == "print"


@in_webkit
def test_webkits_own_print_keeps_a_wide_maze_whole_on_one_page(browser):
    browser.open("/?seed=print&size=40x20")
    pdf, svg = browser.printed(), pictures.inline_svg(html(browser))
    (page,) = pictures.pdf_pages(pdf)
    (width, height), drawn = pictures.ink_size_mm(page), pictures.ink_size_mm(pictures.render(svg))
    assert width / height == pytest.approx(drawn[0] / drawn[1], rel=0.01)
    assert not stray_letters(pdf, svg)
