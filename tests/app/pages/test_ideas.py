import html
import re
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support import pictures
from tests.support.pages import figures
from tests.support.quick_run import sampled

LANGUAGES = ["en", "nl", "tr", "es", "de"]


def cards(client, query="", section=None):
    """The link and the picture of each idea."""
    page = client.get(f"/gallery?{query}").text.partition('id="kinds"')[0]
    if section:
        page = page.partition(f'id="{section}"')[2].partition("</section>")[0]
    found = re.findall(r'<a href="([^"]*)">\s*<span[^>]*>\s*<img src="([^"]*)"[^>]* loading="lazy"', page)
    return [tuple(map(html.unescape, card)) for card in found]


def options(address):
    return dict(parse_qsl(urlsplit(address).query))


def ink(svg):
    return re.findall(r' d="([^"]*)"', svg), re.findall(r">([^<]+)</text>", svg)


@sampled("lang", LANGUAGES, every=5)
def test_every_idea_opens_ready_to_print_as_its_picture_shows(client, lang):
    found = cards(client, f"lang={lang}")
    assert len(found) == 52
    for address, picture in found:
        page, shown = client.get(address), client.get(picture)
        assert (page.status_code, shown.status_code) == (200, 200), address
        assert 'id="print"' in page.text and f'<html lang="{lang}">' in page.text
        assert ink(pictures.inline_svg(page.text)) == ink(shown.text), address
        assert "max-age" in shown.headers["Cache-Control"]


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_titles_words_and_names_are_the_languages_own(client, lang):
    for (english, _), (own, _) in zip(cards(client), cards(client, f"lang={lang}"), strict=True):
        english, own = options(english), options(own)
        assert "title" not in own or own["title"] != english["title"]
        assert "," not in own.get("words", "") or own["words"] != english["words"]
    names = [options(cards(client, f"lang={each}", "name")[2][0])["mask"] for each in ("en", lang)]
    assert names[0] != names[1]


def test_a_picture_names_the_browsers_language_in_its_address(client):
    assert (
        "/gallery/ideas/rabbit.svg?lang=tr" in client.get("/gallery", headers={"Accept-Language": "tr"}).text
    )


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_ideas_take_the_paper_and_ink_and_fit_the_smallest(client, lang):
    for address, picture in cards(client, f"paper=A5&ink=black&title=Mine&lang={lang}"):
        paper, side = (None, 210) if options(address).get("topic") == "clock" else ("a5", 148)
        assert (options(address).get("paper"), options(address)["ink"]) == (paper, "black")
        assert "Mine" not in address
        assert re.search(rf'(width|height)="{side}mm"', client.get(picture).text), address


def test_what_is_no_paper_or_idea_does_no_harm(client):
    assert cards(client, "paper=papyrus&ink=%ff") == cards(client)
    assert client.get("/gallery/ideas/nothing.svg").status_code == 404


@pytest.mark.parametrize(("section", "start"), [("pencil", "left"), ("left-handed", "right")])
@pytest.mark.parametrize("paper", ["a4", "letter", "6x9"])
def test_pencil_control_has_no_forks_and_narrows(client, section, start, paper):
    addresses = [address for address, _ in cards(client, f"paper={paper}", section)]
    assert {options(each)["start"] for each in addresses} == {start}
    pages = [client.get(each).text for each in addresses]
    assert [figures(page)["junctions"] for page in pages] == [0] * 4
    widths = [float(re.search(r'id="corridor"[^>]*>([\d.]+)', page)[1]) for page in pages]
    assert all(wide > narrow + 2 for wide, narrow in pairwise(widths))
