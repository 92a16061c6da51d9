"""The guide for teachers, and the picture for a pasted link."""

import html
import io
import re

import pytest
from PIL import Image, ImageChops

from mazegen.base.i18n import LANGUAGES
from tests.support.pages import PAGES

WITH_CONTROLS = [
    "/?seed=1",
    "/lessons?lesson=questions&seed=1",
    "/pack?seed=1&count=1",
    "/book?seed=1&count=4",
    "/gallery?",
]


def guide(client, lang):
    return (
        client.get("/guide", headers={"Accept-Language": lang})
        .text.partition("<article")[2]
        .partition("</article")[0]
    )


@pytest.mark.parametrize("address", PAGES)
def test_the_guide_is_one_click_from_every_page_in_her_language(client, address):
    page = client.get(f"{address}&lang=de", follow_redirects=True).text
    assert 'href="/guide?lang=de">Anleitung für Lehrkräfte' in page


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_guide_names_controls_as_the_pages_do(client, lang):
    pages = html.unescape("".join(client.get(f"{each}&lang={lang}").text for each in WITH_CONTROLS))
    shown = {each.strip() for each in re.findall(">([^<]+)", pages)}
    own, english = guide(client, lang), guide(client, "en")
    assert set(map(html.unescape, re.findall("<strong>(.*?)</strong>", own))) - shown == set()
    assert re.findall(r"<\w+", own) == re.findall(r"<\w+", english) and "href" not in own
    assert (own == english) == (lang == "en")


def preview(client, address):
    page = client.get(address, base_url="https://school.example").text
    link = html.unescape(re.search(r'property="og:image" content="(.*?)"', page)[1])
    assert link.startswith("https://school.example/preview.png?")
    answer = client.get(link)
    assert (answer.status_code, answer.mimetype) == (200, "image/png")
    return Image.open(io.BytesIO(answer.data)).convert("RGB")


def test_a_pasted_link_shows_its_own_maze_and_never_the_solution(client):
    owl = preview(client, "/?size=8&seed=owl")
    assert owl.size == (1200, 630)
    assert ImageChops.difference(owl, preview(client, "/?size=8&seed=cat")).getbbox()
    for address in ("/?size=8&seed=owl&solution=1", "/play?size=8&seed=owl&hints=0"):
        assert not ImageChops.difference(owl, preview(client, address)).getbbox()


@pytest.mark.parametrize(
    "address", ["/lessons?lesson=questions&seed=1", "/pack?seed=1&count=1", "/?size=x", "/guide"]
)
def test_other_pages_have_a_picture_too(client, address):
    assert preview(client, address).convert("L").getextrema() == (0, 255)
