"""Books, read as a child or a printer would: from their files."""

import ctypes
import re
from collections import Counter
from itertools import groupby, pairwise, product
from urllib.parse import urlencode

import pypdfium2
import pytest
from pypdfium2 import raw

from app.http.limits import WORK_LIMIT
from mazegen.books.book import Book
from mazegen.books.options import BookOptions
from mazegen.drawing.walled_figure import WalledFigure
from mazegen.formats.svg import page_element
from mazegen.model.rules import weighed_cells
from tests.support import golden, pictures
from tests.support.pictures import MM_PER_POINT


@pytest.fixture(scope="module")
def fetch(client):
    def get(extension, **options):
        response = client.get(f"/book.{extension}?{urlencode({'seed': 'owl'} | options)}")
        assert response.status_code == 200, response.text
        return response.json["mazes"] if extension == "json" else response.data

    return get


def settings(maze):
    return golden.options(maze["url"].partition("?")[2])


def margins(page, per_mm):
    """Left, top, right and bottom."""
    left, top, right, bottom = pictures.ink(page, 240).getbbox()
    return [each / per_mm for each in (left, top, page.width - right, page.height - bottom)]


def test_contents_puzzles_and_solutions_lead_to_each_other(fetch):
    options = {"count": 9, "levels": "beginner,easy", "title": "Owl's mazes", "author": "Class 4"}
    pdf, mazes = fetch("pdf", **options), fetch("json", **options)
    texts = [" ".join(text.split()) for text in pictures.pdf_texts(pdf)]
    assert texts[0].startswith("Owl's mazes Class 4 9 mazes")
    assert "Beginner Mazes 1–5 3 Easy Mazes 6–9 8 Solutions 12" in texts[1] and "seed owl" in texts[1]
    assert [texts[page - 1].split()[0] for page in (3, 8, 12)] == ["Beginner", "Easy", "Solutions"]
    assert [(maze["number"], maze["page"]) for maze in mazes] == [(each, each + 2) for each in range(1, 10)]
    for maze in mazes:
        text = texts[maze["page"] - 1]
        assert {str(maze["number"]), str(maze["page"])} <= set(text.split())
        key = int(re.search(r"Solution on page (\d+)", text)[1])
        assert f"Maze {maze['number']} · page {maze['page']}" in texts[key - 1]
    assert pypdfium2.PdfDocument(pdf).get_metadata_dict()["Author"] == "Class 4"


