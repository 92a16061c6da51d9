"""Packs under a real class: shared, stopped, and never in the way of a small one."""

import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from app import create_app
from app.http import capacity, jobs, work
from app.pages import making as one_maze
from app.pages.packs import making
from mazegen import generate

BROWSER = {"Accept": "text/html"}


class Held:
    """Stands between the pages and `make_pack`, and holds each pack back until `go_on` is set."""

    def __init__(self, monkeypatch):
        self.made, self.go_on, self.stopped = [], threading.Event(), threading.Event()
        self._real = making.make_pack
        monkeypatch.setattr(making, "make_pack", self._make)

    def _make(self, spec, count, order, tell, roster):
        self.made.append(spec.seed)
        try:
            while spec.seed.startswith("held") and not self.go_on.wait(0.01):
                tell(1)
        except Exception:
            self.stopped.set()
            raise
        return self._real(spec, count, order, tell, roster)


@pytest.fixture
def held(monkeypatch):
    held = Held(monkeypatch)
    yield held
    held.go_on.set()


def begun(app, query, **settings):
    """A page that has begun to report progress."""
    response = app.test_client().get(f"/pack?{query}", headers=BROWSER, buffered=False, **settings)
    assert response.status_code == 200 and "Content-Length" not in response.headers
    return response


def in_the_background(pool, app, query):
    """Each request needs a thread of its own for as long as it streams."""
    ready = threading.Event()

    def read():
        with begun(app, query) as response:
            ready.set()
            return response.text

    page = pool.submit(read)
    assert ready.wait(30), page.result()
    return page


def test_one_pack_is_chosen_once_however_it_is_drawn(held):
    app = create_app({"PACKS_AT_ONCE": 1})
    with ThreadPoolExecutor() as pool:
        pages = [
            in_the_background(pool, app, f"size=8&count=3&seed=held&title={title}")
            for title in ("M", "Mo", "Mon")
        ]
        held.go_on.set()
    assert ['class="pages"' in page.result() for page in pages] == [True] * 3
    assert "Choosing mazes: 1 of 3" in pages[0].result()
    assert app.test_client().get("/pack.pdf?size=8&count=3&seed=held&paper=a3&per_page=2").status_code == 200
    assert held.made == ["held"]


def test_heavy_packs_leave_a_place_for_a_light_one_and_the_plain_page(held):
    app = create_app({"PACKS_AT_ONCE": 1})
    heavy = "size=20&count=100&seed=held"
    with ThreadPoolExecutor() as pool:
        in_the_background(pool, app, heavy)
        refused = app.test_client().post(f"/pack.pdf?{heavy}2", data={"names": "Noor"})
        statuses = [
            app.test_client().get(path).status_code for path in ("/pack.pdf?count=1&seed=1", "/?seed=1")
        ]
        held.go_on.set()
    assert (refused.status_code, statuses) == (503, [200, 200])
    assert int(refused.headers["Retry-After"]) > 0 and "Noor</textarea>" in refused.text


def test_work_stops_once_its_client_has_gone(held, monkeypatch):
    monkeypatch.setattr(jobs, "_REST_SECONDS", 0.05)
    app = create_app()
    gone = {"waitress.client_disconnected": lambda: bool(held.made)}
    app.test_client().get("/pack.pdf?size=8&count=2&seed=held", environ_overrides=gone)
    assert held.stopped.wait(30)
    held.go_on.set()
    assert app.test_client().get("/pack.pdf?size=8&count=2&seed=held").status_code == 200


@pytest.mark.parametrize("order", ["even", "rising", "tiers"])
def test_another_worker_draws_what_the_page_has_chosen(held, order):
    form = {"size": 9, "count": 3, "seed": "owl", "order": order}
    first = create_app().test_client()
    chosen = html.unescape(
        re.search(r'name="chosen" value="([^"]*)"', first.post("/pack", data=form).text)[1]
    )
    for path in ("/pack.json", "/pack.pdf"):
        again = create_app().test_client().post(path, data=form | {"chosen": chosen})
        assert again.data == first.post(path, data=form).data
    assert held.made == ["owl"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: "0" + text,
        lambda text: text.replace("9x9", "900x9"),
        lambda text: text.rpartition(",")[0],
    ],
)
def test_a_spoilt_choice_is_passed_over_and_an_altered_one_reaches_nobody_else(client, spoil):
    form = {"size": 9, "count": 2, "seed": "owl"}
    chosen = re.search(r'name="chosen" value="([^"]*)"', client.post("/pack", data=form).text)[1]
    right, worker = client.post("/pack.json", data=form).data, create_app().test_client()
    assert worker.post("/pack.json", data=form | {"chosen": chosen.replace("medium", "easy")}).data != right
    assert worker.post("/pack.json", data=form | {"chosen": spoil(chosen)}).data == right


CROWDED = "/pack.pdf?lesson=spell&words=abcdefghijklmnopqrstuvwxyz&seed=1&per_page=6&count=1&theme=summer"


def test_fitting_stops_once_its_client_has_gone(monkeypatch):
    made, build = [], one_maze.build
    monkeypatch.setattr(one_maze, "build", lambda spec: made.append(spec.size) or build(spec))
    gone = {"waitress.client_disconnected": lambda: bool(made)}
    create_app().test_client().get(CROWDED, environ_overrides=gone)
    assert len(made) == 1
    create_app().test_client().get(CROWDED)
    assert len(made) > 2


@pytest.mark.parametrize("address", ["/maze.svg?lesson=sums&seed=1", "/?size=100&difficulty=expert&seed=1"])
def test_one_maze_needs_a_place_only_if_it_is_slow(held, monkeypatch, address):
    app = create_app({"PACKS_AT_ONCE": 1})
    with ThreadPoolExecutor() as pool:
        in_the_background(pool, app, "size=8&count=3&seed=held")
        monkeypatch.setattr(capacity, "_HEAVY_AFTER_SECONDS", 600)
        monkeypatch.setattr(work, "_SECONDS_WITHOUT_A_PLACE", 600)
        quick = app.test_client().get("/maze.svg?lesson=sums&seed=1")
        monkeypatch.setattr(work, "_SECONDS_WITHOUT_A_PLACE", -1 if "lesson" in address else 600)
        slow = app.test_client().get(address)
        held.go_on.set()
    assert (quick.status_code, slow.status_code) == (200, 503) and "Reload this page" in slow.text
    assert app.test_client().get(address).status_code == 200


@pytest.mark.slow
def test_a_slow_maze_is_shared_and_is_the_maze_of_its_link(monkeypatch):
    made, build = [], one_maze.build
    monkeypatch.setattr(one_maze, "build", lambda *given: made.append(1) or build(*given))
    client, query = create_app().test_client(), "size=100&difficulty=expert&seed=1"
    assert client.get(f"/maze.txt?{query}").status_code == 200
    passages = client.get(f"/maze.json?{query}").json["passages"]
    assert len(made) == 1
    assert [*map(tuple, passages)] == generate(size=100, difficulty="expert", seed=1).passages
