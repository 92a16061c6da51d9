"""A question maze on paper. It fills whatever room it gets, and its pitch is the size of its text."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from mazegen.base.errors import Problem
from mazegen.base.i18n import Phrase, phrase
from mazegen.drawing import bands
from mazegen.drawing.bands import Band
from mazegen.drawing.figure import Figure
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import Shape
from mazegen.drawing.large_print import grown
from mazegen.drawing.lettering import fit_text
from mazegen.drawing.look import Look
from mazegen.drawing.paper import Room
from mazegen.grids.tiling import Point
from mazegen.model.spec import Spec
from mazegen.puzzles.questions.boxes import Boxes
from mazegen.puzzles.questions.choices import Choices, choices_of
from mazegen.puzzles.questions.figure.board import TAB, Board
from mazegen.puzzles.questions.figure.colours import COLOURS
from mazegen.puzzles.questions.figure.contents import Arithmetic, Clocks, Words
from mazegen.puzzles.questions.figure.foot import mistakes_band, squares_band
from mazegen.puzzles.questions.figure.layout import Layout, best_layout, in_millimetres
from mazegen.puzzles.questions.options import LESSONS, TOPICS
from mazegen.puzzles.questions.rules import ONLY_WITH_WALLS
from mazegen.puzzles.questions.secret import is_letter, signs_of
from mazegen.puzzles.questions.topics import topic_module

OF_LOOKS_WITH_WALLS = ("style", "outline", "cell", "wall")
_EDGE = 0.6
# The largest text for each millimetre from column to column, in points: in ordinary print, and in large.
_POINTS_A_MILLIMETRE = 0.35, 0.6
_SHARE_OF_A_PICTURE, _MORE_ROOM = 0.62, 1.06


class PuzzleFigure(Figure):
    _layout: Layout
    _head_room = _picture_side = 0.0

    @classmethod
    def conflicts(cls, spec: Spec, look: Look) -> Iterator[Problem]:
        for name in OF_LOOKS_WITH_WALLS:
            if getattr(look, name) != getattr(Look, name):
                yield Problem((name, "lesson"), ONLY_WITH_WALLS)

    @property
    def own_title(self) -> str:
        name = LESSONS["questions"] if self._choices.own else TOPICS[self._choices.topic]
        title = name.text(self.look.language)
        return title[0].upper() + title[1:]

    def own_sentences(self, on_paper: bool) -> list[Phrase]:
        said = [phrase("In each box, follow the path with the right answer.")]
        if not on_paper:
            said = [phrase("In each box, tap the right answer.")]
        if self._choices.topic == "fractions":
            said.append(phrase("An answer may be simplified."))
        if self._choices.topic == "equations":
            said.insert(0, phrase("Find x."))
        return [*super().own_sentences(on_paper), *said]

    def bands_above(self, slot: Room, scale: float, for_the_pupil: bool) -> list[Band]:
        """No instruction of the teacher's takes this away."""
        stuck = phrase(
            "Is your answer on no path? Then you made a mistake, here or just before. Go back and check."
        )
        return [self._note(stuck, slot, scale)] if for_the_pupil else []

    def bands_below(self, slot: Room, scale: float, for_the_pupil: bool) -> list[Band]:
        is_key, colours = self.look.solution, COLOURS[self.look.ink]
        if not (for_the_pupil or is_key):
            return []
        # The squares are large already, and in large print the questions need the room.
        side = (8 if is_key else 11.5) * min(scale, 1)
        squares = squares_band(self.signs_to_write, slot[0], side, is_key, colours)
        if not is_key:
            task = phrase("Write the letters of your boxes here, from Start to Finish:")
            return [bands.space(2.5 * scale), self._note(task, slot, scale), squares]
        mistakes = mistakes_band(self.maze, self.letters, self.contents, slot[0], min(3.5 * scale, 3.1))
        return [bands.space(2 * scale), squares, *[mistakes] * (not self._choices.own)]

    def description(self, settings: str) -> str:
        words = phrase("A maze of questions to solve from Start to Finish: %(settings)s", settings=settings)
        return words.text(self.look.language)

    @property
    def least_pitch(self) -> float:
        return in_millimetres(self.smallest_points)

    def label_size(self, pitch: float) -> float:
        return pitch

    def arranged_in(self, room: Room) -> tuple["PuzzleFigure", float]:
        return self._in(room, 0)

    def with_pictures(
        self, room: Room, most: float, sides: Sequence[float], is_enough: Callable[[float], bool]
    ) -> tuple["PuzzleFigure", float]:
        """The goal stands in the last box, and only the picture at the start takes room."""
        for side in [*(_SHARE_OF_A_PICTURE * each for each in sides), 0] if self._theme and most else ():
            figure, pitch = self._in(room, side)
            if is_enough(pitch):
                return figure, pitch
        return self, most

    def size(self, pitch: float) -> Room:
        width, height = self._layout.size
        return width + 2 * _EDGE, height + self._head_room + _EDGE

    def walls_size(self, pitch: float) -> Room:
        return self._layout.size

    def corridor(self, pitch: float) -> float:
        return self._board((0, 0)).path_width

    def draw(self, pitch: float, corner: Point) -> tuple[Frame, list[Shape]]:
        origin, (across, down) = (corner[0] + _EDGE, corner[1] + self._head_room), self._layout.pitch
        grid = replace(self.maze.grid, tiling=Boxes(*self.maze.spec.size, down / across))
        first = origin[0] - self._layout.gap[0] / 2, origin[1] - self._layout.gap[1] / 2
        frame = Frame(grid, (first,), across, 0, self.corridor(pitch), self.look.large_print, 0)
        return frame, self._board(origin).draw()

    @cached_property
    def contents(self) -> Arithmetic:
        lang, is_key = self.look.language, self.look.solution
        if own := self._choices.own:
            answers = dict.fromkeys(cell for row in own.rows for cell in row[1:])
            return Words(tuple(row[0] for row in own.rows), tuple(answers), lang, is_key)
        question, answer = topic_module(self._choices.topic).WIDEST
        return (Clocks if self._choices.topic == "clock" else Arithmetic)(
            (question,), (answer,), lang, is_key
        )

    @cached_property
    def letters(self) -> list[str]:
        """In Turkish, the capital of i keeps its dot."""
        letters = list(self.maze.letters)
        if self.look.language == "tr":
            lettered = (box for box in self.maze.lesson_route if letters[box])
            for sign, box in zip(filter(is_letter, signs_of(self._choices.secret)), lettered, strict=False):
                letters[box] = "İ" if sign == "i" else letters[box]
        return letters

    @property
    def signs_to_write(self) -> list[str]:
        """These are the route's letters, with the secret's spaces and punctuation."""
        letters = filter(None, (self.letters[box] for box in self.maze.lesson_route))
        if not self._choices.secret:
            return [*letters]
        return [next(letters) if is_letter(sign) else sign for sign in signs_of(self._choices.secret)]

    @cached_property
    def _choices(self) -> Choices:
        return choices_of(self.maze.spec)

    def _note(self, words: Phrase, slot: Room, scale: float) -> Band:
        size = max(3.9 * scale, self.least_pitch)
        block = fit_text(words.text(self.look.language), slot[0], size, max(0.9 * size, self.least_pitch))
        return bands.text_band("instruction", block, space_below=1.2 * scale)

    def _board(self, origin: Point) -> Board:
        side = self._picture_side or self._head_room * bool(self._theme)
        return Board(
            self.maze, self.look, self.contents, self._layout, self.letters, self._theme, side, origin
        )

    def _in(self, room: Room, picture_side: float) -> tuple["PuzzleFigure", float]:
        """Where even the smallest text does not fit, the figure outgrows its room and its pitch says so."""
        figure, boxes, growth = copy(self), self.maze.spec.size, 1.0
        most = grown(*_POINTS_A_MILLIMETRE, self.look.large_print) * room[0] / boxes[0]
        tab = TAB * in_millimetres(max(0.62 * most, self.smallest_points))
        figure._picture_side, figure._head_room = picture_side, max(picture_side, tab) + _EDGE
        width, height = room[0] - 2 * _EDGE, max(room[1] - figure._head_room - _EDGE, 1)
        while not (
            layout := best_layout(
                self.contents,
                boxes,
                (growth * width, growth * height),
                self.smallest_points,
                most * (growth == 1),
                self.look.large_print,
            )
        ):
            growth *= _MORE_ROOM
        figure._layout = layout
        return figure, layout.text_size / growth