def inked_cells(picture, maze):
    """The cells of the picture's one rectangular maze that have ink in their middle."""
    ink = pictures.ink(picture)
    tall = re.compile(b"\xff{%d,}" % (ink.height // 2))
    columns = (ink.crop((x, 0, x + 1, ink.height)).tobytes() for x in range(ink.width))
    (left, (top, _)), *_ = sides = [
        (x, run.span()) for x, each in enumerate(columns) if (run := tall.search(each))
    ]
    pitch = (sides[-1][0] - left) / (max(x for x, _ in maze["cells"]) + 0.5)
    return {
        cell for cell, (x, y) in enumerate(maze["cells"]) if ink.getpixel((left + x * pitch, top + y * pitch))
    }


@pytest.mark.parametrize("ink", ["black", "colour"])
def test_each_solution_shows_the_route_that_its_puzzle_hides(fetch, ink):
    options = {"count": 4, "levels": "easy", "mix": 0, "binding": "none", "ink": ink}
    *pages, solutions = pictures.pdf_pages(fetch("pdf", **options), 4)
    # The heading pushes the rows down a little.
    across, down = (0, solutions.width // 2, solutions.width), (0, solutions.height * 0.53, solutions.height)
    places = product(pairwise(down), pairwise(across))
    for maze, ((top, bottom), (left, right)) in zip(fetch("json", **options), places, strict=True):
        assert inked_cells(solutions.crop((left, top, right, bottom)), maze) == set(maze["solution"])
        assert inked_cells(pages[maze["page"] - 1], maze) == {maze["entrance"], maze["exit"]}


def test_without_keys_no_page_speaks_of_solutions(fetch):
    texts = pictures.pdf_texts(fetch("pdf", count=5, levels="beginner", keys=0, binding="none"))
    assert len(texts) == 7 and "Solution" not in "".join(texts)


def test_mazes_are_designed_upright_and_grow_through_the_chapters(fetch):
    mazes = fetch("json", count=11, levels="Hard, beginner & medium", mix=0)
    levels = [
        (level, len(list(group))) for level, group in groupby(settings(each)["difficulty"] for each in mazes)
    ]
    assert levels == [("beginner", 4), ("medium", 4), ("hard", 3)]
    cells = [len(maze["cells"]) for maze in mazes]
    assert cells == sorted(set(cells))
    for maze in map(settings, mazes):
        width, height = map(int, maze["size"].split("x"))
        assert 1.15 < height / width < 1.4
        assert (maze["algorithm"], maze["shape"], maze.get("grid")) == ("designed", "rectangle", None)


@pytest.mark.slow
@pytest.mark.parametrize("mix", [0, 1])
def test_no_two_are_the_same_even_among_two_hundred_tiny_ones(fetch, mix):
    mazes = fetch("json", count=200, levels="beginner", mix=mix)
    assert len(set(map(golden.record_fingerprint, mazes))) == 200
    forms = Counter((each["shape"], each.get("grid")) for each in map(settings, mazes))
    assert len(forms) >= 8 if mix else len(forms) == 1


def test_a_maze_is_the_same_whichever_is_made_first():
    options = BookOptions(seed="owl", count=200, levels="beginner", mix=False)
    forwards, backwards = Book(options), Book(options)
    made = [backwards.puzzle(number) for number in range(50, 0, -1)]
    assert made[::-1] == [forwards.puzzle(number) for number in range(1, 51)]


def test_how_a_book_is_printed_changes_no_maze(fetch):
    printing = {"paper": "a5", "binding": "fold", "theme": "any", "ink": "colour", "lang": "tr", "keys": 0}
    assert fetch("json", count=6, title="Z", **printing) == fetch("json", count=6)


@pytest.mark.parametrize("levels", ["expert", "hard", "beginner,easy,medium,hard,expert"])
def test_the_largest_books_weigh_less_than_the_work_limit(levels):
    assert sum(map(weighed_cells, Book(BookOptions(count=200, levels=levels)).specs)) <= WORK_LIMIT


@pytest.mark.slow
@pytest.mark.parametrize("binding", ["fold", "spine"])
def test_the_largest_of_every_form_suits_a_pencil_on_the_smallest_page(monkeypatch, binding):
    drawn, draw = [], WalledFigure.draw
    monkeypatch.setattr(WalledFigure, "draw", lambda *arguments: drawn.append(draw(*arguments)) or drawn[-1])
    levels = "medium,hard,expert"
    book = Book(BookOptions(seed="1", count=200, levels=levels, paper="a5", binding=binding, theme="dog"))
    largest = {(spec.shape, spec.grid): number for number, spec in enumerate(book.specs, 1)}
    assert len(largest) == 11
    for number in (*largest.values(), 135):
        book.page(book.puzzle(number).page)
        assert drawn[-1][0].corridor >= 3, number


@pytest.mark.parametrize(
    ("count", "pages", "least_gutter"), [(5, 10, 17.7), (118, 150, 17.7), (119, 152, 20.7)]
)
def test_a_spine_mirrors_the_margins_and_ends_on_an_even_page(count, pages, least_gutter):
    book = Book(BookOptions(seed="1", count=count, levels="beginner", paper="6x9"))
    assert book.page_count == pages
    left_hand, right_hand = (margins(pictures.render(page_element(book.page(each))), 5) for each in (2, 3))
    assert left_hand[2] == pytest.approx(right_hand[0], abs=0.5)
    assert left_hand[0] == pytest.approx(right_hand[2], abs=0.5)
    assert right_hand[0] - right_hand[2] == pytest.approx(8 if pages > 150 else 5, abs=0.5)
    assert right_hand[0] >= least_gutter


@pytest.mark.parametrize(("count", "sheets"), [(4, 2), (7, 3), (10, 4), (11, 5)])
def test_the_sheets_fold_into_a_booklet(fetch, count, sheets):
    document = pypdfium2.PdfDocument(fetch("pdf", count=count, levels="beginner", binding="fold"))
    assert len(document) == 2 * sheets

    def halves(side):
        (width, height), text = side.get_size(), side.get_textpage()
        assert (width * MM_PER_POINT, height * MM_PER_POINT) == pytest.approx((297, 210), abs=0.1)
        # The outer bottom corners, where the page numbers are.
        return [text.get_text_bounded(x, 0, x + width / 8, height / 14).strip() for x in (0, width * 7 / 8)]

    booklet = []
    for sheet in reversed(range(sheets)):
        (back_cover, cover), (inside_left, inside_right) = map(
            halves, (document[2 * sheet], document[2 * sheet + 1])
        )
        booklet = [cover, inside_left, *booklet, inside_right, back_cover]
    assert booklet == ["", *map(str, range(2, 4 * sheets + 1))]
    assert "flipping on the short edge" in " ".join(document[1].get_textpage().get_text_range().split())


def test_a_booklets_back_cover_holds_no_solutions_and_costs_a_sheet_at_most():
    for count in range(4, 37):
        book = Book(BookOptions(seed="1", count=count, binding="fold"))
        assert book.page(book.page_count).description.endswith("Draw your own maze")
        assert book.page_count - book.key_pages[-1] <= 4
    assert Book(BookOptions(count=6, binding="fold", keys=False)).page_count == 8


@pytest.mark.parametrize(
    "options",
    [
        {
            "paper": "a5",
            "binding": "fold",
            "lang": "de",
            "title": "W" * 80,
            "author": "Wm " * 26,
            "seed": "ж" * 64,
        },
        {"paper": "6x9", "lang": "es", "ink": "colour", "title": "متاهات भूलभुलैया 🦉", "author": "Ελένη"},
    ],
)
def test_a_printer_gets_embedded_fonts_clear_margins_and_nothing_too_fine(fetch, options):
    pdf = fetch("pdf", count=4, levels="beginner,expert", theme="any", **options)
    points, widths, number = [], [], ctypes.c_float()
    for page in pypdfium2.PdfDocument(pdf):
        for each in page.get_objects():
            scale, is_stroked = abs(each.get_matrix().d), ctypes.c_int()
            if each.type == raw.FPDF_PAGEOBJ_TEXT:
                assert raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(each)) == 1
                raw.FPDFTextObj_GetFontSize(each, number)
                points.append(number.value * scale)
            elif raw.FPDFPath_GetDrawMode(each, ctypes.c_int(), is_stroked) and is_stroked:
                raw.FPDFPageObj_GetStrokeWidth(each, number)
                widths.append(number.value * scale * MM_PER_POINT)
    assert 7 <= min(points) < 8 and 0.3 <= min(widths) < 0.35
    pages = pictures.pdf_pages(pdf, 5)
    assert min(min(margins(page, 5)) for page in pages) >= (6.4 if "binding" in options else 12.7)
    assert any(map(pictures.has_colour, pages)) == ("ink" in options)
