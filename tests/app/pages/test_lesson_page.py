"""The lesson page, as a browser without scripts meets it."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from mazegen import generate
from tests.support.pages import error_beside, field_value

LESSONS = ["count", "multiples", "sums", "spell", "sort"]
LANGUAGES = ["en", "nl", "tr", "es", "de"]
LONG_LIST = "elephant, umbrella, calendar, mountain, treasure, hospital, dinosaur, sandwich, question"


def opened(client, path="/lessons", **values):
    return client.get(path, query_string=values, follow_redirects=True)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_lesson_has_an_example_that_opens(client, lang):
    pictures = re.findall(r'<img src="(/lessons/[^"]*)"[^>]* loading="lazy"', opened(client, lang=lang).text)
    assert pictures == [f"/lessons/{lesson}.svg?lang={lang}" for lesson in LESSONS]
    for lesson, picture in zip(LESSONS, pictures, strict=True):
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
    assert all("sort." not in address for address in re.findall(r'data-follows href="([^"]*)', away.text))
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
    back = client.get(html.unescape(re.search(r'id="change-lesson"[^>]* href="([^"]*)', pack)[1])).text
    assert field_value(back, "table") == "7"
    onward = dict(parse_qsl(urlsplit(html.unescape(re.search(r'href="(/pack[^"]*)', back)[1])).query))
    assert {"table": "7", "count": "3", "qr": "1"}.items() <= onward.items()
