import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from mazegen import generate
from mazegen.formats.scene_reader import read_scene_file
from mazegen.grids.masks import Bitmap
from mazegen.model.as_text import as_scene
from tests.support.pages import error_beside, figures

SCENE = "scene=5x5.A4TgAA.6.16"
SEALED = "scene=5x5.A4DgAA.6.16"


def test_a_scene_is_a_maze_like_any_other(client):
    assert figures(client.get(f"/?{SCENE}").text)["steps"] == 7
    assert client.get(f"/maze.scn?{SCENE}").text == "scn 1\n#####\n#S..#\n###.#\n#K..#\n#####\n"
    assert client.get(f"/maze.txt?{SCENE}&solution=1").text == "#####\n#S++#\n###+#\n#E++#\n#####\n"
    assert "keep the link" in client.get(f"/maze.svg?{SCENE}").text
    for path in ("/maze.pdf", "/maze.png", "/maze.json", "/play", "/watch", "/edit"):
        assert client.get(f"{path}?{SCENE}").status_code == 200


def test_a_scene_with_no_route_is_drawn_but_not_played(client):
    assert "no route" in client.get(f"/?{SEALED}").text
    assert client.get(f"/maze.json?{SEALED}").get_json()["solution"] == []
    assert client.get(f"/play?{SEALED}").status_code == 400
    assert client.get(f"/pack.json?{SCENE}").text.startswith("scene: ")
    assert client.get(f"/maze.json?{SCENE}&size=9").text.startswith("scene, size: ")


@pytest.mark.parametrize(
    ("query", "status"),
    [("size=50", 200), ("size=51", 400), ("grid=hex", 400), ("kind=weave", 400), ("floors=2", 400)],
)
def test_the_editor_takes_flat_square_mazes_up_to_fifty(client, query, status):
    assert client.get(f"/edit?seed=1&{query}", follow_redirects=True).status_code == status


def through_the_editor(client, query):
    return client.get(f"/edit?{query}", follow_redirects=True).request.query_string.decode()


@pytest.mark.parametrize(
    "query",
    [
        "size=20&cell=9&wall=3",
        "size=12&shape=heart&start=left&theme=dog",
        "size=13&shape=star&kind=braid&style=rounded",
        "size=9x6&goal=centre&difficulty=easy",
        "size=8&shape=circle&goal=farthest&style=blocks",
    ],
)
def test_a_maze_prints_unchanged_after_the_editor(client, query):
    query += "&seed=1&caption=0&solution=1"
    before, after = (
        re.sub(r"<(title|desc)>.*?</\1>|aria-label=\".*?\"", "", client.get(f"/maze.svg?{each}").text)
        for each in (query, through_the_editor(client, query))
    )
    assert 'class="walls"' in before and after == before


def test_an_edit_that_needs_squares_says_so_and_still_prints(client):
    scene = as_scene(generate(size=20, seed="1"))
    pixels = bytearray(scene.floor.pixels)
    pixels[2 * 41 + 2] = 1
    dug = replace(scene, floor=Bitmap(41, 41, bytes(pixels)))
    status = client.get(f"/edit/status?scene={dug}&cell=9&wall=3&title=Owls").json
    assert "thick squares" in status["walls"]
    for address in status["links"].values():
        page = client.get(address)
        assert page.status_code == 200 and "Owls" in page.text


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"#S#\n#x#", "Line 2, column 2"), (b"#" * 5_000_000, "too large")],
    ids=["slip", "huge"],
)
def test_a_bad_file_leaves_the_work_on_screen(client, data, said):
    response = client.post(f"/edit?{SCENE}", data={"file": (io.BytesIO(data), "a.scn")})
    assert response.status_code == 400 and said in error_beside(response.text, "file")
    assert 'data-scene="5x5.A4TgAA.6.16"' in response.text


def test_the_editor_opens_posts_and_walls_as_cells(client):
    file = io.BytesIO(b"+--+--+\n   |  |\n+  +  +\n|\n+--+--+\n")
    address = client.post("/edit", data={"file": (file, "a.txt")}).location

    def text(path):
        return client.get(address.replace("/edit", path)).text

    assert "in 3 steps" in text("/edit") and "prints with thin walls" in text("/edit")
    assert text("/maze.txt") == "#####\n#S# #\n# # #\n#  E#\n#####\n"
    assert "2×2 · from a file" in text("/") and "dug by hand" not in text("/")
    for path in ("/play", "/watch", "/maze.pdf", "/maze.json", "/maze.scn"):
        assert client.get(address.replace("/edit", path)).status_code == 200


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#S..#\n#...#\n#..K#\n#####",
        "#####\n#S..#\n###.#\n###K#\n#####",
        "#####\n#.S.#\n#.#.#\n#..K#\n#####",
        "#S###\n#K..#\n#####",
        "####\n#SK#\n####",
        "S.K",
    ],
    ids=["a post dug", "a cell filled", "an end in a wall", "ends in one cell", "even", "one row"],
)
def test_squares_that_are_no_lattice_stay_squares(client, text):
    scene = read_scene_file(text.encode())
    assert "thick squares" in client.get(f"/edit/status?scene={scene}.cells").json["walls"]
    for path in ("/maze.txt", "/maze.svg"):
        assert client.get(f"{path}?scene={scene}.cells").text == client.get(f"{path}?scene={scene}").text


@pytest.mark.parametrize("size", ["5&cell=5", "30x40"])
def test_our_own_png_is_refused_with_advice_that_helps(client, size):
    file = io.BytesIO(client.get(f"/maze.png?seed=1&size={size}").data)
    assert "link or its .scn file" in error_beside(
        client.post("/edit", data={"file": (file, "a.png")}).text, "file"
    )


def test_a_small_file_with_a_huge_picture_is_refused(client):
    file = io.BytesIO()
    Image.new("1", (3000, 3000)).save(file, "PNG")
    response = client.post("/edit", data={"file": (io.BytesIO(file.getvalue()), "a.png")})
    assert "at most 5 megapixels" in error_beside(response.text, "file")


def test_without_hints_the_page_holds_no_help(client):
    page = client.get("/play?seed=1&hints=0&solution=1").text
    assert '"toExit":null' in page
    assert not any(word in page for word in ('id="hint"', "/watch", 'class="solution"', 'href="/?'))
    assert "hints=0" in client.get("/play?hints=0").location
