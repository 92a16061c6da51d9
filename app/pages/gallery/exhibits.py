"""Every kind of maze as a picture that opens its form."""

from functools import cache

from mazegen.base.options import read_options
from mazegen.drawing.look import Look
from mazegen.formats.svg import svg_document
from mazegen.grids.difficulty import PERCENT_OPENED
from mazegen.grids.masks import Bitmap
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.spec import Spec
from mazegen.sheets.resolve import resolve

_MASK = Bitmap(
    7,
    5,
    bytes(row[x] == "#" for row in ("#..#.##", "#..#...", "####.##", "#..#.##", "#..#.##") for x in range(7)),
)
_SHOWN = ("shape", "difficulty", "grid", "kind", "goal", "floors", "style", "algorithm")
_SUITS = {
    **{("difficulty", level): {"algorithm": "designed"} for level in PERCENT_OPENED},
    ("shape", "custom"): {"mask": str(_MASK), "size": "21x15"},
    ("shape", "star"): {"size": "25"},
    ("shape", "heart"): {"size": "20"},
    ("goal", "centre"): {"grid": "rings", "size": "15"},
    ("kind", "weave"): {"size": "10"},
    ("floors", "2"): {"size": "8x12"},
    ("floors", "4"): {"size": "6"},
    ("style", "blocks"): {"size": "10"},
    ("style", "winding"): {"size": "9"},
    ("style", "cubes"): {"size": "8"},
    ("algorithm", "digger"): {"size": "21"},
}
_LEFT_OUT = {
    ("kind", "standard"),
    ("goal", "opposite"),
    ("style", "lines"),
    *(("floors", count) for count in "1356"),
}

EXHIBITS = {
    name: {
        choice: {"size": "14", "shape": "rectangle", "difficulty": "hard", "seed": "gallery", name: choice}
        | _SUITS.get((name, choice), {})
        for choice in CHOICE_NAMES[name]
        if (name, choice) not in _LEFT_OUT
    }
    for name in _SHOWN
}


@cache
def exhibit_picture(name: str, choice: str) -> str:
    values = EXHIBITS[name][choice] | {"caption": "0", "cell": "6"}
    drawing = resolve(read_options(Spec, values), read_options(Look, values)).sheet.drawing
    # Without words, one picture serves every language.
    return svg_document(
        drawing._replace(shapes=tuple(shape for shape in drawing.shapes if shape.name != "floor"))
    )
