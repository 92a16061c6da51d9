"""What people call each option and choice, on a page and on paper."""

from mazegen.carvers import CARVERS
from mazegen.spec import FIELD_ALGORITHMS
from mazegen.words import Phrase, phrase

OPTION_NAMES: dict[str, Phrase] = {
    "size": phrase("Size"),
    "shape": phrase("Shape"),
    "difficulty": phrase("Difficulty"),
    "seed": phrase("Seed"),
    "grid": phrase("Grid"),
    "algorithm": phrase("Algorithm"),
    "kind": phrase("Kind"),
    "goal": phrase("Goal"),
    "floors": phrase("Floors"),
    "mask": phrase("Mask"),
    "segments": phrase("Segments"),
    "segment_length": phrase("Segment length"),
    "blocks": phrase("Blocks"),
    "repair": phrase("Repair the route"),
    "style": phrase("Style"),
    "solution": phrase("Show solution"),
    "paper": phrase("Paper"),
    "cell": phrase("Cell size (mm)"),
    "wall": phrase("Wall thickness (mm)"),
    "caption": phrase("Caption with the settings"),
    "title": phrase("Title"),
    "name_line": phrase("Name and date line"),
    "ruler": phrase("Ruler to check the printer"),
    "lang": phrase("Language"),
    "count": phrase("Maze count"),
    "per_page": phrase("Mazes per page"),
    "order": phrase("Order"),
    "keys": phrase("Answer keys"),
    "qr": phrase("QR code to solve on screen"),
    "names": phrase("Names"),
}

CHOICE_NAMES: dict[str, dict[str, Phrase]] = {
    "shape": {
        "rectangle": phrase("rectangle"),
        "circle": phrase("circle"),
        "diamond": phrase("diamond"),
        "triangle": phrase("triangle"),
        "heart": phrase("heart"),
        "star": phrase("star"),
        "hexagon": phrase("hexagon"),
        "custom": phrase("your own"),
    },
    "grid": {
        "square": phrase("squares"),
        "hex": phrase("hexagons"),
        "triangle": phrase("triangles"),
        "rings": phrase("rings"),
        "octagon": phrase("octagons"),
    },
    # Algorithms go by these names in every language.
    "algorithm": {name: Phrase(name, {}) for name in (*CARVERS, *FIELD_ALGORITHMS)},
    "kind": {
        "standard": phrase("standard"),
        "braid": phrase("braid"),
        "unicursal": phrase("unicursal"),
        "weave": phrase("weave"),
    },
    "goal": {"opposite": phrase("opposite side"), "centre": phrase("centre"), "farthest": phrase("farthest")},
    "floors": {number: Phrase(number, {}) for number in "123456"},
    "repair": {"1": phrase("yes"), "0": phrase("no")},
    "style": {
        "lines": phrase("lines"),
        "rounded": phrase("rounded"),
        "blocks": phrase("blocks"),
        "cubes": phrase("cubes"),
        "paths": phrase("paths"),
    },
    "difficulty": {"easy": phrase("easy"), "medium": phrase("medium"), "hard": phrase("hard")},
    "paper": {"a4": phrase("A4"), "letter": phrase("Letter"), "a3": phrase("A3")},
    "per_page": {number: Phrase(number, {}) for number in "1246"},
    "order": {
        "even": phrase("equally hard"),
        "rising": phrase("ever harder"),
        "tiers": phrase("three levels"),
    },
    "keys": {"1": phrase("after the puzzles"), "0": phrase("none"), "only": phrase("keys only")},
}
