"""Which face a text gets, and where it breaks. These numbers decide mazes, so they never change."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from mazegen.words.letters import BOLD, NARROW, PLAIN, SQUEEZED, Face, letter_of
from mazegen.words.links import Placed, have_a_row_in_common

# The most cells that leave corridors of 3.5 mm on A4 turned sideways.
ROOM = 66
# Each is a face, the gap between its letters, and the longest line that it is chosen for.
_BOLD = (BOLD, 3, 36), (BOLD, 2, 52)
_AIRY = (PLAIN, 2, 62), (NARROW, 2, ROOM)
_TIGHT = (PLAIN, 1, ROOM), (NARROW, 1, ROOM), (SQUEEZED, 1, ROOM)
# In cells: the link that runs back to the next line, and arrows at the sides.
_BESIDE_SEVERAL_LINES = 6
_LETTERS_ON_ONE_LINE = 10
_MOST_LINES = 3
# With its margins, it is within the largest size that the web takes.
LONGEST_LINE = 96
_SPACE, _ROOM_FOR_A_BEND = 3, 3

Line = list[Placed]


class Lines(NamedTuple):
    face: Face
    lines: list[Line]

    @property
    def width(self) -> int:
        return max(map(length_of, self.lines))


def length_of(line: Line) -> int:
    return line[-1].left + line[-1].letter.width


def in_lines(capitals: Sequence[str], margin: int) -> Lines:
    """On the fewest lines that have room beside `margin` cells, or else on those that come nearest."""
    is_short = sum(each[0].isalnum() for each in capitals) <= _LETTERS_ON_ONE_LINE
    breaks = (list(_broken(capitals, count)) for count in range(1, 2 if is_short else _MOST_LINES + 1))
    evenest = [min(ways, key=lambda texts: _set(texts, PLAIN, 2).width) for ways in breaks if ways]
    for settings in _BOLD, _AIRY, _TIGHT:
        # Bold letters are too high for more than one line.
        for texts in evenest[:1] if settings is _BOLD else evenest:
            for face, gap, longest in settings:
                lines = _set(texts, face, gap)
                if lines.width + (_BESIDE_SEVERAL_LINES if texts[1:] else margin) <= longest:
                    return lines
    return min(
        (_set(texts, SQUEEZED if is_short else NARROW, 1) for texts in evenest), key=lambda lines: lines.width
    )


def _broken(capitals: Sequence[str], count: int) -> Iterator[list[Sequence[str]]]:
    """Every way to break after a space or hyphen that leaves each line a letter."""
    places = [index + 1 for index, each in enumerate(capitals) if each in " -"]
    for chosen in combinations(places, count - 1):
        texts = [capitals[start:end] for start, end in pairwise((0, *chosen, len(capitals)))]
        if count == 1 or all(any(each[0].isalnum() for each in text) for text in texts):
            yield texts


def _set(texts: Sequence[Sequence[str]], face: Face, gap: int) -> Lines:
    return Lines(face, [_line(text, face, gap) for text in texts])


def _line(capitals: Sequence[str], face: Face, gap: int) -> Line:
    line: Line = []
    for before, capital in pairwise(("", *capitals)):
        if capital == " ":
            continue
        letter, left = letter_of(capital, face), 0
        if line:
            least = 0 if have_a_row_in_common(line[-1].letter, letter) else _ROOM_FOR_A_BEND
            # After a full stop too, where the link needs room to climb to the next letter's top.
            left = length_of(line) + max(gap + _SPACE * (before in " ."), least)
        line.append(Placed(letter, left))
    return line
