"""What a print shop's checks look at."""

import re
import zlib

import pytest

from tests.support import pictures

BOOK = "/book.pdf?count=4&levels=beginner&seed=1"


def colour_operators(pdf):
    streams = b"\n".join(map(zlib.decompress, re.findall(rb"\nstream\n(.*?)\nendstream", pdf, re.S)))
    return set(re.findall(rb"^((?:[\d.]+ ){1,3})(rg|RG|g|G)\b", streams, re.M))


@pytest.mark.parametrize(
    "address",
    [BOOK, "/maze.pdf?seed=1&solution=1&theme=dog", "/pack.pdf?seed=1&count=1&lesson=questions&qr=1"],
)
@pytest.mark.parametrize("ink", ["black", "colour"])
def test_greys_are_written_as_grey_and_the_pdf_has_its_language(client, address, ink):
    pdf = client.get(f"{address}&ink={ink}&lang=tr").data
    used = colour_operators(pdf)
    in_rgb = [values.split() for values, operator in used if operator.lower() == b"rg"]
    assert (b"0.000 ", b"g") in used and b"/Lang(tr)" in pdf
    assert all(len(set(values)) > 1 for values in in_rgb) and bool(in_rgb) == (ink == "colour")


def test_a_publisher_can_leave_the_credit_out(client):
    with_it, without = ("".join(pictures.pdf_texts(client.get(f"{BOOK}&caption={on}").data)) for on in "10")
    assert "Mazegen · seed 1" in with_it and "Mazegen" not in without and "seed" not in without


@pytest.mark.parametrize(
    ("query", "is_said"), [("paper=a3", True), ("paper=a4", False), ("paper=a3&binding=fold", False)]
)
def test_a3_is_said_to_be_too_large(client, query, is_said):
    page = client.get(f"/book?count=4&levels=beginner&seed=1&{query}").text
    assert ("A3 is too large for print on demand" in page) == is_said
