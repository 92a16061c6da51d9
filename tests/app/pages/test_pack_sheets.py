"""What a pack's sheets carry, and getting some of them again."""

import cProfile
import html
import io
import re
import zipfile

import pytest
import zxingcpp

from tests.support import pictures
from tests.support.pages import error_beside

NAMES = "\n".join(["Noor", "Sam", "Ali", "Ben", "Mila"])


def files(client, **form):
    archive = zipfile.ZipFile(io.BytesIO(client.post("/pack.zip", data=form).data))
    return {name: archive.read(name) for name in archive.namelist()}


def qr_link(client, query, **headers):
    pdf = client.get(f"/pack.pdf?count=1&seed=qr&qr=1&{query}", headers=headers).data
    return zxingcpp.read_barcodes(pictures.pdf_pages(pdf, 150 / 25.4)[0])[0].text


@pytest.mark.parametrize("order", ["even", "rising", "tiers"])
@pytest.mark.parametrize(("sheets", "numbers"), [("4", "4"), (" 2 – 4", "234"), ("5, 2;", "25")])
def test_some_sheets_come_again_with_their_numbers_names_and_keys(client, order, sheets, numbers):
    form = {"count": 5, "size": 8, "seed": "lost", "order": order, "names": NAMES}
    expected = {name: svg for name, svg in files(client, **form).items() if name.split("/")[1][2] in numbers}
    assert files(client, **form, sheets=sheets) == expected
    records = client.post("/pack.json", data=form | {"sheets": sheets}).get_json()["mazes"]
    assert {str(each["number"]) for each in records} == set(numbers)


def test_one_sheet_as_a_pdf(client):
    form = {"count": 5, "size": 8, "seed": "lost", "sheets": 4, "names": NAMES.replace("Sam", "小明")}
    response = client.post("/pack.pdf", data=form)
    puzzle, _, key = pictures.pdf_texts(response.data)
    assert "Ben" in puzzle and "4 · Ben" in key and "Noor" not in key
    assert "lost-sheets-4.pdf" in response.headers["Content-Disposition"]


@pytest.mark.parametrize(
    ("sheets", "said"),
    [("31", "1 to 30"), ("0", "such as"), ("5-3", "such as"), ("a", "such as"), (",", "such")],
)
def test_sheets_that_are_not_there_get_a_message(client, sheets, said):
    assert said in error_beside(client.get(f"/pack?seed=1&sheets={sheets}").text, "sheets")


@pytest.mark.parametrize("order", ["even", "rising"])
def test_a_sheet_tells_how_to_get_its_pack_again(client, order):
    *_, text = pictures.pdf_texts(client.get(f"/pack.pdf?count=3&size=9&keys=0&seed=owl&order={order}").data)
    assert bool(re.search(r"· seed \d{7} ·", text)) == (order == "even") and text.endswith("pack seed owl")
    assert ("ever harder · Pack of 3 mazes" in text) == (order == "rising")


def test_a_sheets_seed_on_the_pack_page_leads_to_its_maze(client):
    (record,) = client.get("/pack.json?count=1&size=9&seed=owl").get_json()["mazes"]
    page = client.get(record["url"].replace("/?", "/pack?count=1&")).text
    assert html.unescape(re.search(r'href="([^"]*)">Open that one maze', page)[1]) == record["url"]
    assert "Pack seed" in page and "that one maze" not in client.get("/pack?count=1&seed=123456").text


def test_keys_have_no_caption_if_sheets_have_none(client):
    assert "seed" not in "".join(pictures.pdf_texts(client.get("/pack.pdf?count=2&seed=1&caption=0").data))


def test_a_qr_link_keeps_language_style_and_large_print(client):
    link = qr_link(client, "size=8&style=rounded&large_print=1", **{"Accept-Language": "nl"})
    assert link.endswith("&style=rounded&large_print=1&lang=nl&hints=0")
    assert "lang=en" in qr_link(client, "size=8&lang=en")


def test_a_longer_qr_link_gives_way_to_the_largest_cell(client):
    def largest(more):
        refusal = client.get(f"/pack.pdf?count=1&seed=qr&qr=1&size=5x9&cell=50&{more}").text
        return re.search(r"fits is ([\d.,]+)", refusal)[1]

    assert largest("") == largest("style=paths&lang=en")
    assert "style=paths&lang=en" in qr_link(client, f"size=5x9&style=paths&lang=en&cell={largest('')}")


@pytest.mark.parametrize(("size", "count"), [("100", 20), ("100", 30), ("100x70", 35)])
def test_too_many_names_for_a_size_are_told_a_size_that_fits(client, size, count):
    pupils = 28 if size == "100" else 33
    names = "\n".join(f"Kid {chr(65 + number // 20)}{chr(97 + number % 20)}" for number in range(pupils))
    form = {"size": size, "count": count, "seed": 1, "names": names}
    for path in ("/pack", "/pack.pdf"):
        refusal = client.post(path, data=form, headers={"Accept": "text/html"}).text
        fitting = re.search(rf"A pack of {pupils} fits at size (\w+)", error_beside(refusal, "size"))[1]
    # Without scripts the form is first sent on to its address, once it is accepted and before any work.
    assert client.post("/pack?update=1", data=form | {"size": fitting, "count": pupils}).status_code == 307


def test_a_wide_table_costs_in_proportion_to_its_columns(client):
    def calls(columns):
        with cProfile.Profile() as profile:
            page = client.post("/pack", data={"count": 1, "size": 8, "seed": 1, "names": "Ab\t" * columns})
        assert page.text.count('class="tick doubtful"') == columns
        return sum(entry.callcount for entry in profile.getstats())

    calls(10)  # The first request compiles the templates.
    assert calls(2000) < 5 * calls(400)


def test_a_table_prints_its_names_alone(client):
    table = "Class 5B\n\nEmail;Last name;First name;Notes\nmila@example.org;Vos;Mila;dyslexia"
    form = {"count": 1, "size": 8, "seed": 1, "names": table}
    text = "".join(pictures.pdf_texts(client.post("/pack.pdf", data=form).data))
    assert "Mila Vos" in text and not re.search("example|dyslexia|5B", text)
    page = client.post("/pack", data=form).text
    assert "1 name read" in page and 'name="pupils" value="Mila Vos"' in page
    answered = client.post("/pack.pdf", data=form | {"name_columns": "3"}).data
    assert "Vos" not in "".join(pictures.pdf_texts(answered))
    assert client.post("/pack.pdf", data=form | {"name_columns": "9"}).text.startswith("name_columns: ")
