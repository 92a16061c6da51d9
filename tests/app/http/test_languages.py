import html
import re

import pytest

from mazegen import generate, to_svg
from tests.support import pictures
from tests.support.pages import PAGES, error_beside, field_value

WORDS = {"nl": "doolhof", "tr": "labirent", "es": "laberinto", "de": "labyrinth"}


def language(page):
    return re.search(r'<html lang="(\w+)"', page)[1]


@pytest.mark.parametrize(
    ("header", "lang"),
    [
        ("nl-BE,en;q=0.8", "nl"),
        ("fr,de;q=0.5,en;q=0.4", "de"),
        ("TR", "tr"),
        ("es;q=0,fr", "en"),
        ("*", "en"),
        (";;", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, header, lang):
    response = client.get("/?seed=1", headers={"Accept-Language": header})
    assert language(response.text) == lang
    assert "Accept-Language" in response.headers["Vary"] and "Set-Cookie" not in response.headers
    assert "lang=" not in re.search(r'href="/maze\.svg[^"]*"', response.text)[0]


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize("lang", WORDS)
def test_a_chosen_language_wins_and_every_link_carries_it(client, path, lang):
    page = client.get(f"{path}&lang={lang}", headers={"Accept-Language": "en"}, follow_redirects=True).text
    assert language(page) == lang and WORDS[lang][:6] in page.lower()
    links = re.findall(r'<a [^>]*href="(/[^"]*)"(?! lang)', page)
    assert links and all(f"lang={lang}" in each for each in links)
    for form in re.findall("<form.*?</form>", page, re.S):
        assert f'name="lang" value="{lang}"' in form or re.search(
            f'method="post"[^>]* action="[^"]*lang={lang}', form
        )


@pytest.mark.parametrize("lang", WORDS)
def test_the_switcher_keeps_the_maze_and_paper_follows(client, lang):
    english = client.get("/?size=9&grid=hex&seed=a%26b&name_line=1").text
    other = client.get(html.unescape(re.search(rf'href="([^"]*)" lang="{lang}"', english)[1])).text
    assert pictures.walls(pictures.inline_svg(other)) == pictures.walls(pictures.inline_svg(english))
    assert pictures.texts(pictures.inline_svg(other), "caption")[0].endswith("a&b")
    printed = "".join(
        pictures.pdf_texts(
            client.get(f"/pack.pdf?count=1&size=5&seed=1&name_line=1&floors=2&lang={lang}").data
        )
    )
    assert not re.search(r"\b(Date|Floor|seed|medium|Answer|Pack of|empty|rectangle)\b", printed)
    assert to_svg(generate(seed=1), lang=lang) == client.get(f"/maze.svg?seed=1&lang={lang}").text


def test_decimal_commas_and_plurals(client):
    page = client.get("/?seed=1&cell=7.5&lang=nl").text
    assert field_value(page, "cell") == "7,5" and re.search(r'id="corridor">6,9 mm', page)
    assert "1,5" in error_beside(client.get("/?cell=0&lang=de").text, "cell")
    one, two = (
        re.search("<b>(.*?)</b>", client.get(f"/pack?seed=1&size=5&count={count}&lang=nl").text)[1]
        for count in (1, 2)
    )
    assert (one, two) == ("1 doolhof", "2 doolhoven")


@pytest.mark.parametrize(
    ("header", "lang", "mark"),
    [
        ("es-MX,es;q=0.9", "", "."),
        ("es-419", "", "."),
        ("es-ES,es-MX;q=0.9", "", ","),
        ("de-ch", "", "."),
        ("de-Latn-CH-1996", "", "."),
        ("de-AT", "", ","),
        ("de-QQ", "", ","),
        ("en-US,de-CH;q=0.5", "de", "."),
        ("es-MX", "de", ","),
        ("de-DE", "en", "."),
    ],
)
def test_the_decimal_mark_follows_the_browsers_region(client, header, lang, mark):
    def get(path):
        return client.get(f"{path}&seed=1&lang={lang}", headers={"Accept-Language": header}).text

    page = get("/?cell=7.5")
    assert field_value(page, "cell") == f"7{mark}5" and f'id="corridor">6{mark}9 mm' in page
    assert f"1{mark}5" in error_beside(get("/?cell=0"), "cell") and f"1{mark}5" in get("/maze.svg?cell=0")
