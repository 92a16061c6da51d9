import io

import pytest
from PIL import Image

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


def test_a_maze_that_filled_its_paper_still_prints_after_the_editor(client):
    editor = client.get("/edit?size=20&seed=1&cell=9&wall=3&title=Owls", follow_redirects=True).request
    printed = client.get("/maze.svg", query_string=editor.args)
    assert printed.status_code == 200 and "Owls" in printed.text


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"#S#\n#x#", "Line 2, column 2"), (b"#" * 5_000_000, "too large")],
    ids=["slip", "huge"],
)
def test_a_bad_file_leaves_the_work_on_screen(client, data, said):
    response = client.post(f"/edit?{SCENE}", data={"file": (io.BytesIO(data), "a.scn")})
    assert response.status_code == 400 and said in error_beside(response.text, "file")
    assert 'data-scene="5x5.A4TgAA.6.16"' in response.text


def test_the_editor_opens_posts_and_walls_as_squares(client):
    file = io.BytesIO(b"+--+--+\n   |  |\n+  +  +\n|\n+--+--+\n")
    address = client.post("/edit", data={"file": (file, "a.txt")}).location
    assert client.get(address.replace("/edit", "/maze.txt")).text == "#####\nS # #\n# # #\n#   E\n#####\n"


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
