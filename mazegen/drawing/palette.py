"""What `ink` means: the colours of the marks, and how an answer stands out without colour."""

from typing import NamedTuple

from mazegen.drawing.ink import BLACK, GREEN, GREY, RED, Path, Shape

# Black becomes #999999, which a photocopier still keeps.
_PALE_SHARE = 0.4


class Palette(NamedTuple):
    start: str
    goal: str
    route: str
    stairs: str
    revealed: str
    word: str
    has_colour: bool


PALETTES = {
    "colour": Palette(GREEN, RED, RED, "#1c4fa1", "#ffc933", "#b5dcf7", has_colour=True),
    "black": Palette(BLACK, BLACK, BLACK, GREY, "#c4c4c4", "#d2d2d2", has_colour=False),
}


def paled(shape: Shape) -> Shape:
    if not isinstance(shape, Path):
        return shape
    return shape._replace(stroke=_pale(shape.stroke), fill=_pale(shape.fill))


def _pale(colour: str | None) -> str | None:
    if colour is None:
        return None
    return "#" + bytes(255 - round((255 - part) * _PALE_SHARE) for part in bytes.fromhex(colour[1:])).hex()
