"""A QR code as a band of the sheet."""

import re
from functools import lru_cache
from urllib.parse import parse_qsl, urlsplit

import segno

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.drawing.bands import Band
from mazegen.drawing.geometry import rectangles
from mazegen.drawing.ink import BLACK, Group, Path, Shape

# Three pixels of a 150 dpi scan, with some to spare.
_MODULE = 0.55
_QUIET_MODULES = 4


def qr_band(link: str, in_room_of: str = "") -> Band:
    """With `in_room_of`, the code is as large as the one for that shorter link."""
    # The link itself is measured too, so that one that is too long is refused before any drawing.
    *_, size = (_rows_for(re.sub("[0-9]", "0", each)) for each in (link, in_room_of or link))
    side = (size + 2 * _QUIET_MODULES) * _MODULE

    def draw(top: float, width: float) -> list[Shape]:
        rows = _modules(link)
        module = side / (len(rows) + 2 * _QUIET_MODULES)
        runs = rectangles(
            (run.start(), y, run.end(), y + 1)
            for y, row in enumerate(rows)
            for run in re.finditer(b"\x01+", row)
        )
        quiet = _QUIET_MODULES * module
        corner = (width - side) / 2 + quiet, top + quiet
        return [Group("qr-code", (Path("qr", runs, fill=BLACK),), corner, module)]

    return Band(side, side, draw)


@lru_cache(maxsize=64)
def _rows_for(link: str) -> int:
    """Encoding takes longer than any layout, and the links of a pack differ in little but their digits."""
    return len(_modules(link))


def _modules(link: str) -> tuple[bytearray, ...]:
    try:
        return segno.make_qr(link, error="l").matrix
    except segno.DataOverflowError:
        values = dict(parse_qsl(urlsplit(link).query))
        message = phrase("This makes the link too long for a QR code. Shorten it, or leave the code out.")
        raise refusal(message, "qr", max(values, key=lambda name: len(values[name]))) from None
