"""Vector PDF at true size."""

import io
import math
import re
import threading
import unicodedata
from collections.abc import Sequence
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
from mazegen.drawing.ink import WHITE, Dot, Label, Page, Path, Shape, rectangle
from mazegen.drawing.look import Look
from mazegen.drawing.sheet import Extras, Sheet, lay_out
from mazegen.model.maze import Maze

_FONT = "Mazegen-Roboto"
_COMMAND = re.compile("([MLHVCAZ])([^MLHVCAZ]*)")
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
    for (x, y), drawing in page.placed:
        canvas.saveState()
        canvas.transform(mm, 0, 0, -mm, x * mm, (page.height - y) * mm)
        canvas.setMiterLimit(4)
        if drawing.background not in (None, WHITE):
            _draw(
                canvas, Path("paper", rectangle(0, 0, drawing.width, drawing.height), fill=drawing.background)
            )
        for shape in drawing.shapes:
            _draw(canvas, shape)
        canvas.restoreState()
    canvas.showPage()


def _draw(canvas: Canvas, shape: Shape) -> None:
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
    elif shape.data:
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        canvas.addLiteral(f"{_operators(shape.data)} {paint}")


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


def _operators(data: str) -> str:
    operators = []
    x = y = ""
    for command, values in _COMMAND.findall(data):
        if command == "H":
            x = values
        elif command == "V":
            y = values
        elif command == "Z":
            operators.append("h")
            continue
        elif command in "CA":
            operators.append(f"{values if command == 'C' else _curve(float(x), float(y), values)} c")
            x, y = values.split()[-2:]
            continue
        else:
            x, y = values.split()
        operators.append(f"{x} {y} m" if command == "M" else f"{x} {y} l")
    return "\n".join(operators)


def _curve(x1: float, y1: float, arc: str) -> str:
    """PDF has no arcs. For a quarter circle or less, one Bézier curve is off by under 0.03 %."""
    radius, _, _, _, clockwise, x2, y2 = map(float, arc.split())
    dx, dy = x2 - x1, y2 - y1
    half = math.asin(min(math.hypot(dx, dy) / (2 * radius), 1)) * (1 if clockwise else -1)
    reach = 2 / (3 * (1 + math.cos(half)))
    along, across = reach * math.cos(half), reach * math.sin(half)
    first = x1 + along * dx + across * dy, y1 + along * dy - across * dx
    second = x2 - along * dx + across * dy, y2 - along * dy - across * dx
    return " ".join(f"{value:.3f}" for value in (*first, *second, x2, y2))
