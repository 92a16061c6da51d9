"""`word` and `hidden_word` in a link and in a form that was sent without a script."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from mazegen import generate
from mazegen.words import word_values

FORM = "/?update=1&seed=1&width=20&height=20&start=bottom&shape=custom&mask=3x3.94A"
HIDING = "/?update=1&seed=1&width=20&height=20&shape=rectangle&reveal=3x3.94A"


def sent_on(client, address, **more):
    return dict(parse_qsl(urlsplit(client.get(address, **more).location).query))


@pytest.mark.parametrize("page", ["/", "/play"])
@pytest.mark.parametrize("option", ["word", "hidden_word"])
def test_a_pages_address_holds_the_bitmap_and_not_the_word(client, page, option):
    link = sent_on(client, f"{page}?seed=1&{option}=Tim")
    assert link.items() >= word_values("Tim", hidden=option == "hidden_word").items() and option not in link


@pytest.mark.parametrize("option", ["word", "hidden_word"])
def test_a_download_has_the_librarys_maze(client, option):
    passages = client.get(f"/maze.json?seed=1&{option}=Zoë").json["passages"]
    assert sorted(map(tuple, passages)) == sorted(generate(**{option: "Zoë"}, seed=1).passages)


def test_a_forms_word_replaces_the_shape_size_and_start_that_it_showed(client):
    assert sent_on(client, f"{FORM}&word=Tim").items() >= word_values("Tim").items()
    hidden = sent_on(client, f"{HIDING}&hide_picture=1&hidden_word=Tim")
    assert hidden.items() >= word_values("Tim", hidden=True).items()


def test_a_word_leaves_with_its_field(client):
    assert "mask" not in sent_on(client, f"{FORM}&word=日&shape=circle")
    assert "reveal" not in sent_on(client, f"{HIDING}&hide_picture=0&hidden_word=日")


def test_only_a_form_takes_its_capitals_from_the_browsers_language(client):
    turkish = {"headers": {"Accept-Language": "tr"}}
    assert sent_on(client, f"{FORM}&word=ali", **turkish)["mask"] == word_values("ALİ")["mask"]
    assert sent_on(client, "/?word=ali", **turkish)["mask"] == word_values("ALI")["mask"]


@pytest.mark.parametrize("address", [f"{FORM}&word=", "/?word=", "/?hidden_word="])
def test_a_refused_word_stays_in_its_field(client, address):
    answer = client.get(f"{address}<b>日")
    assert answer.status_code == 400 and 'value="&lt;b&gt;日"' in answer.text
    assert "no block letter for “&lt;”" in answer.text


def test_a_pack_takes_a_word_and_refuses_a_bad_one(client):
    assert client.get("/pack.pdf?word=Jo&count=2&seed=1").mimetype == "application/pdf"
    assert client.get("/pack.pdf?word=日&count=2&seed=1").status_code == 400
