"""A word's letters are tinted and their links are not, so that the word reads from across a room."""

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import polygons
from mazegen.drawing.ink import Path, Shape
from mazegen.drawing.look import Look
from mazegen.drawing.palette import PALETTES
from mazegen.grids.masks import stretched
from mazegen.model.spec import Spec
from mazegen.words.recognition import letters_in


def tinted_letters(spec: Spec, look: Look, frame: Frame) -> list[Shape]:
    """Nothing for any other shape, or for a style whose corridors are not the cells themselves."""
    is_plain = look.style in ("lines", "rounded") and spec.kind != "weave"
    if not (is_plain and spec.mask and (letters := letters_in(spec.mask))):
        return []
    grid = frame.grid
    places = sorted(stretched(grid.tiling, letters).intersection(grid.places))
    cells = (frame.corners(place, floor) for floor in range(grid.floors) for place in places)
    return [Path("word", polygons(cells), fill=PALETTES[look.ink].word)]
