"""A black-and-white picture of a maze."""

import math
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.formats.foreign.sketch import Sketch, edge, surrounds
from mazegen.formats.scene_reader import check_size
from mazegen.grids.masks import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

_WALL, _FLOOR = 0, 1
_OPPOSITE = bytes([1, 0]).ljust(256)


def read_picture(picture: "Image", largest: int) -> Sketch:
    from PIL.Image import Transpose

    tones = _without_margin(_two_tones(picture))
    rows, columns = _runs(tones), _runs(tones.transpose(Transpose.TRANSPOSE))
    is_thin = _alternate(rows) and _alternate(columns)
    if is_thin and _is_lattice(floor := _sampled(tones, columns, rows, largest)):
        return Sketch(floor, has_thin_walls=True)
    side = math.gcd(*rows, *columns)
    if side == 1 < min(*rows, *columns):
        raise refusal(phrase("The squares in this picture are not all the same whole number of pixels wide."))
    across, down = ([side] * (pixels // side) for pixels in tones.size)
    return Sketch(_sampled(tones, across, down, largest))


def _two_tones(picture: "Image") -> "Image":
    """Dark is wall. What is transparent is white, as on paper."""
    from PIL import Image

    grey = Image.new("L", picture.size, 255)
    grey.paste(picture.convert("L"), mask=picture.getchannel("A"))
    used = [value for value, count in enumerate(grey.histogram()) if count]
    middle, contrast = (used[0] + used[-1]) / 2, used[-1] - used[0]
    if any(abs(value - middle) <= contrast / 4 for value in used):
        message = phrase(
            "This picture is not just black and white, so it is unclear what is wall. "
            "Use one without greys, colours or soft edges."
        )
        raise refusal(message)
    return grey.point(lambda value: _FLOOR if value > middle else _WALL)


def _without_margin(tones: "Image") -> "Image":
    """White all round is a margin, but white with gaps in it is the wall of a negative."""
    pixels, negative = tones.tobytes(), tones.point(list(_OPPOSITE))
    if surrounds(_FLOOR, pixels, tones.width) and not all(pixels[each] for each in edge(*tones.size)):
        return negative
    return tones.crop(negative.getbbox())


def _runs(tones: "Image") -> list[int]:
    """How many equal rows of pixels follow each other."""
    pixels, width = tones.tobytes(), tones.width
    rows = (pixels[start : start + width] for start in range(0, len(pixels), width))
    return [sum(1 for _ in run) for _, run in groupby(rows)]


def _alternate(runs: list[int]) -> bool:
    """Thin walls and wider cells, by turns."""
    walls, cells = set(runs[::2]), set(runs[1::2])
    return len(runs) % 2 == len(walls) == len(cells) == 1 and runs[0] < runs[1]


def _is_lattice(floor: Bitmap) -> bool:
    starts = range(floor.width, len(floor.pixels), 2 * floor.width)
    return all(all(floor.pixels[start + 1 : start + floor.width : 2]) for start in starts)


def _sampled(tones: "Image", widths: list[int], heights: list[int], largest: int) -> Bitmap:
    """A square for each of these widths and heights."""
    check_size(len(widths), len(heights), largest)
    lefts, tops = ([0, *accumulate(sides[:-1])] for sides in (widths, heights))
    pixels, width = tones.tobytes(), tones.width
    return Bitmap(len(widths), len(heights), bytes(pixels[y * width + x] for y in tops for x in lefts))
