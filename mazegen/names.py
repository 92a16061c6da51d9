"""What people call each option and choice, on a page and on paper."""

from mazegen.words import Phrase, phrase

OPTION_NAMES: dict[str, Phrase] = {
    "size": phrase("Size"),
    "shape": phrase("Shape"),
    "difficulty": phrase("Difficulty"),
    "seed": phrase("Seed"),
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
