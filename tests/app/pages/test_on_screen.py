import re

import pytest

from tests.support.quick_run import sampled


@sampled(
    ("address", "offered"),
    [
        ("/?size=10", {"/play", "/watch"}),
        ("/?size=75&floors=3&grid=hex&algorithm=wilson&paper=a3", set()),
        ("/?size=100x80&floors=3&paper=a3", {"/play"}),
        ("/play?size=100x80&floors=3", {"/play"}),
        ("/?size=9&algorithm=scatter&blocks=70&repair=0", {"/watch"}),
        ("/watch?size=9&algorithm=scatter&blocks=70&repair=0", {"/watch"}),
    ],
    every=2,
)
def test_playing_and_watching_are_offered_just_where_they_work(client, address, offered):
    page = client.get(f"{address}&seed=1")
    assert page.status_code == 200
    assert set(re.findall(r'href="(/play|/watch)\?', page.text)) == offered
    query = address.partition("?")[2]
    works = {path for path in ("/play", "/watch") if client.get(f"{path}?{query}&seed=1").status_code == 200}
    assert works == offered


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("show=carving&algorithm=prim&kind=braid", "never where they would make a dead end."),
        ("show=carving&kind=unicursal", "from the entrance to the exit."),
        ("show=carving&algorithm=prim&difficulty=hard", "like a crystal."),
        ("show=carving&algorithm=prim&difficulty=easy", "opened into loops."),
        ("show=dead-end-filling&kind=braid", "all of it is left to search."),
        ("show=dead-end-filling", "follows what is left."),
    ],
)
def test_a_replay_is_described_by_what_it_shows(client, query, said):
    assert re.search(r'id="about".*?>(.*?)</p>', client.get(f"/watch?size=8&seed=1&{query}").text)[
        1
    ].endswith(said)
