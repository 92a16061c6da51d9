"""Themes and instructions on the pages, in packs and in QR codes."""

import html
import io
import re
import zipfile
from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp

from tests.support import pictures
from tests.support.pages import error_beside, field_value, is_chosen


def drawings(client, query):
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"/pack.zip?size=6&seed=1&{query}").data))
    return [archive.read(name).decode() for name in archive.namelist() if name.endswith(".svg")]


def art(svg):
    return pictures.parts(svg, "start-picture")[0][0].get("d").replace("-", "")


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


@pytest.mark.parametrize("own", ["", "Zoek de weg en kleur daarna de plaatjes mooi in. " * 4])
def test_a_qr_code_opens_the_sheets_pictures_and_sentence(client, own):
    query = f"count=2&keys=0&qr=1&theme=any&instruction={own}"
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


def test_each_theme_in_the_form_has_its_own_part_of_the_pictures(client):
    named = re.findall(r'src="/themes.svg#(\w+)"', client.get("/?seed=1").text)
    views = dict(re.findall(r'<view id="(\w+)" viewBox="([^"]*)"', client.get("/themes.svg").text))
    assert set(named) == set(views) and len(set(views.values())) == len(named) > 20
