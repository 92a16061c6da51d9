import io
import json
import re

import pytest
from PIL import Image

from tests.support import pictures
from tests.support.pages import error_beside, field_value

ROADS = "size=6&style=winding&seed=1"


def test_the_roads_width_is_a_field_only_with_that_style_and_leaves_with_it(client):
    assert 'name="road"' not in client.get("/?seed=1").text
    page = client.get(f"/?{ROADS}&road=8").text
    assert field_value(page, "road") == "8"
    assert re.search(r'id="corridor">8(\.0)? mm', page)
    changed = client.get("/?size=6&style=lines&road=8&seed=1&update=1", follow_redirects=True)
    assert changed.status_code == 200 and "road" not in changed.request.args


def test_a_road_that_is_too_wide_keeps_what_was_typed(client):
    page = client.get("/?size=12&style=winding&road=24&seed=1")
    assert page.status_code == 400
    assert field_value(page.text, "road") == "24"
    assert "The widest road that fits" in error_beside(page.text, "road")


@pytest.mark.parametrize(
    ("chosen", "greyed"),
    [
        ("floors=2", "winding"),
        ("kind=weave", "winding"),
        ("size=60", "winding"),
        (ROADS, "weave"),
        (ROADS, "2"),
    ],
)
def test_what_does_not_go_with_roads_is_greyed_out(client, chosen, greyed):
    assert f'<option value="{greyed}" disabled>' in client.get(f"/?{chosen}&seed=1").text


def test_a_roads_width_greys_out_no_other_style(client):
    assert '<option value="lines">' in client.get(f"/?{ROADS}&road=8").text


def test_only_one_path_may_be_three_cells_a_side(client):
    sizes = ("size=3&kind=unicursal", "size=2&kind=unicursal", "size=3")
    assert [client.get(f"/?{each}&seed=1").status_code for each in sizes] == [200, 400, 400]


def test_every_picture_format_has_the_ground(client):
    svg = client.get(f"/maze.svg?{ROADS}").text
    tint = tuple(bytes.fromhex(pictures.parts(svg, "ground")[0].get("fill")[1:]))
    for image in (
        pictures.pdf_pages(client.get(f"/maze.pdf?{ROADS}").data, 1)[0],
        Image.open(io.BytesIO(client.get(f"/maze.png?{ROADS}").data)).convert("RGB").reduce(8),
    ):
        commonest = [colour for _, colour in sorted(image.getcolors(10**6))[-2:]]
        assert any(colour == pytest.approx(tint, abs=2) for colour in commonest)


def test_a_packs_small_keys_do_not_take_the_roads_width(client):
    pack = client.get(f"/pack.pdf?{ROADS}&road=14&count=4")
    assert pack.status_code == 200
    assert pictures.red_pixels(pictures.pdf_pages(pack.data, 2)[-1]) > 1000


def test_the_pack_page_has_both_fields_and_roads_give_way_to_a_hidden_name(client):
    page = client.get(f"/pack?{ROADS}&road=14&count=2").text
    assert '<option value="winding" selected>' in page and field_value(page, "road") == "14"
    form = {"style": "winding", "road": "9", "seed": "1", "names": "Al\nBo", "update": "1"}
    hidden = client.post("/pack", data=form | {"what": "hidden", "what_shown": "maze"}, follow_redirects=True)
    assert hidden.status_code == 200
    assert '<option value="winding" disabled>' in hidden.text


def test_a_pack_of_roads_weighs_more_but_a_class_still_fits(client):
    assert client.get("/pack.pdf?size=30&count=100&style=winding&seed=1").status_code == 400
    refused = client.get("/pack.pdf?size=30&count=100&style=winding&algorithm=designed&seed=1")
    assert 35 <= int(re.search(r"at most (\d+) mazes", refused.text)[1]) < 100


def test_the_trail_on_screen_gets_the_roads_curves(client):
    page = client.get(f"/play?{ROADS}").text
    board = json.loads(re.search(r'id="data"[^>]*>(.*?)</script>', page, re.S)[1])
    svg = pictures.inline_svg(page)
    assert tuple(board["centres"][board["exit"]]) == pictures.dot(svg, "exit")
    picture = pictures.render(pictures.only(svg, "ground", "road", "walls"), 2)
    points = [point for _, _, between in board["passages"] for point in between]
    assert len(points) >= 3 * len(board["passages"])
    assert {picture.getpixel((round(2 * x), round(2 * y))) for x, y in points} == {(255, 255, 255)}


def test_another_seed_bends_the_same_small_maze_in_another_way(client):
    address = "/maze.{}?size=5x3&kind=unicursal&start=left&style=winding&caption=0&seed={}"
    mazes = {str(client.get(address.format("json", seed)).json["passages"]) for seed in range(6)}
    drawings = {
        client.get(address.format("svg", seed)).text.partition('class="road"')[2] for seed in range(6)
    }
    assert len(mazes) < len(drawings) == 6
