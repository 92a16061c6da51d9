import gzip
import html
import re
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import generate, stats
from tests.support import pictures
from tests.support.pages import error_beside, field_value, figures, is_chosen

BOOKMARK = "size=20&shape=circle&difficulty=easy&seed=groep6-maandag"


def target(response):
    assert response.status_code == 302
    return dict(parse_qsl(urlsplit(response.location).query))


@pytest.mark.parametrize("path", ["/", "/maze.svg"])
def test_an_address_without_a_seed_leads_to_one_with_it(client, path):
    response = client.get(f"{path}?shape=diamond&paper=letter&seed=")
    assert response.headers["Cache-Control"] == "no-store"
    assert urlsplit(response.location).path == path
    found = target(response)
    assert found.pop("seed")
    assert found == {"size": "20", "shape": "diamond", "difficulty": "medium", "paper": "letter"}


def test_the_form_becomes_an_address_to_bookmark(client):
    found = target(client.get("/?width=30&height=12&seed=Owl&solution=0&solution=1&caption=0&cell="))
    assert found == {
        "size": "30x12",
        "shape": "rectangle",
        "difficulty": "medium",
        "seed": "owl",
        "solution": "1",
        "caption": "0",
    }


def test_the_page_shows_the_mazes_figures(client):
    expected = stats(generate(**dict(parse_qsl(BOOKMARK))))
    assert figures(client.get(f"/?{BOOKMARK}&utm_source=x").text) == {
        "cells": 316,
        "steps": expected.steps,
        "dead-ends": expected.dead_ends,
        "junctions": expected.junctions,
    }


@pytest.mark.parametrize("more", ["", "&solution=1&cell=5&title=Hi"])
def test_the_download_is_the_drawing_on_screen(client, more):
    page = client.get(f"/?{BOOKMARK}{more}").text
    download = client.get(html.unescape(re.search(r'href="(/maze\.svg[^"]*)"', page)[1]))
    assert download.mimetype == "image/svg+xml"
    assert "maze-20x20-circle-easy-groep6-maandag" in download.headers["Content-Disposition"]
    assert pictures.inline_svg(download.text) == pictures.inline_svg(page)
    assert ('class="solution"' in page) == bool(more)


def test_the_answer_key_says_so_and_owns_up_to_loops(client):
    easy, hard = (client.get(f"/?seed=1&solution=1&difficulty={level}").text for level in ("easy", "hard"))
    assert "Print answer key" in easy and "Print answer key" not in client.get("/?seed=1").text
    assert "other routes are right too" in easy and "other routes are right too" not in hard


def test_narrow_corridors_get_a_hint(client):
    assert "narrow for a pencil" in client.get("/?seed=1&size=80").text
    assert "narrow for a pencil" not in client.get("/?seed=1&size=40").text


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("size", "4", "5 to 100"),
        ("size", "99999999", "5 to 100"),
        ("size", "abc", "5 to 100"),
        ("size", "9" * 5000, "5 to 100"),
        ("cell", "nan", "1.5 to 50"),
        ("cell", "1e1", "1.5 to 50"),
        ("shape", "blob", "rectangle, circle"),
        ("seed", "x" * 5000, "at most 64"),
        ("seed", "a%00b", "U+0000"),
        ("seed", "%FF", "damaged"),
        ("solution", "maybe", "1 for on"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_value_gets_a_message_beside_its_field(client, name, value, allowed):
    response = client.get(f"/?difficulty=HARD&title=Class+6&{name}={value}")
    assert response.status_code == 400
    assert name in error_beside(response.text, name).lower()
    assert allowed in error_beside(response.text, name)
    assert is_chosen(response.text, "difficulty", "hard")
    assert field_value(response.text, "title") == "Class 6"
    download = client.get(f"/maze.svg?{name}={value}")
    assert (download.status_code, download.text.partition(":")[0]) == (400, name)


def test_every_bad_value_is_reported_and_kept(client):
    page = client.get("/?width=abc&height=12&cell=0").text
    assert error_beside(page, "size") and error_beside(page, "cell")
    assert [field_value(page, name) for name in ("width", "height", "cell")] == ["abc", "12", "0"]


@pytest.mark.parametrize(
    "query", ["size=20", "size=40x10&paper=letter", "size=10x60&shape=triangle&title=Hi"]
)
def test_a_cell_too_big_is_told_the_largest_that_fits(client, query):
    message = error_beside(client.get(f"/?seed=1&{query}&cell=40").text, "cell")
    largest = float(re.search(r"fits is ([\d.]+) mm", message)[1])
    assert client.get(f"/?seed=1&{query}&cell={largest}").status_code == 200
    assert client.get(f"/?seed=1&{query}&cell={largest + 0.1:.1f}").status_code == 400


@pytest.mark.parametrize("seed", ['<b>"&', "çiğ köfte", "🦉", "../..\\x;y", "лабиринт", "%(x)s {{7*7}}"])
def test_a_seed_stays_text(client, seed):
    page = client.get(f"/?seed={quote(seed, safe='')}").text
    assert field_value(page, "seed") == seed
    assert '<b>"' not in page
    download = client.get(f"/maze.svg?seed={quote(seed, safe='')}")
    assert pictures.texts(download.text, "caption")[0].endswith(seed)
    assert re.fullmatch(
        r"""attachment; filename=[a-z0-9-]+\.svg(; filename\*=UTF-8''[\w%.-]+)?""",
        download.headers["Content-Disposition"],
    )


@given(
    st.dictionaries(
        st.sampled_from(["size", "width", "shape", "seed", "cell", "wall", "title", "lang"]),
        st.binary(max_size=8),
    )
)
def test_no_query_breaks_the_page(client, values):
    query = "&".join(f"{name}={quote(value)}" for name, value in values.items())
    assert client.get(f"/?{query}", follow_redirects=True).status_code in (200, 400)


def test_lost_visitors_are_led_back(client):
    for response, status in ((client.get("/nowhere"), 404), (client.post("/gallery"), 405)):
        assert response.status_code == status
        assert 'href="/">Make a maze' in response.text


@pytest.mark.parametrize("path", ["/", "/maze.svg"])
def test_a_bookmark_is_cacheable_and_sets_no_cookie(client, path):
    first = client.get(f"{path}?{BOOKMARK}")
    assert "public" in first.headers["Cache-Control"] and "Set-Cookie" not in first.headers
    assert "unsafe" not in first.headers["Content-Security-Policy"]
    assert (
        client.get(f"{path}?{BOOKMARK}", headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    )
    assert (
        gzip.decompress(client.get(f"{path}?{BOOKMARK}", headers={"Accept-Encoding": "gzip"}).data)
        == first.data
    )
