import html
import json
import math
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from mazegen.drawing.smooth.fitting import fitted_mesh
from tests.support import pictures
from tests.support.quick_run import sampled

both_forms = pytest.mark.parametrize("page", ["/?seed=owl&size=8", "/pack?seed=owl&size=8&count=1"])


def outline_after(client, address, **changes):
    """Sends the form of that page, as a browser without scripts would."""
    path, shown = urlsplit(address).path, client.get(address).text
    hidden = dict(re.findall(r'name="(\w+_shown|update)" value="(\w+)"', shown))
    answer = client.get(path, query_string=dict(parse_qsl(urlsplit(address).query)) | hidden | changes)
    query = dict(parse_qsl(urlsplit(answer.location).query))
    assert not any(name.endswith("_shown") for name in query)
    return query.get("outline")


@both_forms
@pytest.mark.parametrize(
    ("link", "changes", "outline"),
    [
        ("", {"shape": "heart"}, "smooth"),
        ("&shape=star", {"shape": "heart"}, "smooth"),
        ("&shape=heart", {"size": "9"}, None),
        ("&shape=heart&outline=smooth", {"size": "9"}, "smooth"),
        ("&shape=heart&outline=smooth", {"outline": "steps"}, None),
        ("&shape=heart&outline=smooth", {"outline": "steps", "shape": "star"}, None),
        ("&shape=heart&outline=smooth", {"shape": "rectangle"}, None),
        ("&grid=rings", {"shape": "circle", "size": "9"}, None),
    ],
)
def test_only_a_newly_chosen_shape_sets_the_outline(client, page, link, changes, outline):
    assert outline_after(client, page + link, **changes) == outline


@both_forms
@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ("shape=heart", None),
        ("shape=rectangle", "Shape: rectangle"),
        ("shape=heart&grid=hex", "Grid: hexagons"),
        ("shape=heart&style=cubes", "Style: cubes"),
        ("shape=heart&kind=weave", "Kind: with bridges"),
    ],
)
def test_the_form_says_where_it_has_no_effect(client, page, more, reason):
    shown = client.get(f"{page}&outline=smooth&{more}").text
    hint = html.unescape(re.search(r'id="outline-hint">(.*?)</p>', shown, re.S)[1])
    assert " ".join(hint.split()) == (f"A smooth outline has no effect here ({reason})." if reason else "")


def test_play_follows_the_moved_cells(client):
    page = client.get("/play?seed=owl&size=8&shape=star&outline=smooth").text
    steps = client.get("/play?seed=owl&size=8&shape=star").text
    svg = pictures.inline_svg(page)
    assert pictures.walls(svg) != pictures.walls(pictures.inline_svg(steps))
    centres = re.search(r'"centres": ?(\[\[.*?\]\])', html.unescape(page))[1]
    for end in ("entrance", "exit"):
        assert min(math.dist(each, pictures.dot(svg, end)) for each in json.loads(centres)) < 0.1


@sampled(
    ("query", "sizes"),
    [("size=10&count=4", 1), ("size=6x40&count=20&order=rising&algorithm=designed", 19)],
    every=2,
)
def test_a_pack_fits_each_size_once_for_its_sheets_and_keys(client, query, sizes):
    fitted_mesh.cache_clear()
    assert client.get(f"/pack.pdf?seed=once&shape=circle&outline=smooth&{query}").data.startswith(b"%PDF")
    assert fitted_mesh.cache_info().misses == sizes
