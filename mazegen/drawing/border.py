"""The frame round a sheet."""

from mazegen.drawing.geometry import rounded_rectangles
from mazegen.drawing.ink import BLACK, Path, Shape

ROOM_FOR_A_BORDER = 6.0
_COLOURS = {"colour": ("#2a7fc1", "#f2a516"), "black": (BLACK, BLACK)}
# For the outer line and the inner one: how far in it runs, its corners' radius and its width.
_LINES = ((0.55, 6.0, 1.1), (2.4, 4.2, 0.35))


def draw_border(width: float, height: float, ink: str) -> list[Shape]:
    return [
        Path(
            "frame", rounded_rectangles([(inset, inset, width - inset, height - inset)], radius), colour, line
        )
        for (inset, radius, line), colour in zip(_LINES, _COLOURS[ink], strict=True)
    ]
