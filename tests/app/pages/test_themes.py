"""Themes and instructions on the pages, in packs and in QR codes."""

import html
import io
import re
import zipfile
from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp

from app.pages.lessons.picture_sets import PICTURE_SETS
from mazegen.drawing.themes import THEME_NAMES, read_pictures
from tests.support import pictures
from tests.support.pages import error_beside, field_value, is_chosen


def drawings(client, query):
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"/pack.zip?size=6&seed=1&{query}").data))
    return [archive.read(name).decode() for name in archive.namelist() if name.endswith(".svg")]


def art(svg):
    """The pen's steps are the same at any weight, and whichever way it faces."""
    return re.sub("[^A-Z]", "", pictures.parts(svg, "start-picture")[0][0].get("d"))


def scale(svg):
    return float(re.search(r"scale\((.*)\)", pictures.parts(svg, "start-picture")[0].get("transform"))[1])


def test_each_sheet_of_a_pack_has_its_own_surprise_and_keeps_it_when_printed_again(client):
    said = [pictures.texts(each, "instruction")[0] for each in drawings(client, "count=20&theme=any&keys=0")]
    assert len(set(said[:16])) == 16 and all(one != other for one, other in pairwise(said))
    (again,) = drawings(client, "count=20&theme=any&keys=0&sheets=7")
    assert pictures.texts(again, "instruction") == [said[6]]


def test_keys_and_shared_pages_have_the_same_pictures_smaller(client):
    whole, shared, keys = (
        drawings(client, f"count=4&theme=any&{more}") for more in ("keys=0", "keys=0&per_page=4", "keys=only")
    )
    assert [*map(art, whole)] == [*map(art, shared)] == [*map(art, keys)]
    assert scale(whole[0]) > scale(shared[0]) > scale(keys[0])
    assert not pictures.texts(keys[0], "instruction")


@pytest.mark.parametrize("season", ["spring", "summer", "autumn", "winter"])
def test_a_seasons_week_has_other_pictures_each_day(client, season):
    week = drawings(client, f"count=1&each=5&keys=0&theme=any-{season}")
    said = [pictures.texts(each, "instruction")[0] for each in week]
    assert len(set(said)) == len({*map(art, week)}) == 5
    assert pictures.texts(client.get(f"/maze.svg?seed=1&theme={season}").text, "instruction")[0] in said


@pytest.mark.parametrize(
    "own", ["", "instruction=" + "Zoek de weg en kleur daarna de plaatjes mooi in. " * 4, "pictures=🦕🌋"]
)
def test_a_qr_code_opens_the_sheets_pictures_and_sentence(client, own):
    query = f"count=2&keys=0&qr=1&theme=any&{own}"
    pdf, sheet = client.get(f"/pack.pdf?size=6&seed=1&{query}").data, drawings(client, query)[1]
    link = urlsplit(zxingcpp.read_barcodes(pictures.pdf_pages(pdf, 150 / 25.4)[1])[0].text)
    page = client.get(f"{link.path}?{link.query}").text
    assert f"<h1>{' '.join(pictures.texts(sheet, 'instruction'))}</h1>" in page
    assert art(pictures.inline_svg(page)) == art(sheet)


def test_the_link_to_play_carries_both_and_text_stays_text(client):
    page = client.get("/?seed=1&size=6&theme=cat&title=Cats&instruction=<b>Run</b>").text
    link = html.unescape(re.search(r'href="(/play\?[^"]*)"', page)[1])
    assert parse_qs(urlsplit(link).query).items() >= {"theme": ["cat"], "instruction": ["<b>Run</b>"]}.items()
    played = client.get(link).text
    assert "&lt;b&gt;Run&lt;/b&gt;" in played and "<b>Run" not in page + played


@pytest.mark.parametrize("path", ["/?", "/pack?count=1&"])
def test_a_bad_value_is_named_and_the_other_is_kept(client, path):
    page = client.get(f"{path}seed=1&theme=dragon&instruction=Go")
    assert page.status_code == 400 and "rabbit" in error_beside(page.text, "theme")
    assert field_value(page.text, "instruction") == "Go"
    page = client.get(f"{path}seed=1&theme=dog&instruction={'a' * 201}").text
    assert "200" in error_beside(page, "instruction") and is_chosen(page, "theme", "dog")


