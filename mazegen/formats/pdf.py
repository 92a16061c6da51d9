"""Vector PDF at true size."""

import io
import math
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from mazegen.base.errors import refusal
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.parsers import code_point
from mazegen.drawing.caption import caption
from mazegen.drawing.geometry import (
    ARC,
    CLOSE,
    CURVE,
    LEVEL,
    LINE,
    MOVE,
    POINTS_OF,
    UPRIGHT,
    Geometry,
    Trace,
)
from mazegen.drawing.ink import Dot, Group, Label, Page, Path, Shape
from mazegen.drawing.look import Look
from mazegen.drawing.sheet import Extras, Sheet, lay_out
from mazegen.formats.path_text import filled, filled_runs, parts
from mazegen.model.maze import Maze

_FONT = "Mazegen-Roboto"
# `{}` waits for the control points of an arc.
_OPERATORS = {
    MOVE: "%s %s m\n",
    **dict.fromkeys([LINE, LEVEL, UPRIGHT], "%s %s l\n"),
    CURVE: "%s %s %s %s %s %s c\n",
    ARC: "{} %s %s c\n",
    CLOSE: "h\n",
}
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
# ReportLab's fonts and settings are shared by all its documents.
_reportlab = threading.RLock()


def write(maze: Maze, look: Look) -> bytes:
    sheet = printable_sheet(maze, look)
    return pdf_document([sheet.slots.page([sheet.drawing])], look.title or "Mazegen")


def printable_sheet(maze: Maze, look: Look) -> Sheet:
    """The sheet with only letters that the font has: any other seed is printed as it stands in the URL."""
    require_letters(look.title, "title")
    text = caption(maze.spec, look.language, seed_as_in_url=bool(missing_letter(maze.seed)))
    return lay_out(maze, look, Extras(caption=text))


def missing_letter(text: str) -> str | None:
    with _reportlab:
        known = _font().face.charToGlyph
    return next((letter for letter in unicodedata.normalize("NFC", text) if ord(letter) not in known), None)


def require_letters(text: str, option: str) -> None:
    if letter := missing_letter(text):
        message = phrase(
            "A PDF or PNG cannot show “%(letter)s” (%(code)s). Use Latin, Greek or Cyrillic, or SVG.",
            letter=letter,
            code=code_point(letter),
        )
        raise refusal(Phrase("%(text)s – %(problem)s", {"text": text, "problem": message}), option)


def pdf_document(pages: Sequence[Page], title: str) -> bytes:
    buffer = io.BytesIO()
    with _reportlab:
        canvas = Canvas(buffer, invariant=True, pageCompression=True, initialFontName=_font().fontName)
        canvas.setTitle(title)
        canvas.setCreator("Mazegen")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        for page in pages:
            _draw_page(canvas, page)
        # ASCII85 only makes the file larger, and takes longer than all the drawing.
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            canvas.save()
        finally:
            rl_config.useA85 = before
    return buffer.getvalue()


@cache
def _font() -> TTFont:
    font = TTFont(_FONT, str(files("font_roboto") / "files" / "Roboto-Regular.ttf"))
    pdfmetrics.registerFont(font)
    return font


def _draw_page(canvas: Canvas, page: Page) -> None:
    canvas.setPageSize((page.width * mm, page.height * mm))
    canvas.transform(mm, 0, 0, -mm, 0, page.height * mm)
    canvas.setMiterLimit(4)
    for shape in page.shapes:
        _draw(canvas, shape)
    canvas.showPage()


def _draw(canvas: Canvas, shape: Shape) -> None:
    if isinstance(shape, Group):
        _draw_group(canvas, shape)
        return
    if shape.fill:
        canvas.addLiteral(f"{_colour(shape.fill)} rg")
    if isinstance(shape, Label):
        _draw_label(canvas, shape)
        return
    if shape.stroke:
        style = "1 J 1 j" if isinstance(shape, Path) and shape.rounded else "2 J 0 j"
        canvas.addLiteral(f"{_colour(shape.stroke)} RG {shape.width:.2f} w {style}")
    if isinstance(shape, Dot):
        canvas.circle(*shape.centre, shape.radius, stroke=bool(shape.stroke), fill=bool(shape.fill))
    elif operators := "".join(_operators(shape.geometry)):
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        canvas.addLiteral(operators + paint)


def _draw_group(canvas: Canvas, group: Group) -> None:
    canvas.saveState()
    canvas.transform(group.scale, 0, 0, group.scale, *group.at)
    for shape in group.shapes:
        _draw(canvas, shape)
    canvas.restoreState()


def _draw_label(canvas: Canvas, label: Label) -> None:
    text = unicodedata.normalize("NFC", label.text)
    x = label.at[0] - _ANCHORS[label.anchor] * _font().stringWidth(text, label.size)
    line = canvas.beginText()
    line.setFont(_FONT, label.size)
    line.setTextTransform(1, 0, 0, -1, x, label.at[1])
    line.textOut(text)
    canvas.drawText(line)


@cache
def _colour(code: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(code[1:]))


def _operators(geometry: Geometry) -> Iterator[str]:
    if isinstance(geometry, Trace):
        for part in parts(geometry):
            text = filled("".join([_OPERATORS[step] for step in part.steps]), part)
            yield text.format(*_arcs(part)) if part.radii else text
        return
    for grid in geometry:
        yield from filled_runs("%s @ m %s @ l\n", "@ %s m @ %s l\n", grid)


def _arcs(trace: Trace) -> Iterator[str]:
    radii, at = iter(trace.radii), 0
    for step in trace.steps:
        if step == ARC:
            x1, y1, x2, y2 = trace.coordinates[at - 2 : at + 2]
            yield _control_points(x1, y1, x2, y2, next(radii))
        at += 2 * POINTS_OF[step]


def _control_points(x1: float, y1: float, x2: float, y2: float, radius: float) -> str:
    """PDF has no arcs. For a quarter circle or less, one Bézier curve is off by under 0.03 %."""
    dx, dy = x2 - x1, y2 - y1
    half = math.asin(math.hypot(dx, dy) / (2 * radius))
    reach = 2 / (3 * (1 + math.cos(half)))
    along, across = reach * math.cos(half), reach * math.sin(half)
    first = x1 + along * dx + across * dy, y1 + along * dy - across * dx
    second = x2 - along * dx + across * dy, y2 - along * dy - across * dx
    return " ".join(f"{value:.3f}" for value in (*first, *second))
