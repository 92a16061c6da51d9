"""The lesson page, as a browser without scripts meets it."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from mazegen import generate
from tests.support.pages import error_beside, field_value
from tests.support.quick_run import sampled

LESSONS = ["count", "multiples", "sums", "spell", "sort"]
LANGUAGES = ["en", "nl", "tr", "es", "de"]
LONG_LIST = "elephant, umbrella, calendar, mountain, treasure, hospital, dinosaur, sandwich, question"


def opened(client, path="/lessons", **values):
    return client.get(path, query_string=values, follow_redirects=True)


@sampled("lang", LANGUAGES, every=5)
def test_each_lesson_has_an_example_that_opens(client, lang):
    pictures = re.findall(r'<img src="(/lessons/[^"]*)"[^>]* loading="lazy"', opened(client, lang=lang).text)
    cards = ["questions", "own_questions", *LESSONS]
    assert pictures == [f"/lessons/{lesson}.svg?lang={lang}" for lesson in cards]
    for lesson, picture in zip(cards, pictures, strict=True):
        assert 'class="label"' in client.get(picture).text
        page = opened(client, open_lesson=lesson, seed="owl", lang=lang)
        assert page.status_code == 200 and f'value="{lesson}" aria-pressed="true"' in page.text


@pytest.mark.parametrize(("lang", "letters", "own"), [("en", 26, "w"), ("es", 27, "nño"), ("tr", 29, "hıi")])
def test_the_alphabet_is_that_of_the_language(client, lang, letters, own):
    page = opened(client, lesson="spell", lang=lang).text
    alphabet = re.search(r'id="alphabet" name="words" value="(\w+)"', page)[1]
    assert len(set(alphabet)) == letters and own in alphabet
    assert opened(client, lesson="spell", words=alphabet, seed="owl", lang=lang).status_code == 200


def test_a_mazes_own_link_shows_it_with_the_lessons_fields(client):
    page = client.get(generate(lesson="multiples", table=7, start="left", seed="owl").url).text
    assert field_value(page, "table") == "7" and field_value(page, "size") == ""
    assert 'name="start" value="left"' in page and 'name="words"' not in page


def test_only_a_size_that_was_typed_stays(client):
    short = opened(client, update=1, lesson="spell", words="cat", size="", seed="owl")
    suited = short.request.args["size"]
    assert field_value(short.text, "size") == ""
    typed = opened(client, update=1, lesson="spell", words="cat", size=suited, seed="owl")
    assert field_value(typed.text, "size") == suited
    refused = opened(client, update=1, lesson="spell", words=LONG_LIST, size=suited, seed="owl")
    assert refused.status_code == 400 and field_value(refused.text, "size") == suited


def test_a_refused_drawing_does_not_make_the_size_her_own(client):
    refused = opened(client, update=1, lesson="sort", right="a, b", wrong="c, d", size="")
    assert error_beside(refused.text, "instruction") and field_value(refused.text, "size") == ""


def test_each_lesson_keeps_its_own_instruction_and_even_its_mistakes(client):
    typed = {"right": "a, b", "wrong": "b", "instruction": "Go <on>"}
    away = opened(client, update=1, lesson="sort", open_lesson="count", **typed)
    assert away.status_code == 200 and "instruction" not in away.request.args
    back = opened(client, update=1, open_lesson="sort", **away.request.args)
    assert back.status_code == 400 and typed.items() <= back.request.args.to_dict().items()


@pytest.mark.parametrize("path", ["/lessons", "/", "/pack", "/maze.pdf"])
@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("lesson=multiples&table=x", "table"),
        ("lesson=count&step=0", "step"),
        ("lesson=sums&update=1&operations_shown=1", "operations"),
        ("lesson=spell&words=", "words"),
        ("lesson=blob", "lesson"),
        ("lesson=count&floors=2", "(lesson|floors)"),
    ],
)
def test_a_bad_value_is_refused_beside_its_field(client, path, query, name):
    refused = client.get(f"{path}?{query}&seed=owl", headers={"Accept": "text/html"})
    assert refused.status_code == 400
    assert any(error_beside(refused.text, each) for each in re.findall(r"\w+", name))


def test_a_page_that_takes_no_lesson_leads_back_to_its_sheet(client):
    refused = client.get("/watch?lesson=multiples&table=7&seed=owl").text
    back = re.search(r'href="([^"]*)">Back to the maze', refused)[1]
    assert field_value(client.get(html.unescape(back)).text, "table") == "7"


def test_ticks_become_the_list_of_operations(client):
    page = opened(client, update=1, lesson="sums", target=12, operations_shown=1, operation_multiply=1)
    assert page.request.args["operations"] == "multiply"
    assert re.findall(r'name="operation_(\w+)" value="1" checked', page.text) == ["multiply"]


def test_a_pack_names_its_lesson_and_keeps_its_settings_while_that_is_changed(client):
    pack = opened(client, "/pack", lesson="multiples", table=7, count=3, qr=1, seed="owl").text
    assert 'id="designed"' not in pack and 'id="fill-sheet"' not in pack and field_value(pack, "size") == ""
    change = html.unescape(re.search(r'id="change-lesson"[^>]* href="([^"]*)', pack)[1])
    back = client.get(change, follow_redirects=True).text
    assert field_value(back, "table") == "7"
    onward = dict(parse_qsl(urlsplit(html.unescape(re.search(r'href="(/pack[^"]*)', back)[1])).query))
    assert {"table": "7", "count": "3", "qr": "1"}.items() <= onward.items()


LONG_LABELS = {"lesson": "sort", "instruction": "Go", "right": "elephant, squirrel", "wrong": "crocodile"}


def test_a_smooth_outline_gives_way_to_the_labels_and_the_page_says_so(client):
    heart = {"shape": "heart", "outline": "smooth", "seed": "owl"}
    for path in ("/pack", "/lessons"):
        page = opened(client, path, update=1, count=2, **heart, **LONG_LABELS)
        assert 'id="in-steps"' in page.text and page.request.args["outline"] == "smooth"
    link = page.request.args.to_dict()
    drawn, in_steps = (opened(client, "/maze.svg", **link | more) for more in ({}, {"outline": "steps"}))
    assert drawn.status_code == 200 and drawn.text == in_steps.text
    roomy = opened(client, lesson="multiples", **heart)
    assert roomy.status_code == 200 and 'id="in-steps"' not in roomy.text


@sampled(
    ("path", "file", "cramped"),
    [
        ("/lessons", "/maze.pdf", {"paper": "a5", **LONG_LABELS}),
        ("/pack", "/pack.pdf", {"lesson": "sums", "target": 100, "per_page": 4, "count": 2, "qr": 1}),
    ],
    every=2,
)
def test_a_blank_size_shrinks_for_the_labels_and_stays_blank(client, path, file, cramped):
    page = opened(client, path, update=1, size="", seed="owl", **cramped)
    assert page.status_code == 200 and field_value(page.text, "size") == ""
    assert client.get(file, query_string=page.request.args).status_code == 200
    # A size in a link decides the maze, so it is never changed.
    refused = opened(client, path, size=9, seed="owl", **cramped)
    advised = re.search(r"A size of (\w+) would fit", refused.text)[1]
    assert refused.status_code == 400 and advised == page.request.args["size"]
    typed = opened(client, path, update=1, size=advised, seed="owl", **cramped)
    assert field_value(typed.text, "size") == advised


def test_no_size_is_advised_that_the_lesson_would_not_fit(client):
    values = {"lesson": "count", "last": 100, "count": 2, "qr": 1, "seed": "owl"}
    refused = opened(client, "/pack", per_page=4, **values).text
    assert "With 2 to a page" in refused and "A size of" not in refused
    assert opened(client, "/pack", per_page=2, **values).status_code == 200


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_examples_instruction_over_her_own_list_is_pointed_out(client, lang):
    example = opened(client, open_lesson="sort", seed="owl")
    own = example.request.args.to_dict() | {"right": "2, 3, 5", "lang": lang}
    assert 'id="left-over"' not in example.text and 'id="left-over"' in opened(client, **own).text
    assert 'id="left-over"' not in opened(client, **own | {"instruction": "Primes"}).text


def test_a_figure_that_is_equal_throughout_a_pack_is_said_once(client):
    pack = opened(client, "/pack", lesson="multiples", count=1, seed="owl").text
    assert re.search(r'id="steps-spread">\d+<', pack)
