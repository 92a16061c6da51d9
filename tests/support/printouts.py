"""Measures what came out of a printer against the drawing on the page."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from tests.support import pictures

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
SMALL_PAPERS = {"a5": (148, 210), "6x9": (152.4, 228.6), "8x10": (203.2, 254)}
EVERY_PAPER = PAPERS | SMALL_PAPERS
_PER_MM = 10


def assert_true_print(pdf, html, paper, sideways=False):
    """One page of `paper`, with the page's drawing at its own size and nothing else."""
    svg = pictures.inline_svg(html)
    sizes = pictures.pdf_sizes(pdf)
    assert sizes == [pytest.approx(EVERY_PAPER[paper][:: -1 if sideways else 1], abs=0.6)], (
        f"Pages of {sizes} mm"
    )
    assert not stray_letters(pdf, svg), f"More than the drawing's words: {pictures.pdf_texts(pdf)}"
    (page,) = pictures.pdf_pages(pdf, _PER_MM)
    left, top, right, bottom = (edge / _PER_MM for edge in pictures.ink(page).getbbox())
    drawn = pictures.ink_size_mm(pictures.render(svg, _PER_MM), _PER_MM)
    printed = right - left, bottom - top
    assert printed == pytest.approx(drawn, abs=0.5), f"{drawn} mm is printed as {printed}"
    # A printer cannot reach the outer quarter of an inch.
    margins = left, top, page.width / _PER_MM - right, page.height / _PER_MM - bottom
    assert min(margins) > 6.35, f"Margins of {margins} mm"


def off_centre(pdf):
    """How far the middle of the ink is from the middle of the first page, across and down."""
    page = pictures.pdf_pages(pdf, 4)[0]
    left, top, right, bottom = pictures.ink(page).getbbox()
    return (left + right - page.width) / 8, (top + bottom - page.height) / 8


def stray_letters(pdf, svg):
    printed, drawn = "".join(pictures.pdf_texts(pdf)), "".join(ElementTree.fromstring(svg).itertext())
    return Counter(re.sub(r"\s", "", printed)) - Counter(drawn)


def largest_cell(refusal):
    return re.search(r"fits is (\d+(\.\d+)?)", refusal)[1]
