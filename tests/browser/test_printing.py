import re

import pytest

from tests.support import pictures

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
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
    pdf = page.pdf(format=tray, prefer_css_page_size=True)
    (paper_size,) = pictures.pdf_sizes(pdf)
    assert paper_size == pytest.approx(PAPERS[tray][:: -1 if sideways else 1], abs=0.6)
    drawing = pictures.render(pictures.inline_svg(page.content()), 10)
    (printed,) = pictures.pdf_pages(pdf, 10)
    assert pictures.ink_size_mm(printed, 10) == pytest.approx(pictures.ink_size_mm(drawing, 10), abs=0.5)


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


@pytest.mark.parametrize("paper", PAPERS)
def test_the_largest_cell_still_takes_one_page(visit, paper):
    page = visit(f"/?seed=print&size=10x40&cell=50&paper={paper}", viewport={"width": 360, "height": 700})
    page.fill("#cell", re.search(r"fits is ([\d.]+)", page.inner_text("#cell-error"))[1])
    page.wait_for_selector("svg.maze")
    assert_prints_true(page, paper, sideways=False)