def test_a_link_too_long_for_any_qr_code_is_refused(client):
    query = f"count=1&qr=1&seed=1&size=6&instruction={'🐇' * 200}"
    page = client.get(f"/pack?{query}", base_url=f"http://localhost/{'a' * 600}")
    assert page.status_code == 400 and "Instruction: This makes the link too long for a QR code" in page.text


def test_the_form_offers_every_theme_in_the_order_of_their_pictures(client):
    named = re.findall(r'name="theme" value="([\w-]+)"', client.get("/?seed=1").text)
    assert named == [*re.findall(r'<view id="([\w-]+)"', client.get("/themes.svg").text), "own"]
    assert set(named) == {*THEME_NAMES, "own"}


@pytest.mark.parametrize(
    "path",
    [
        "/?size=6",
        "/play?size=6",
        "/lessons?lesson=questions",
        "/play?lesson=questions",
        "/pack?size=6&count=1",
    ],
)
def test_every_page_draws_her_own_pictures(client, path):
    page = client.get(f"{path}&seed=1&pictures=🐧🏰", follow_redirects=True).text
    penguin = art(client.get("/maze.svg?seed=1&theme=penguin").text)
    assert re.sub("[^A-Z]", "", re.search(r'class="start-picture".*? d="([^"]*)"', page)[1]) == penguin


def test_a_book_has_her_own_pictures(client):
    def ink(more):
        pdf = client.get(f"/book.pdf?count=4&levels=beginner&seed=1&{more}").data
        return [page.tobytes() for page in pictures.pdf_pages(pdf, 1)]

    one, other = ink("pictures=🐧🏰"), ink("pictures=🐳🏰")
    assert one[0] != other[0] and one[2] != other[2]


@pytest.mark.parametrize("target", ["lessons", "pack", "book"])
def test_own_pictures_go_along_to_the_next_page_and_back(client, target):
    there = client.get(f"/from/maze/to/{target}?seed=1&size=6&pictures=🐧🏰", follow_redirects=True)
    assert field_value(there.text, "typed-pictures") == "🐧🏰" and is_chosen(there.text, "theme", "own")
    back = client.get(f"/from/{target}/to/maze?{there.request.query_string.decode()}", follow_redirects=True)
    assert field_value(back.text, "typed-pictures") == "🐧🏰"


def test_an_emoji_without_a_drawing_is_named_and_stays_in_its_field(client):
    page = client.get("/?seed=1&update=1&theme=own&pictures=🐧♞")
    assert page.status_code == 400 and "no drawing of “♞”" in error_beside(page.text, "pictures")
    assert field_value(page.text, "typed-pictures") == "🐧♞"


def test_every_picture_to_pick_is_taken_and_has_its_own_part_of_the_file(client):
    page = client.get("/?seed=1&size=5&pictures=🐧🏰").text
    offered = dict(re.findall(r'alt="(.)" src="/pictures.svg#(\w+)"', page))
    assert [*offered.values()] == re.findall(r'<view id="(\w+)"', client.get("/pictures.svg").text)
    assert len(offered) == 48 and all(read_pictures(2 * each) == 2 * each for each in offered)
    assert "/pictures.svg" not in client.get("/?seed=1").text


@pytest.mark.parametrize("name", PICTURE_SETS)
def test_a_set_of_pictures_fills_the_sorting_lesson_and_its_instruction_follows_the_language(client, name):
    page = client.get(
        f"/lessons?lesson=sort&right=a&wrong=b&update=1&picture_set={name}", follow_redirects=True
    )
    query, wanted = page.request.query_string.decode(), PICTURE_SETS[name]
    labels = set(client.get(f"/maze.json?{query}").json["labels"]) - {""}
    assert labels == {*wanted.right, *wanted.wrong} and client.get(f"/maze.pdf?{query}").status_code == 200
    assert field_value(page.text, "instruction") == wanted.instruction.text("en")
    dutch = client.get(f"/lessons?{query}&lang=nl&translate=1", follow_redirects=True)
    assert field_value(dutch.text, "instruction") == wanted.instruction.text("nl")
