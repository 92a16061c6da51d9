"""Which pixels of a mask are letters, and which are links. A maze holds only the mask, so it is read back."""

from functools import cache, lru_cache

from mazegen.grids.masks import Bitmap
from mazegen.words.alphabet import ACCENTS, LETTERS
from mazegen.words.letters import FACES, PLAIN, Cells, beside, drawn, moved, parts
from mazegen.words.lines import LONGEST_LINE

_LARGEST_SIDE = LONGEST_LINE + 4


@lru_cache(maxsize=64)
def letters_in(mask: Bitmap) -> Bitmap | None:
    """The mask without its links, or None unless it is a word, whose shapes are all the alphabet's."""
    if max(mask.width, mask.height) > _LARGEST_SIDE:
        return None
    places = [(x, y) for y in range(mask.height) for x in range(mask.width)]
    cells = Cells(place for place, pixel in zip(places, mask.pixels, strict=True) if pixel)
    strokes = _strokes(cells)
    shapes = [_in_the_corner(part) for part in parts(strokes)]
    if not (_known_shapes().issuperset(shapes) and any(map(_is_surely_a_letter, shapes))):
        return None
    tips = {
        (x, y)
        for x, y in cells - strokes
        if 0 < x < mask.width - 1 and 0 < y < mask.height - 1 and len(cells.intersection(beside((x, y)))) == 1
    }
    return Bitmap(mask.width, mask.height, bytes(place in strokes or place in tips for place in places))


def _strokes(cells: Cells) -> Cells:
    """A letter's strokes are at least two cells wide, and a link is one."""
    squares = (((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)) for x, y in cells)
    return Cells(cell for square in squares if cells.issuperset(square) for cell in square)


def _in_the_corner(cells: Cells) -> Cells:
    return moved(cells, -min(cells)[0], -min(y for _, y in cells))


def _is_surely_a_letter(shape: Cells) -> bool:
    """An accent or a plain bar could be anyone's drawing."""
    width, height = max(shape)[0] + 1, max(y for _, y in shape) + 1
    return height >= PLAIN.height and len(shape) < width * height


@cache
def _known_shapes() -> frozenset[Cells]:
    drawings = (drawn(each, face)[0] for each in (*LETTERS.values(), *ACCENTS.values()) for face in FACES)
    return frozenset(_in_the_corner(part) for cells in drawings for part in parts(_strokes(cells)))
