import re
import threading

import pytest

from app import create_app
from app.http import jobs
from mazegen.books import files, mazes
from tests.support.golden import options
from tests.support.pages import error_beside, field_value

SMALL = "seed=1&count=4&levels=beginner"


def test_a_new_book_gets_an_address_that_holds_its_seed(client):
    for path in ("/book", "/book.pdf"):
        assert client.get(path).location.startswith(f"{path}?seed=")


@pytest.mark.parametrize(
    ("typed", "levels"),
    [
        (" Hard, EASY ,easy,", "easy,hard"),
        ("easy hard", "easy,hard"),
        ("beginner and expert", "beginner,expert"),
        ("medium to expert; beginner", "beginner,medium,hard,expert"),
        ("hard – medium", "medium,hard"),
        ("All", "beginner,easy,medium,hard,expert"),
    ],
)
def test_levels_are_read_as_people_type_them(client, typed, levels):
    location = client.get("/book", query_string={"levels": typed}).location
    assert options(location.partition("?")[2])["levels"] == levels


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("count=201", "count", "from 4 to 200"),
        ("count=4&levels=all", "count", "at least 5 mazes"),
        ("levels=easy,tough", "levels", "beginner, easy, medium, hard, expert"),
        ("levels=easy-", "levels", "one or more of"),
        ("update=1&levels_ticked=1", "levels", "at least one level"),
        ("binding=glue", "binding", "spine, fold, none"),
        ("author=%F0%93%80%80", "author", "U+13000"),
    ],
)
def test_a_bad_value_is_refused_beside_its_field_and_the_rest_is_kept(client, query, field, words):
    page = client.get(f"/book?seed=1&title=%3Cb%3EOurs&{query}")
    assert page.status_code == 400 and words in error_beside(page.text, field)
    assert field_value(page.text, "title") == "<b>Ours"
    file = client.get(f"/book.pdf?seed=1&{query}")
    assert file.status_code == 400 and file.text.startswith(field)


def test_the_preview_of_a_thick_book_makes_only_a_few_mazes(client, monkeypatch):
    made, build = [], mazes.build
    monkeypatch.setattr(mazes, "build", lambda spec: made.append(spec) or build(spec))
    page = client.get("/book?seed=1&count=200&binding=fold&title=%3Cb%3E").text
    assert page.count('class="page"') == 7 and len(made) <= 12 and "<b><" not in page
    assert "64 sheets are hard to fold" in page and "short edge" in page


@pytest.mark.parametrize("count", [4, 5, 8, 9])
def test_the_preview_of_a_thin_book_shows_solutions_too(client, count):
    assert re.search(r"Page \d+: Solutions", client.get(f"/book?{SMALL}&count={count}").text)


def test_the_page_says_when_a_paperback_is_too_thin(client):
    notes = ["at least 24 pages" in client.get(f"/book?{SMALL}&count={count}").text for count in (16, 17)]
    assert notes == [True, False]


def test_progress_comes_before_the_same_file(client):
    with client.get(f"/book.progress?{SMALL}&count=40") as response:
        steps, _, pdf = (b"\n" + response.data).partition(b"\n\n")
    assert b"of 52 pages" in steps and pdf == client.get(f"/book.pdf?{SMALL}&count=40").data


def test_a_book_takes_a_packs_place_and_stops_when_its_client_has_gone(monkeypatch):
    stopped = threading.Event()

    def endless(book, tell):
        try:
            while not stopped.wait(0.01):
                tell(1)
        finally:
            stopped.set()

    monkeypatch.setattr(jobs, "_REST_SECONDS", 0.05)
    monkeypatch.setitem(files.BOOK_FORMATS, "pdf", files.BookFormat("application/pdf", endless))
    client = create_app({"PACKS_AT_ONCE": 1}).test_client()
    with client.get("/book.progress?seed=1&count=200", buffered=False):
        assert client.get("/pack.pdf?seed=1&count=100&algorithm=designed").status_code == 503
        busy = client.get("/book.pdf?seed=2&count=200&title=Kept")
        assert busy.status_code == 503 and field_value(busy.text, "title") == "Kept"
        assert client.get(f"/book?{SMALL}").status_code == 200 and not stopped.is_set()
    assert stopped.wait(30)
