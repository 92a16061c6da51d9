"""The five levels and the switch for designed mazes, as a form without scripts sends them."""

import re
from urllib.parse import urlsplit

import pytest

from tests.support.golden import options
from tests.support.pages import error_beside, figures
from tests.support.solvers import Puzzle


def sent_on_to(client, address):
    return options(urlsplit(client.get(address).location).query)


def field(page, marks):
    return re.search(rf"<(?:input|option)[^>]*{marks}[^>]*>", page)[0]


@pytest.mark.parametrize(
    ("shown", "switch", "menu", "algorithm"),
    [
        ("0", "1", "backtracker", "designed"),
        ("0", "1", "prim", "designed"),
        ("0", "0", "designed", "designed"),
        ("1", "1", "designed", "designed"),
        ("1", "0", "designed", None),
        ("1", "1", "prim", "prim"),
        ("1", "0", "prim", "prim"),
        ("by_level", "1", "designed", None),
    ],
)
def test_of_the_switch_and_the_menu_the_one_that_was_changed_counts(client, shown, switch, menu, algorithm):
    form = f"/?update=1&size=6&seed=owl&designed_shown={shown}&designed={switch}&algorithm={menu}"
    assert sent_on_to(client, form).get("algorithm") == algorithm


@pytest.mark.parametrize(
    ("query", "greyed", "reason"),
    [
        ("/?algorithm=prim", 'value="expert"', "Beginner, Expert – not with Algorithm: prim"),
        ("/?kind=weave", 'id="designed"', "Designed maze – not with Kind: with bridges"),
        ("/?difficulty=expert", 'value="braid"', "No dead ends (not with Difficulty: expert)"),
        ("/?difficulty=beginner", 'value="backtracker"', "Backtracker (not with Difficulty: beginner)"),
        ("/pack?count=1&difficulty=expert", 'value="tiers"', "not with Difficulty: expert"),
        ("/pack?count=1&order=tiers", 'value="beginner"', "Beginner, Expert – not with Order"),
    ],
)
def test_what_does_not_go_together_is_greyed_out_with_its_reason(client, query, greyed, reason):
    page = client.get(f"{query}&size=6&seed=owl").text
    assert "disabled" in field(page, greyed) and reason in page


@pytest.mark.parametrize(
    "query",
    ["difficulty=hard", "difficulty=expert", "algorithm=designed&grid=hex&floors=2", "kind=unicursal"],
)
def test_a_perfect_maze_shows_its_real_choices(client, query):
    record = client.get(f"/maze.json?{query}&size=12&seed=owl").json
    shown = figures(client.get(f"/?{query}&size=12&seed=owl").text)
    assert shown["real-choices"] == Puzzle.of_record(record).real_choices()


def test_a_maze_with_loops_shows_none(client):
    assert "real-choices" not in figures(client.get("/?difficulty=easy&seed=owl").text)


def test_the_caption_says_designed_in_the_sheets_language(client):
    assert "leicht · entworfen · " in client.get("/?algorithm=designed&difficulty=easy&seed=1&lang=de").text


@pytest.mark.parametrize(
    ("address", "algorithm"),
    [
        ("/pack", "designed"),
        ("/pack?size=8&grid=hex&order=tiers", "designed"),
        ("/pack?algorithm=backtracker", None),
        ("/pack?algorithm=prim", "prim"),
        ("/pack?kind=weave", None),
        ("/pack?size=90&floors=3&count=1", None),
        ("/pack?update=1&new=1", None),
        ("/pack.json", None),
    ],
)
def test_a_new_pack_is_designed_where_its_options_allow(client, address, algorithm):
    assert sent_on_to(client, address).get("algorithm") == algorithm


def test_a_pack_with_a_seed_is_not_new_but_one_begun_from_a_maze_is(client):
    assert "checked" not in field(client.get("/pack?seed=owl&count=1&size=6").text, 'id="designed"')
    assert re.search(r'href="/pack\?[^"]*algorithm=designed', client.get("/?seed=owl").text)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_the_outer_levels_have_no_tiers(client, level):
    refused = client.get(f"/pack?order=tiers&difficulty={level}&seed=1")
    assert refused.status_code == 400 and error_beside(refused.text, "order").startswith("Order + Difficulty")


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("/?difficulty=expert&size=100&floors=6", "at most 58"),
        ("/pack?algorithm=designed&size=100&count=26", "at most 25 mazes. A pack of 26 fits at size 98"),
        ("/pack?algorithm=designed&size=100&count=1&floors=6", "A pack of 1 fits at size 58"),
    ],
)
def test_too_much_designing_is_refused_with_what_would_fit(client, address, advice):
    refused = client.get(f"{address}&seed=1")
    assert refused.status_code == 400 and advice in refused.text
