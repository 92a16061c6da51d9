"""The title. The room that it is given never changes, and it grows into what the maze leaves."""

from mazegen.drawing.bands import Band, text_band
from mazegen.drawing.lettering import LINE_HEIGHT, fit_in_fixed_room, text_width

_SIZE, _SMALLEST, _LARGEST, _SPACE_BELOW = 8, 5.5, 12, 1


def title_band(title: str, room: float, scale: float, spare_height: float = 0) -> Band:
    kept = fit_in_fixed_room(title, room, _SIZE * scale, _SMALLEST * scale)
    ems = max(text_width(line, 1, "title") for line in kept.lines) or 1
    # In whole millimetres, so that the sheets of a pack have the same title.
    more = int(spare_height / LINE_HEIGHT / len(kept.lines)) * (kept.size == _SIZE * scale)
    size = min(kept.size + more, _LARGEST * scale, room / ems)
    block = kept._replace(size=size, face="title", least_height=kept.height)
    band = text_band("title", block, space_below=_SPACE_BELOW)
    return band._replace(width=min(max(band.width, kept.width), max(room, kept.width)))
