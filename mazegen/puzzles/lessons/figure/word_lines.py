"""The words of a spelling lesson, as a band of the sheet."""

from mazegen.drawing.bands import Band, text_band
from mazegen.drawing.figure import SMALLEST_POINTS
from mazegen.drawing.geometry import polylines
from mazegen.drawing.ink import GREY, Label, Path, Shape
from mazegen.drawing.lettering import POINT, fit_text, text_width
from mazegen.drawing.look import Look
from mazegen.drawing.paper import Room
from mazegen.model.spec import Spec
from mazegen.puzzles.lessons.figure.sentences import (
    is_dictated,
    is_row_of_letters,
    spelling_words,
    spelt_letters,
)
from mazegen.puzzles.lessons.lists import letters_of

_SIZE, _SMALLEST, _ON_A_SMALL_KEY = 4.6, SMALLEST_POINTS * POINT, 2.6
_SHARE_OF_A_SHEET = 0.18
# In ems.
_ROW, _GUTTER, _HANDWRITTEN_LETTER, _SHORTEST_LINE = 2.1, 0.9, 1.1, 6
# A long list is for older children, who write smaller. Shorter lines leave its large maze more room.
_LONG_LIST, _LETTER_IN_A_LONG_LIST = 120, 0.85


def word_bands(spec: Spec, look: Look, slot: Room, scale: float, for_the_pupil: bool) -> list[Band]:
    """A pack's key lists the words, and has no lines."""
    words, room, size = spelling_words(spec), slot[0], max(_SIZE * scale, _SMALLEST)
    is_shown = look.solution or not is_dictated(spec)
    if not words or not (for_the_pupil or look.solution):
        return []
    if not for_the_pupil:
        return [text_band("word", fit_text(", ".join(words), room, _SMALLEST, _ON_A_SMALL_KEY, "clear"))]
    if is_row_of_letters(spec):
        row = fit_text("  ".join(spelt_letters(spec)), room, 1.3 * size, size, "clear")
        return [text_band("word", row, space_below=1.5)] if is_shown else []
    # Many words are set smaller, to leave the maze its room.
    sizes = (max(size * share, _SMALLEST) for share in (1, 0.9, 0.8, 0.7, 0.6, 0.5))
    bands = [_lines_band(words, is_shown, room, each) for each in sizes]
    return [next((band for band in bands if band.height <= _SHARE_OF_A_SHEET * slot[1]), bands[-1])]


def _lines_band(words: list[str], is_shown: bool, room: float, size: float) -> Band:
    """Numbered, and all equally long, so that a line does not give its word away."""
    indent = text_width(f"{len(words)}. ", size)
    widest = max(text_width(f"{word} ", 1, "clear") for word in words)
    lengths = [len(letters_of(word)) for word in words]
    letter = _LETTER_IN_A_LONG_LIST if sum(lengths) > _LONG_LIST else _HANDWRITTEN_LETTER
    line = max(letter * max(lengths), _SHORTEST_LINE) * size
    word_size = min(size, (room - indent) / widest)
    word_room = widest * word_size if is_shown else 0
    gutter, row_height = _GUTTER * size, _ROW * size
    # A long word has its line under it.
    line_below = row_height if indent + word_room + line > room and is_shown else 0
    most_columns = max(int((room + gutter) / (indent + word_room + line + gutter)), 1)
    rows = -(-len(words) // most_columns)
    columns = -(-len(words) // rows)
    column = min((room + gutter) / columns, indent + word_room + 1.6 * line + gutter)
    across = columns * column - gutter

    def draw(top: float, width: float) -> list[Shape]:
        shapes: list[Shape] = []
        lines = []
        for index, word in enumerate(words):
            x = (width - across) / 2 + index % columns * column
            y = top + index // columns * (row_height + line_below) + 0.75 * row_height
            shapes.append(
                Label("word-number", f"{index + 1}.", (x + indent - 0.3 * size, y), size, "end", GREY)
            )
            if is_shown:
                shapes.append(Label("word", word, (x + indent, y), word_size, "start", face="clear"))
            left, y = x + indent + (0 if line_below else word_room), y + line_below + 0.3
            lines.append([(left, y), (x + column - gutter, y)])
        return [*shapes, Path("word-lines", polylines(lines), GREY, 0.2)]

    return Band(across, rows * (row_height + line_below) + 0.5 * size, draw)
