"""What a page needs to show one sheet, with its figures, beside its form."""

from flask import render_template
from markupsafe import Markup

from app.http.forms import Form
from app.pages.greyed_out import ruled_out
from app.pages.on_screen import can_play
from app.pages.print_rule import page_rule
from mazegen.drawing.lettering import POINT
from mazegen.drawing.look import NARROWEST_FOR_A_PENCIL, Look
from mazegen.drawing.outlines import what_keeps_the_steps
from mazegen.formats.svg import svg_element
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec
from mazegen.model.statistics import real_choices, stats
from mazegen.sheets.sheet import Sheet


def render_form(template: str, form: Form, **shown: object) -> str:
    spec, look = form.understood(Spec), form.understood(Look)
    limits = {"ruled_out": ruled_out(spec, look), "keeps_steps": what_keeps_the_steps(spec, look)}
    return render_template(template, form=form, spec=spec, look=look, **limits, **shown)


def on_stage(maze: Maze, sheet: Sheet) -> dict[str, object]:
    return {
        "sheet": sheet,
        "svg": Markup(svg_element(sheet.drawing)),
        "page_rule": page_rule(sheet),
        "figures": stats(maze),
        "real_choices": real_choices(maze),
        "can_play": can_play(maze),
        "text_points": round(sheet.label_size / POINT),
        "too_narrow": maze.spec.rules.has_walls and sheet.frame.corridor < NARROWEST_FOR_A_PENCIL,
    }
