"""A pupil's first name, large and hollow on writing lines, to trace and then to copy."""

from mazegen.drawing.bands import Band
from mazegen.drawing.geometry import polylines
from mazegen.drawing.ink import BLACK, GREY, WHITE, Label, Path, Shape
from mazegen.drawing.lettering import text_width

_SIZE, _INDENT, _DASH = 25.0, 3, 2
# In ems of the title face: from the baseline up to the capitals and the small letters, and room for accents.
_CAPITALS, _SMALL_LETTERS, _ABOVE, _BELOW = 0.71, 0.49, 0.98, 0.32


def tracing_band(name: str, room: float, scale: float) -> Band:
    """Its height is the same for any name, so that a pack's mazes all have the same room."""
    full = min(_SIZE * scale, room / 6)
    size = min(full, (room - 2 * _INDENT) / max(text_width(name, 1, "title"), 1))

    def draw(top: float, width: float) -> list[Shape]:
        y, left, right = top + _ABOVE * full, 1, width - 1
        middle, dashes = y - _SMALL_LETTERS * size, range(left, int(right) - _DASH, 2 * _DASH)
        rules = [[(left, each), (right, each)] for each in (y, y - _CAPITALS * size)]
        rules += [[(x, middle), (x + _DASH, middle)] for x in dashes]
        letters = [Label("trace-name", name, (left + _INDENT, y), size, "start", WHITE, "title", BLACK)]
        return [Path("writing-lines", polylines(rules), GREY, 0.2), *(letters if name else ())]

    return Band(room, (_ABOVE + _BELOW) * full, draw)
