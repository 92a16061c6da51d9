"""Filling what a picture's outline encloses."""

import json
import math

import pytest
from click.testing import CliRunner

from mazegen.base.errors import MazeError
from mazegen.cli.make import make
from mazegen.formats.mask_files import mask_text
from mazegen.grids.masks import read_mask
from tests.support.mask_pictures import OUTLINES

# Each figure's width to its height, and the share of its box that it covers, worked out from the drawing.
FIGURES = {
    "colouring-page.png": (700 / 500, math.pi / 4),
    "snowman.png": (160 / 300, 0.65),
    "star.jpg": (360 / 345, 0.35),
    "star-without-a-line.png": (360 / 345, 0.35),
}


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_becomes_the_solid_figure_and_nothing_beside_it(tmp_path, name):
    (path := tmp_path / name).write_bytes(OUTLINES[name]())
    mask = read_mask(mask_text(str(path), fill=True))
    share = mask.pixels.count(1) / len(mask.pixels)
    assert (mask.width / mask.height, share) == pytest.approx(FIGURES[name], abs=0.04)


def test_the_command_fills_only_when_asked(tmp_path):
    (path := tmp_path / "page.png").write_bytes(OUTLINES["colouring-page.png"]())

    def cells(*flags):
        result = CliRunner().invoke(make, ["--mask", str(path), "--size", "30", "--format", "json", *flags])
        return len(json.loads(result.stdout)["cells"])

    assert cells() < 200
    assert cells("--fill-outline") == pytest.approx(900 * math.pi / 4, rel=0.05)


@pytest.mark.parametrize("given", ["", "3x3.94A"])
def test_what_is_no_picture_cannot_be_filled(given):
    with pytest.raises(MazeError, match="Only a picture"):
        mask_text(given, fill=True)
