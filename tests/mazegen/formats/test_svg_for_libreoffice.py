"""What LibreOffice needs of an SVG's text. It is too large for CI, so the causes are pinned."""

import io
import zipfile
from xml.etree import ElementTree

import pytest

from mazegen.drawing.ink import Label, Page
from mazegen.formats.svg import page_element
from tests.support import pictures

NAMES = ["محمد عبد الله", "שרה B."]


@pytest.fixture(scope="module")
def sheets(client):
    address = "/pack.zip?count=2&size=8&seed=1&overview=1&instruction=מצאו את הדרך!"
    archive = zipfile.ZipFile(io.BytesIO(client.post(address, data={"pupils": "\n".join(NAMES)}).data))
    questions = client.get("/maze.svg?lesson=questions&topic=clock&seed=1&solution=1").data
    return [*map(archive.read, archive.namelist()), questions]


@pytest.fixture(scope="module")
def painted(sheets):
    texts = (text for svg in sheets for text in ElementTree.fromstring(svg).findall(".//{*}text"))
    return [text for text in texts if text.get("fill") != "none"]


def test_a_right_to_left_name_starts_after_its_label_for_a_reader_that_knows_no_direction(sheets, painted):
    for svg in sheets[:2]:
        (name,), (label, *_) = pictures.parts(svg, "pupil"), pictures.parts(svg, "name-line")
        assert name.get("text-anchor") == "start"
        assert pictures.length(name, "x") > pictures.length(label, "x") + 10
    assert not any(text.get("direction") for text in painted)


def test_a_line_holds_its_direction_where_its_order_depends_on_it(sheets):
    assert [pictures.texts(svg, "pupil") for svg in sheets[:2]] == [[NAMES[0]], [f"\u202b{NAMES[1]}\u202c"]]
    assert pictures.texts(sheets[0], "instruction") == ["\u202bמצאו את הדרך!\u202c"]


def test_a_line_that_is_placed_by_its_width_can_be_measured_in_whole_units(painted):
    measured = [text for text in painted if text.get("text-anchor") != "start"]
    assert {"caption", "instruction", "numeral"} <= {text.get("class") for text in measured}
    assert all(float(text.get("font-size")) >= (100 if text.text.isascii() else 22) for text in measured)


def test_that_does_not_send_a_line_astray_for_a_reader_who_lacks_its_font():
    caption = Label("caption", "seed \u0b80", (50, 50), 2.8)  # No font has this character.
    left, top, right, bottom = pictures.ink(
        pictures.render(page_element(Page(100, 100, (caption,), "")), 5), 128
    ).getbbox()
    assert ((left + right) / 10, (top + bottom) / 10) == pytest.approx((50, 49), abs=3)


def test_the_first_font_is_one_that_every_office_has_or_stands_in_for(painted):
    assert {text.get("font-family").partition(",")[0] for text in painted} == {"Arial"}
