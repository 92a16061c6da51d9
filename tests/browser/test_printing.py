import re

import pytest
from playwright.sync_api import expect

from tests.support import pictures
from tests.support.printouts import EVERY_PAPER, SMALL_PAPERS, assert_true_print, largest_cell, off_centre

SHEETS = [
    "size=20&shape=circle&difficulty=easy&solution=1",
    "size=5",
    "size=100",
    "size=5x100&shape=diamond",
    "size=100x5&shape=circle",
    "size=40x25&shape=triangle",
    "size=20x30&title=Monday&name_line=1&ruler=1",
    "size=10&cell=12,5",
    "size=15&grid=rings&goal=centre",
    "size=9&grid=hex&floors=6&goal=farthest",
    "size=9&style=cubes",
]


def assert_prints_true(page, tray, sideways):
    width, height = (f"{side}mm" for side in EVERY_PAPER[tray])
    pdf = page.pdf(width=width, height=height, prefer_css_page_size=True, display_header_footer=True)
    assert_true_print(pdf, page.content(), tray, sideways)
    return pdf


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("query", SHEETS)
def test_the_print_is_the_drawing_alone_on_one_page_at_true_size(visit, query, paper):
    page = visit(f"/?seed=print&{query}&paper={paper}")
    assert_prints_true(page, paper, sideways=bool(re.search("size=(100x5|40x25)|floors", query)))
    stated = [float(side) for side in re.findall(r"[\d.]+", page.inner_text("#printed-size"))]
    walls = pictures.render(pictures.only(pictures.inline_svg(page.content()), "walls", "cube-sides"), 10)
    assert pictures.ink_size_mm(walls, 10) == pytest.approx(stated, abs=0.3)


def test_the_default_prints_true_from_a_letter_tray_too(visit):
    assert_prints_true(visit("/?seed=print&size=20x30"), "letter", sideways=False)


@pytest.mark.parametrize("paper", EVERY_PAPER)
def test_the_largest_cell_still_takes_one_page(visit, paper):
    page = visit(f"/?seed=print&size=10x40&cell=50&paper={paper}", viewport={"width": 360, "height": 700})
    page.fill("#cell", largest_cell(page.inner_text("#cell-error")))
    page.wait_for_selector("svg.maze")
    assert_prints_true(page, paper, sideways=False)


@pytest.mark.parametrize(
    ("paper", "orientation"),
    [("a4", "portrait"), ("a4", "landscape"), *((paper, "landscape") for paper in SMALL_PAPERS)],
)
@pytest.mark.parametrize("name_line", [0, 1])
def test_screen_print_and_pdf_have_the_drawing_in_one_place(visit, client, paper, orientation, name_line):
    query = f"seed=print&size=12x9&name_line={name_line}&title=Monday&paper={paper}&orientation={orientation}"
    page, sideways = visit(f"/?{query}"), orientation == "landscape"
    sheet, shown = (page.locator(each).bounding_box() for each in (".sheet", "svg.maze"))
    width, height = EVERY_PAPER[paper][:: -1 if sideways else 1]
    per_mm, drawn = sheet["width"] / width, pictures.size_mm(pictures.inline_svg(page.content()))
    assert sheet["height"] / per_mm == pytest.approx(height, abs=0.5)
    assert (shown["width"] / per_mm, shown["height"] / per_mm) == pytest.approx(drawn, abs=0.5)
    top = 12.5 if name_line else (height - drawn[1]) / 2
    assert (shown["y"] - sheet["y"]) / per_mm == pytest.approx(top, abs=0.5)
    printed = assert_prints_true(page, paper, sideways)
    assert off_centre(printed) == pytest.approx(off_centre(client.get(f"/maze.pdf?{query}").data), abs=1)


def test_the_paper_turns_with_the_form_in_a_dark_and_narrow_window(visit):
    page = visit("/?seed=print&size=20", color_scheme="dark", viewport={"width": 360, "height": 700})
    for width, sideways in (("40", True), ("20", False)):
        page.fill("#width", width)
        expect(page.locator("svg.maze")).to_contain_text(f"{width}×20")
        assert_prints_true(page, "a4", sideways)
    expect(page.get_by_text("Print saves a PDF")).to_be_hidden()


@pytest.mark.parametrize("path", ["/play?", "/watch?", "/night?", "/pack?size=5&count=1&"])
def test_other_pages_keep_their_margins(visit, path):
    for page in pictures.pdf_pages(visit(f"{path}seed=print").pdf(format="a4"), per_mm=2):
        left, top, right, bottom = pictures.ink(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) / 2 >= 11
