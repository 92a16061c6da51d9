"""The options of a drawing. They change no maze, but for a lesson whose blank size shrinks to its paper."""

from dataclasses import dataclass
from typing import ClassVar

from mazegen.base import parsers
from mazegen.base.i18n import LANGUAGES
from mazegen.base.options import option
from mazegen.drawing.palette import PALETTES
from mazegen.drawing.paper import ORIENTATIONS, PAPERS
from mazegen.drawing.styles import STYLES
from mazegen.drawing.themes import THEME_NAMES, read_pictures
from mazegen.drawing.winding.measures import NARROWEST_ROAD, WIDEST_ROAD

SMALLEST_PITCH = 1.5
NARROWEST_FOR_A_PENCIL = 3.0
NARROWEST_FOR_LARGE_PRINT = 12.0
LARGEST_PITCH = 50.0
LARGEST_AUTOMATIC_PITCH = 30.0


@dataclass(frozen=True)
class Look:
    solution: bool = option(False, parsers.switch, "Draw the route.")
    paper: str = option("a4", parsers.choice(PAPERS, {"6×9": "6x9", "8×10": "8x10"}), "The paper to fit.")
    cell: float | None = option(
        None,
        parsers.millimetres(SMALLEST_PITCH, LARGEST_PITCH),
        "Corridor pitch in mm; else as large as fits.",
    )
    style: str = option("lines", parsers.choice((*STYLES, "winding")), "How the walls are drawn.")
    wall: float | None = option(
        None, parsers.millimetres(0.1, LARGEST_PITCH / 2), "Wall thickness in mm, up to half the cell."
    )
    caption: bool = option(True, parsers.switch, "Print the settings under the maze.")
    title: str = option("", parsers.line_of_text(80), "A heading above the maze.")
    name_line: bool = option(False, parsers.switch, "Print a line for name and date.")
    ruler: bool = option(False, parsers.switch, "Print a 50 mm scale to check the printer with.")
    large_print: bool = option(False, parsers.switch, "Thick walls, big marks and large text.")
    lang: str = option("", parsers.choice(LANGUAGES), "The language of the printed words.")
    theme: str = option("none", parsers.choice(THEME_NAMES), "Pictures at the start and the goal.")
    instruction: str = option(
        "", parsers.line_of_text(200), "A sentence above the maze; else the theme's or lesson's own."
    )
    orientation: str = option("auto", parsers.choice(ORIENTATIONS), "Which way the paper lies.")
    ink: str = option(
        "colour", parsers.choice(PALETTES, {"color": "colour"}), "Black leaves only black and greys."
    )
    outline: str = option("steps", parsers.choice(("steps", "smooth")), "Smooth gives a shape its curves.")
    frame: bool = option(False, parsers.switch, "Draw a frame round the sheet.")
    road: float | None = option(
        None,
        parsers.millimetres(NARROWEST_ROAD, WIDEST_ROAD),
        "A winding road's width in mm; else as wide as fits.",
    )
    pictures: str = option(
        "", read_pictures, "Two emoji, for the start and the goal, in place of a theme's.", is_list=True
    )

    gives_way_to_labels: ClassVar[bool] = True

    @property
    def language(self) -> str:
        return self.lang or "en"


class FullLargePrint(Look):
    """A lesson's blank size is chosen with this look, whose measures therefore never change."""

    gives_way_to_labels = False
