"""Where a sheet stands on its paper, and the button that fills it."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support import pictures
from tests.support.printouts import EVERY_PAPER, off_centre


@pytest.mark.parametrize("query", ["size=20", "size=30x9", "size=6&cell=8&title=Hi", "name_line=1&paper=6x9"])
@pytest.mark.parametrize("path", ["/maze.pdf?", "/pack.pdf?count=1&keys=0&"])
def test_the_drawing_is_in_the_middle_of_the_paper(client, path, query):
    assert off_centre(client.get(f"{path}seed=1&{query}").data) == pytest.approx((0, 0), abs=2.5)


def test_small_mazes_are_in_the_middle_of_their_slots(client):
    pdf = client.get("/pack.pdf?seed=1&count=4&per_page=4&size=6&cell=5&keys=0").data
    assert off_centre(pdf) == pytest.approx((0, 0), abs=2.5)


def test_a_worksheet_has_its_name_line_at_the_head_and_its_caption_at_the_foot(client):
    svg = client.get("/maze.svg?seed=1&size=8&cell=10&name_line=1&title=Monday").text
    name, title, caption = (
        pictures.length(pictures.parts(svg, each)[0], "y") for each in ("name-line", "title", "caption")
    )
    assert pictures.size_mm(svg) == pytest.approx((185, 254.4), abs=0.1)
    assert name < 10 and caption > 250
    assert 0 < pictures.dot(svg, "entrance")[1] - title < 20


@pytest.mark.parametrize(
    ("size", "orientation", "sideways"),
    [("30x10", "auto", True), ("30x10", "portrait", False), ("10x20", "landscape", True)],
)
@pytest.mark.parametrize("path", ["/maze.pdf?", "/pack.pdf?count=2&per_page=2&"])
def test_a_chosen_orientation_holds(client, path, size, orientation, sideways):
    sizes = pictures.pdf_sizes(client.get(f"{path}seed=1&size={size}&orientation={orientation}").data)
    if orientation != "auto" or "maze" in path:
        assert {width > height for width, height in sizes} == {sideways}
    assert [sorted(each) for each in sizes] == [pytest.approx([210, 297], abs=0.1)] * len(sizes)


@pytest.mark.parametrize("paper", EVERY_PAPER)
def test_a_pack_keeps_its_margins_on_every_paper(client, paper):
    query = f"seed=1&count=3&size=8&per_page=2&qr=1&name_line=1&title=Monday&paper={paper}"
    for page in pictures.pdf_pages(client.get(f"/pack.pdf?{query}").data, 2):
        left, top, right, bottom = pictures.ink(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) / 2 >= 12


def filled(client, query, path="/"):
    """The options after pressing the button, with no script."""
    sent = dict(parse_qsl(f"seed=1&{query}&update=1&fill_sheet=1"))
    answer = client.get("/", query_string=sent) if path == "/" else client.post(f"{path}?update=1", data=sent)
    return dict(parse_qsl(urlsplit(answer.location).query))


@pytest.mark.parametrize(
    ("query", "room"),
    [
        ("size=20", (185, 254.4)),
        ("size=10x40", (185, 254.4)),
        ("size=100", (185, 254.4)),
        ("size=20&orientation=landscape", (254.4, 185)),
        ("size=15&title=Monday&ruler=1&paper=a5", (123, 185)),
        ("size=20&grid=hex", (185, 254.4)),
        ("size=30&grid=triangle&paper=8x10", (178.2, 229)),
        ("size=12&floors=2", (254.4, 185)),
        ("size=5&cell=7", (185, 272)),
        ("size=90&cell=7&grid=hex", (185, 272)),
        ("size=6&cell=7&grid=triangle&shape=diamond", (185, 272)),
        ("size=20&cell=6&shape=heart", (185, 272)),
    ],
)
def test_fill_the_sheet_leaves_little_room_either_way(client, query, room):
    options = filled(client, query)
    width, height = pictures.size_mm(client.get("/maze.svg", query_string=options).text)
    assert 0.93 * room[0] <= width <= room[0] and 0.93 * room[1] <= height <= room[1]
    assert "fill_sheet" not in options


def test_filling_keeps_the_width_and_a_second_press_changes_nothing(client):
    assert filled(client, "width=20&height=20")["size"] == "20x26"
    assert filled(client, "width=20&height=26")["size"] == "20x26"


@pytest.mark.parametrize("per_page", ["1", "2", "4"])
def test_a_pack_fills_its_slots(client, per_page):
    options = filled(client, f"size=12&count={per_page}&per_page={per_page}&keys=0", "/pack")
    (page,) = pictures.pdf_pages(client.get("/pack.pdf", query_string=options).data)
    assert sorted(pictures.ink_size_mm(page)) == pytest.approx([185, 254], rel=0.06)


@pytest.mark.parametrize(
    ("path", "query", "size"),
    [
        ("/pack", "size=10&shape=heart&count=2&per_page=2&orientation=portrait&qr=1&name_line=1", "10x15"),
        ("/", "size=10&shape=star&theme=cat&title=Hi&name_line=1&orientation=landscape", "15x10"),
    ],
)
def test_filling_leaves_a_shape_recognisable(client, path, query, size):
    assert filled(client, query, path)["size"] == size
    assert filled(client, f"{query}&size={size}", path)["size"] == size


def test_an_instruction_leaves_room_for_the_tails_of_a_written_name(client):
    svg = client.get("/maze.svg?seed=1&size=6&theme=cat&name_line=1").text
    name, instruction = (pictures.parts(svg, each)[0] for each in ("name-line", "instruction"))
    top = pictures.length(instruction, "y") - pictures.length(instruction, "font-size")
    assert top - pictures.length(name, "y") > 6


def test_rings_are_not_offered_filling_and_stay_round(client):
    assert re.search('name="fill_sheet"', client.get("/?seed=1").text)
    assert not re.search('name="fill_sheet"', client.get("/?seed=1&grid=rings").text)
    assert filled(client, "size=9&grid=rings")["size"] == "9"
