"""The title, the frame, the name line, and a name to trace."""

import io
import zipfile

import pytest
from PIL import ImageChops, ImageStat

from tests.support import pictures
from tests.support.visits import Visit

PER_MM = 5


def printed(client, query):
    answer = client.get(f"/maze.pdf?seed=1&{query}")
    assert answer.status_code == 200, answer.text
    return pictures.pdf_pages(answer.data, PER_MM)[0]


def ink_box_mm(image):
    return [edge / PER_MM for edge in pictures.ink(image).getbbox()]


def ink_area(image):
    return ImageStat.Stat(pictures.ink(image, 128)).sum[0] / 255


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_the_name_line_is_at_the_top_of_the_paper(client, paper):
    _, top, _, bottom = ink_box_mm(printed(client, f"size=10&name_line=1&paper={paper}"))
    assert 12.5 <= top < 15
    assert paper != "a4" or bottom < 279.4 - 12.5  # It still fits Letter.


@pytest.mark.parametrize("title", ["Çağrı’s maze", "Лабиринт", "मेरी भूलभुलैया", "W" * 80])
def test_a_title_is_searchable_stays_on_its_sheet_and_needs_no_font_in_an_svg(client, title):
    pdf, svg = (client.get(f"/maze.{each}?seed=1&size=9&title={title}") for each in ("pdf", "svg"))
    assert "".join(pictures.texts(svg.text, "title")) == title and pictures.parts(svg.text, "title-letters")
    assert not title.isascii() or title in "".join(pictures.pdf_texts(pdf.data)[0].split())
    left, _, right, _ = ink_box_mm(pictures.pdf_pages(pdf.data, PER_MM)[0])
    assert left >= 12.5 and right <= 210 - 12.5


def test_a_title_grows_only_into_room_that_the_maze_leaves(client):
    def size(query):
        svg = client.get(f"/maze.svg?seed=1&title=Monday&{query}").text
        assert pictures.size_mm(svg)[1] <= 254.4
        return float(pictures.parts(svg, "title")[0].get("font-size"))

    assert (size("size=20x30"), size("size=20")) == (8, 12)


@pytest.mark.parametrize(
    "query", ["size=8&theme=dog&title=Hello", "lesson=questions&name_line=1", "size=40x15"]
)
def test_a_frame_goes_round_everything_and_touches_nothing(client, query):
    svg = client.get(f"/maze.svg?seed=1&frame=1&ink=black&{query}").text
    whole, frame = pictures.render(svg), pictures.render(pictures.only(svg, "frame"))
    left, top, right, bottom = ink_box_mm(ImageChops.invert(ImageChops.difference(whole, frame)))
    width, height = pictures.size_mm(svg)
    assert ink_box_mm(frame) == pytest.approx([0, 0, width, height], abs=0.4)
    assert min(left, top, width - right, height - bottom) > 5 and not pictures.has_colour(whole)
    assert min(width, height) <= 185 and max(width, height) <= 254.4


def test_a_first_name_is_large_and_hollow_in_the_svg_and_the_pdf(client):
    form = {"seed": "1", "size": "6", "count": "2", "keys": "0", "trace_name": "1", "pupils": "Maya Berg"}
    archive = zipfile.ZipFile(io.BytesIO(client.post("/pack.zip", data=form).data))
    named, spare = (archive.read(name).decode() for name in archive.namelist())
    assert pictures.texts(named, "trace-name") == ["Maya"] and not pictures.parts(spare, "trace-name")
    assert pictures.parts(spare, "writing-lines")
    page = pictures.pdf_pages(client.post("/pack.pdf", data=form).data, PER_MM)[0]
    in_the_pdf = page.crop([PER_MM * each for each in (12, 22, 80, 55)])
    in_the_svg = pictures.render(pictures.only(named, "trace-name-letters"))
    width, height = pictures.ink_size_mm(in_the_svg)
    assert height > 20
    for letters in (in_the_svg, in_the_pdf):
        assert 0.05 < ink_area(letters) / (width * height * PER_MM**2) < 0.25


def test_a_new_lessons_title_follows_the_lesson_and_the_language_until_she_changes_it(client):
    counting = Visit(client, "/lessons").submit(open_lesson="count")
    assert (counting.options["title"], counting.options["name_line"]) == ("Counting maze", "1")
    assert counting.submit(open_lesson="spell").options["title"] == "Spelling maze"
    assert counting.follow("Nederlands").options["title"] == "Teldoolhof"
    assert "title" not in counting.submit(open_lesson="questions").options
    assert "title" not in counting.go("Maze").options
    assert counting.submit(title="Week 3").submit(open_lesson="sums").options["title"] == "Week 3"
    assert "title" not in counting.submit(title="").submit(open_lesson="sums").options


def test_a_lessons_title_does_not_head_a_packs_question_mazes(client):
    pack = Visit(client, "/lessons?count=1").submit(open_lesson="spell").go("Class pack").submit(count="1")
    assert "Spelling maze" in pack.drawing and "Spelling maze" not in pack.submit(what="questions").drawing
