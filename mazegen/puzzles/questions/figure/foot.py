"""What stands under the boxes: the squares for the route's letters, and on a key the mistakes by name."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from mazegen.base.i18n import Phrase, phrase
from mazegen.drawing.bands import Band
from mazegen.drawing.geometry import rounded_rectangles
from mazegen.drawing.ink import Label, Path, Shape
from mazegen.drawing.lettering import LINE_HEIGHT, fit_text, text_width
from mazegen.model.maze import Maze
from mazegen.puzzles.questions.figure.colours import Colours
from mazegen.puzzles.questions.figure.contents import Arithmetic
from mazegen.puzzles.questions.figure.layout import in_millimetres
from mazegen.puzzles.questions.secret import is_letter

_SHARE_FOR_A_SPACE, _SHARE_OF_A_SQUARE = 0.5, 0.9
_NARROWEST_COLUMN, _SMALLEST = 55, in_millimetres(6)


def squares_band(signs: Sequence[str], room: float, side: float, is_key: bool, colours: Colours) -> Band:
    """Spaces and punctuation get no square, and are printed."""
    if any(unicodedata.bidirectional(sign[0]) in ("R", "AL") for sign in signs):
        signs = signs[::-1]
    shares = [1 if is_letter(sign) else _SHARE_FOR_A_SPACE for sign in signs]
    step = min(side, room / sum(shares))
    square = _SHARE_OF_A_SQUARE * step

    def draw(top: float, width: float) -> list[Shape]:
        left, squares, shapes = (width - step * sum(shares)) / 2, [], list[Shape]()
        for sign, share in zip(signs, shares, strict=True):
            x, left = left + share * step / 2, left + share * step
            if is_letter(sign):
                squares.append((x - square / 2, top + 0.5, x + square / 2, top + 0.5 + square))
            if sign.strip() and (is_key or not is_letter(sign)):
                at = x, top + 0.5 + 0.73 * square
                shapes.append(
                    Label("route-letter", sign, at, 0.62 * square, fill=colours.right_answer, face="clear")
                )
        return [Path("letter-squares", rounded_rectangles(squares, 0.12 * step), colours.line, 0.35), *shapes]

    return Band(step * sum(shares), square + 2.5, draw)


def mistakes_band(maze: Maze, letters: Sequence[str], contents: Arithmetic, room: float, size: float) -> Band:
    """A line has the last right letter, the first wrong one, the answer taken and its mistake."""
    on_paths = dict(zip(maze.passages, zip(maze.answers, maze.mistakes, strict=True), strict=True))
    rows = [
        (
            f"{letters[box] or '·'} › {letters[sum(ends) - box] or '·'}",
            contents.spoken(answer),
            Phrase(name, {}),
        )
        for box, _ in pairwise(maze.lesson_route)
        for ends, (answer, name) in on_paths.items()
        if name and box in ends
    ]
    columns = 2 if room >= 2 * _NARROWEST_COLUMN else 1
    column, indent = room / columns, 2.9 * size
    blocks = [
        (way, fit_text(f"{answer}: {name.text(contents.lang)}", column - indent - size / 2, size, _SMALLEST))
        for way, answer, name in rows
    ]
    heading = phrase("The first wrong letter shows the mistake:").text(contents.lang)
    down, pitch = -(-sum(len(block.lines) for _, block in blocks) // columns), LINE_HEIGHT * size
    # Room for two wrong paths at each box makes the keys of a pack alike.
    lines = max(down, -(-2 * len(maze.lesson_route) // columns))

    def draw(top: float, width: float) -> list[Shape]:
        left, at = (width - room) / 2, 0
        shapes: list[Shape] = [Label("mistakes", heading, (left, top + size), size, "start")]
        for way, block in blocks:
            for number, line in enumerate(block.lines):
                x, y = left + at // down * column, top + size + (1.2 + at % down) * pitch
                shapes.append(Label("mistake", line, (x + indent, y), block.size, "start"))
                shapes += [] if number else [Label("mistake-letters", way, (x, y), size, "start")]
                at += 1
        return shapes

    return Band(max(room, text_width(heading, size)), (lines + 1.7) * pitch, draw)
