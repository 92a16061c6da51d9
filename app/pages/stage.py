"""What a page needs to show one sheet, with its figures and buttons."""

from markupsafe import Markup

from app.pages.on_screen import can_play
from app.pages.print_rule import page_rule
from mazegen.drawing.look import NARROWEST_FOR_A_PENCIL
from mazegen.drawing.sheet import Sheet
from mazegen.formats.svg import svg_element
from mazegen.model.maze import Maze
from mazegen.model.statistics import real_choices, stats


def on_stage(maze: Maze, sheet: Sheet) -> dict[str, object]:
    return {
        "sheet": sheet,
        "svg": Markup(svg_element(sheet.drawing)),
        "page_rule": page_rule(sheet),
        "figures": stats(maze),
        "real_choices": real_choices(maze),
        "can_play": can_play(maze),
        "too_narrow": sheet.frame.corridor < NARROWEST_FOR_A_PENCIL,
    }
