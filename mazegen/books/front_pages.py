"""The title page and the contents."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegen.base.i18n import Phrase, counted, phrase
from mazegen.books import typography
from mazegen.books.figures import maze_in
from mazegen.books.options import BookOptions
from mazegen.books.typography import MIDDLE_OF_A_DIGIT, Area, lines, rule, stars
from mazegen.drawing.caption import SEPARATOR, printed_seed
from mazegen.drawing.geometry import CLOSE, LINE, MOVE, Trace
from mazegen.drawing.ink import BLACK, GREY, Label, Path, Shape
from mazegen.drawing.lettering import Block, fit_text, text_width
from mazegen.drawing.look import Look
from mazegen.drawing.themes import theme_of
from mazegen.formats.printable import missing_letter
from mazegen.making.build import build
from mazegen.model.spec import Spec

HOW_TO_FOLD = phrase(
    "Print on both sides at 100 %%, flipping on the short edge. "
    "Keep the sheets in order, fold the pile in half and staple along the fold."
)

_TITLE_SIZES = (18, 16, 14, 12, 10.5, 9, 8, 7, 6, 5)
_SMALLEST_ON_ONE_LINE, _SMALLEST_FOR_WHOLE_WORDS = 13, 8
# From the middle of the emblem, in halves of its side; then the radius on A5, and whether it is filled.
_SPARKLES = ((0.93, 0.8, 4.6, True), (1.08, 0.52, 2.6, False), (0.66, 0.97, 2.2, False))


class ContentsLine(NamedTuple):
    """A line in the table of contents. The line for the solutions has no `level`."""

    name: str
    page: int
    level: str = ""
    note: str = ""


def title_page(area: Area, options: BookOptions) -> list[Shape]:
    (width, height, unit), lang = area, options.language
    middle, inside = width / 2, width - 20 * unit
    shapes: list[Shape] = [
        _border(area, 0.5 * unit, 7 * unit, unit),
        _border(area, 2.5 * unit, 5 * unit, 0.35),
    ]
    title = _title_block(options.printed_title, inside, 0.27 * height, unit)
    author = area.fitted(options.author.strip(), 6, inside)
    y = 14 * unit + max(0.17 * height - title.height - author.height, 0) / 2
    shapes += lines("title", title, (middle, y))
    y += title.height + 2 * unit
    shapes += lines("author", author, (middle, y))
    y += author.height + 3 * unit

    foot = height - 40 * unit
    side = min(foot - y, width - 30 * unit)
    shapes += _emblem(area, options, (middle, (y + foot) / 2), side)
    amount = counted("%(count)s maze to solve", "%(count)s mazes to solve", options.count).text(lang)
    shapes += lines("amount", area.fitted(amount, 6, inside), (middle, foot + 3 * unit))
    owner = area.fitted(phrase("This book belongs to").text(lang), 3.4, inside)
    shapes += lines("owner", owner, (middle, height - 24 * unit), fill=GREY)
    return [*shapes, rule((0.22 * width, height - 10 * unit), (0.78 * width, height - 10 * unit))]


def contents_page(area: Area, options: BookOptions, entries: Sequence[ContentsLine]) -> list[Shape]:
    (width, height, unit), lang = area, options.language
    shapes = lines(
        "heading", area.fitted(phrase("Contents").text(lang), 10, face="title"), (width / 2, 6 * unit)
    )
    y, size, step = 24 * unit, area.size(5.5), 14 * unit
    shapes.append(rule((0, y), (width, y), 0.6 * unit))
    for name, page, level, note in entries:
        baseline = y + step / 2 + MIDDLE_OF_A_DIGIT * size
        shapes.append(Label("chapter", name, (0, baseline), size, "start"))
        if level:
            shapes += typography.level_stars(level, (0.54 * width, y + step / 2), 2 * unit, options.ink)
            shapes.append(Label("mazes", note, (0.59 * width, baseline), area.size(3.4), "start", GREY))
        shapes.append(Label("chapter-page", str(page), (width, baseline), size, "end"))
        y += step
        shapes.append(rule((0, y), (width, y), colour=GREY))
    how = area.fitted(_how_to_solve(options.ink).text(lang), 4.4, 0.9 * width)
    shapes += lines("how", how, (width / 2, y + 8 * unit))
    for text in reversed(_small_print(options)):
        block = area.fitted(text, 2.6)
        height -= block.height + unit
        shapes += lines("small-print", block, (width / 2, height), fill=GREY)
    return shapes


def _how_to_solve(ink: str) -> Phrase:
    if ink == "black":
        return phrase("Find the way from the dot to the star.")
    return phrase("Find the way from the green dot to the red one.")


def _small_print(options: BookOptions) -> list[str]:
    """List the small print, which with the contents holds all that it takes to make the book again."""
    lang, seed = options.language, printed_seed(options.seed, bool(missing_letter(options.seed)))
    made = [phrase("seed %(seed)s", seed=seed), *([] if options.mix else [phrase("rectangles only")])]
    folding = [HOW_TO_FOLD.text(lang)] if options.binding == "fold" else []
    credit = SEPARATOR.join(["Mazegen", *(each.text(lang) for each in made)])
    return [*folding, credit] if options.caption else folding


def _title_block(text: str, width: float, height: float, unit: float) -> Block:
    """Set the title as large as fits, with no word cut in two if that can be helped."""
    block = fit_text(text, width, _TITLE_SIZES[0] * unit, _SMALLEST_ON_ONE_LINE * unit, "title")
    if len(block.lines) == 1:
        return block
    for on_a5 in _TITLE_SIZES:
        size = on_a5 * unit
        block = fit_text(text, width, size, size, "title")
        cuts_a_word = any(text_width(word, size, "title") > width for word in text.split())
        if block.height <= height and not (cuts_a_word and on_a5 > _SMALLEST_FOR_WHOLE_WORDS):
            break
    return block


def _emblem(area: Area, options: BookOptions, centre: tuple[float, float], side: float) -> list[Shape]:
    """Draw a round maze, with the theme's pictures in two corners and stars in the others."""
    (x, y), half = centre, side / 2
    maze = build(Spec((11, 11), "circle", "easy", options.seed, "rings", "designed", goal="centre"))
    box = x - half, y - half, x + half, y + half
    shapes = maze_in(box, maze, Look(style="rounded", ink=options.ink))
    corners = [(1, -1), (-1, 1)]
    if theme := theme_of(options.theme, options.pictures, options.seed):
        from mazegen.drawing.themes.pictures import draw_picture

        for art, way in ((theme.start, -1), (theme.goal, 1)):
            at = x + way * 0.92 * half, y + way * 0.79 * half
            shapes.append(draw_picture("picture", art, at, 0.4 * half, faces_left=way > 0))
    else:
        corners += [(-1, -1), (1, 1)]
    for across, down, radius, is_filled in _SPARKLES:
        centres = [(x + dx * across * half, y + dy * down * half) for dx, dy in corners]
        shapes.append(stars(centres, radius * half / 50, options.ink, is_filled))
    return shapes


def _border(area: Area, inset: float, radius: float, thickness: float) -> Path:
    left, top, right, bottom = inset, inset, area.width - inset, area.height - inset
    trace = Trace()
    trace.add(MOVE, left + radius, top)
    for side_end, corner_end in (
        ((right - radius, top), (right, top + radius)),
        ((right, bottom - radius), (right - radius, bottom)),
        ((left + radius, bottom), (left, bottom - radius)),
        ((left, top + radius), (left + radius, top)),
    ):
        trace.add(LINE, *side_end)
        trace.add_arc(corner_end, radius)
    trace.add(CLOSE)
    return Path("border", trace, BLACK, thickness, rounded=True)
