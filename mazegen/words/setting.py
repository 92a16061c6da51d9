"""A text as the bitmap that a link holds, with the size and the start that go with it."""

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.grids.masks import Bitmap
from mazegen.grids.tiling import Spot
from mazegen.words.letters import Cells, Letter, moved, steps_from
from mazegen.words.lines import LONGEST_LINE, ROOM, Line, Lines, in_lines, length_of
from mazegen.words.links import LEFT, RIGHT, along, cells_of, chain, doors
from mazegen.words.spelling import capitals

# A longer line is entered from above, so that arrows and pictures take none of the paper's width.
_LONGEST_ENTERED_FROM_THE_LEFT = 36
# Around a hidden word, for the wrong ways.
_LEAST_MARGIN, _OVER_LETTERS = 1, 3
_BETWEEN_LINES = 3


def word_values(text: str, *, hidden: bool = False, lang: str = "") -> dict[str, str]:
    """The options that stand for `word`, or for `hidden_word`, as a link holds them."""
    option = "hidden_word" if hidden else "word"
    lines = in_lines(capitals(text, lang, option), 2 * _LEAST_MARGIN * hidden)
    if lines.width > LONGEST_LINE:
        message = phrase("This is too long for a maze. Shorten it, or put a space where it may break.")
        raise refusal(message, option)
    if hidden:
        bitmap = _with_margins(_loose(lines), lines)
        return {"reveal": str(bitmap), "size": f"{bitmap.width}x{bitmap.height}"}
    line, *more = lines.lines
    if not more and (len(line) == 1 or lines.width > _LONGEST_ENTERED_FROM_THE_LEFT):
        bitmap, start = _bitmap(_joined_from_above(line, lines.face.height)), "top"
    else:
        bitmap, start = _bitmap(_joined_from_the_left(lines)), "left"
    # A single letter would be too small a maze.
    scale = 2 if len(line) == 1 and not more else 1
    size = f"{scale * bitmap.width}x{scale * bitmap.height}"
    return {"mask": str(bitmap), "shape": "custom", "size": size, "start": start}


def _with_margins(cells: Cells, lines: Lines) -> Bitmap:
    """Even a short word gets a maze that is half as wide again as it is high, so the paper turns for it."""
    # Accents stand in the margin.
    top = min(_top(cells) - _LEAST_MARGIN, -_OVER_LETTERS if len(lines.lines) == 1 else 0)
    bottom = max(_bottom(cells) + _LEAST_MARGIN, lines.face.height - 1 + _OVER_LETTERS)
    beside = max((min(3 * (bottom - top + 1) // 2, ROOM) - lines.width + 1) // 2, _LEAST_MARGIN)
    return _within(cells, range(-beside, lines.width + beside), range(top, bottom + 1))


def _loose(lines: Lines) -> Cells:
    """A hidden word needs no links, since its route makes its own."""
    cells = Cells()
    for line in lines.lines:
        letters = cells_of(line, with_stems=False)
        cells |= moved(letters, (lines.width - length_of(line)) // 2, _drop(letters, cells))
    return cells


def _joined_from_above(line: Line, height: int) -> Cells:
    """The maze starts at the first cell of its top row, and ends at the last of its bottom row."""
    cells = cells_of(line, with_stems=True)
    first, last = line[0].letter, line[-1].letter
    top, bottom = min(first.cells, key=_reading_order), max(last.cells, key=_reading_order)
    links = chain(line, height, [_nearest_in_body(first, top)], [_nearest_in_body(last, bottom)])
    right = line[-1].left + bottom[0]
    lead_in, lead_out = along(top, (top[0], _top(cells))), along((right, bottom[1]), (right, _bottom(cells)))
    return cells.union(links.links, lead_in, lead_out)


def _nearest_in_body(letter: Letter, cell: Spot) -> Spot:
    """The way through an accent does not count as a way through its letter."""
    return next(other for other in steps_from(cell, letter.cells) if other in letter.body)


def _joined_from_the_left(lines: Lines) -> Cells:
    """The maze starts at the top of its first column, and ends at the foot of its last.

    Each line stands further right than the one before, and a link runs back between the two.
    """
    cells, last = Cells(), len(lines.lines) - 1
    end: Spot = 0, 0
    reach = 2 if last else 1
    for number, line in enumerate(lines.lines):
        links = chain(line, lines.face.height, doors(line[0].letter, LEFT), doors(line[-1].letter, RIGHT))
        joined = cells_of(line, with_stems=True).union(links.links)
        left, down = (lines.width - length_of(line)) * number // max(last, 1), _drop(joined, cells)
        x, y = links.first[0] + left, links.first[1] + down
        if number:
            turn = _bottom(cells) + 2
            cells |= along(end, (end[0], turn), (left - reach, turn), (left - reach, y))
        end = left + length_of(line) - 1 + reach, links.last[1] + down
        cells |= along((left - reach, y), (x, y)) | moved(joined, left, down)
        cells |= along((links.last[0] + left, end[1]), end)
    return cells


def _drop(line: Cells, above: Cells) -> int:
    return _bottom(above) + _BETWEEN_LINES + 1 - _top(line) if above else 0


def _top(cells: Cells) -> int:
    return min(y for _, y in cells)


def _bottom(cells: Cells) -> int:
    return max(y for _, y in cells)


def _reading_order(cell: Spot) -> Spot:
    return cell[1], cell[0]


def _bitmap(cells: Cells) -> Bitmap:
    return _within(cells, range(min(cells)[0], max(cells)[0] + 1), range(_top(cells), _bottom(cells) + 1))


def _within(cells: Cells, columns: range, rows: range) -> Bitmap:
    return Bitmap(len(columns), len(rows), bytes((x, y) in cells for y in rows for x in columns))
