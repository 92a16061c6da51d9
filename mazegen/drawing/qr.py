"""A QR code as a band of the sheet."""

import re
from functools import lru_cache

import segno

from mazegen.drawing.bands import Band
from mazegen.drawing.ink import BLACK, Path, Shape, rectangle

# Three pixels of a 150 dpi scan, with some to spare.
_MODULE = 0.55
_QUIET_MODULES = 4


def qr_band(link: str, in_room_of: str = "") -> Band:
    """With `in_room_of`, the code is as large as the one for that shorter link."""
    rows = _modules(link)
    side = (len(_modules(in_room_of or link)) + 2 * _QUIET_MODULES) * _MODULE
    module = side / (len(rows) + 2 * _QUIET_MODULES)

    def draw(top: float, width: float) -> list[Shape]:
        runs = []
        for number, row in enumerate(rows):
            y = top + (_QUIET_MODULES + number) * module
            for run in re.finditer(b"\x01+", row):
                left, right = ((width - side) / 2 + (_QUIET_MODULES + end) * module for end in run.span())
                runs.append(rectangle(left, y, right, y + module))
        return [Path("qr", "".join(runs), fill=BLACK)]

    return Band(side, side, draw)


# A sheet tries several layouts, and encoding takes longer than any of them.
@lru_cache(maxsize=2)
def _modules(link: str) -> tuple[bytearray, ...]:
    return segno.make_qr(link, error="l").matrix
