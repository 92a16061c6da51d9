"""What stands in the boxes and on the paths: arithmetic, clocks or her own words, and the room that it needs.

That room follows from the topic or from her whole list, and never from the level or the seed.
"""

from dataclasses import dataclass
from functools import cached_property

from mazegen.drawing.ink import Group, Shape
from mazegen.drawing.paper import Room
from mazegen.puzzles.questions.figure import text
from mazegen.puzzles.questions.figure.clock_face import NUMERALS_ACROSS, draw_clock
from mazegen.puzzles.questions.figure.text import Text

# In ems.
_EDGE, _ROOM_TO_WORK = 0.3, 1.3
_ANSWER_WIDTHS = (4, 5, 6, 7, 8, 10, 13)
CORNER_A_LETTER = 1.5
"""The corner of a box that its letter takes is this many times the letter's size."""


@dataclass(frozen=True)
class Arithmetic:
    """Lengths are ems, unless a `size` is given. `corner` is the side of a letter's square."""

    questions: tuple[str, ...]
    answers: tuple[str, ...]
    lang: str
    is_key: bool

    def spoken(self, written: str) -> str:
        return text.in_a_line(written, self.lang)

    def answer(self, written: str, room: float) -> Text:
        return text.arithmetic(written, self.lang)

    def answer_widths(self, may_break_words: bool) -> list[float]:
        """List the widths that are worth trying for the answers between two columns."""
        return [max(self.answer(each, 0).width for each in self.answers)]

    def answer_height(self, room: float) -> float:
        return max(self.answer(each, room).height for each in self.answers)

    def least_box_width(self, corner: float, may_break_words: bool) -> float:
        return max(text.arithmetic(each, self.lang).width for each in self.questions) + 2 * _EDGE

    def box_height(self, width: float, corner: float) -> float:
        widest = text.arithmetic(self.questions[0], self.lang)
        return self._top(width, corner) + widest.height + _ROOM_TO_WORK

    def draw_question(
        self, written: str, right: str, box: Room, corner: float, size: float, red: str
    ) -> list[Shape]:
        """The box's middle is at (0, 0), and `box` is in ems too."""
        question, top = text.arithmetic(written, self.lang), self._top(box[0], corner)
        spare = box[1] - top - question.height - _ROOM_TO_WORK
        shapes = question.draw("label", (0, (top + spare / 3 + (question.height - box[1]) / 2) * size), size)
        return shapes + self._draw_right_answer(self.spoken(right), box, size, red)

    def _top(self, width: float, corner: float) -> float:
        is_beside_the_letter = text.arithmetic(self.questions[0], self.lang).width + 2 * corner <= width
        return _EDGE if is_beside_the_letter else corner - 0.1

    def _draw_right_answer(self, right: str, box: Room, size: float, red: str) -> list[Shape]:
        if not self.is_key:
            return []
        answer = text.words(right, box[0] - 2 * _EDGE)
        return answer.draw("right-answer", (0, ((box[1] - answer.height) / 2 - 0.15) * size), size, red)


@dataclass(frozen=True)
class Clocks(Arithmetic):
    """The numerals are as large as the boxes' letters at least, so the corner gives the face its size."""

    def least_box_width(self, corner: float, may_break_words: bool) -> float:
        return self._least_side(corner) + corner

    def box_height(self, width: float, corner: float) -> float:
        return self._least_side(corner) + self._beside_the_face

    def draw_question(
        self, written: str, right: str, box: Room, corner: float, size: float, red: str
    ) -> list[Shape]:
        side = min(box[0] - corner, box[1] - self._beside_the_face)
        middle = (
            min(corner / 2 - _EDGE / 2, max(2 * corner + side - box[0], 0) / 2),
            (side + _EDGE - box[1]) / 2,
        )
        face = tuple(draw_clock(written, round(side * size, 2)))
        clock = Group("label", face, (middle[0] * size, middle[1] * size if self.is_key else 0))
        return [clock, *self._draw_right_answer(right, box, size, red)]

    @property
    def _beside_the_face(self) -> float:
        return _EDGE + 1.2 * self.is_key

    @staticmethod
    def _least_side(corner: float) -> float:
        return NUMERALS_ACROSS * corner / CORNER_A_LETTER + 0.01


@dataclass(frozen=True)
class Words(Arithmetic):
    def spoken(self, written: str) -> str:
        return written

    def answer(self, written: str, room: float) -> Text:
        return text.words(written, room)

    def answer_widths(self, may_break_words: bool) -> list[float]:
        whole = max(map(text.ems, self.answers))
        least = min(_ANSWER_WIDTHS[0], whole) if may_break_words else max(map(text.widest_word, self.answers))
        return [least, *(each for each in _ANSWER_WIDTHS if least < each < whole), whole]

    def least_box_width(self, corner: float, may_break_words: bool) -> float:
        return max(0 if may_break_words else self._widest_word, 3 * corner) + 2 * _EDGE

    def box_height(self, width: float, corner: float) -> float:
        room = round(width - 2 * _EDGE, 2)
        tallest = max(self._beside_the_letter(each, width, corner).height for each in self.questions)
        return max(tallest + self.is_key * self.answer_height(room) + 2 * _EDGE, 2.5 * corner)

    def draw_question(
        self, written: str, right: str, box: Room, corner: float, size: float, red: str
    ) -> list[Shape]:
        room = round(box[0] - 2 * _EDGE, 2)
        question, free = text.words(written, room), box[1] - self.is_key * text.words(right, room).height
        top = max((free - question.height) / 2, corner - 0.15)
        if top + question.height + _EDGE > free:
            question = self._beside_the_letter(written, box[0], corner)
            top = max(min(free - question.height - _EDGE, corner - 1), _EDGE)
        shapes = question.draw("label", (0, (top + (question.height - box[1]) / 2) * size), size)
        return shapes + self._draw_right_answer(right, (room + 2 * _EDGE, box[1]), size, red)

    @cached_property
    def _widest_word(self) -> float:
        return max(map(text.widest_word, self.questions))

    @staticmethod
    def _beside_the_letter(written: str, width: float, corner: float) -> Text:
        return text.words(written, round(width - 2 * _EDGE, 2), round(corner - _EDGE, 2))
