"""The boxes and their paths, as shapes. Each box and each answer is a group, placed by its middle."""

from typing import NamedTuple

from mazegen.base.i18n import phrase
from mazegen.drawing.geometry import polygons, polylines, rounded_rectangles
from mazegen.drawing.ink import WHITE, Dot, Group, Label, Path, Shape
from mazegen.drawing.lettering import text_width
from mazegen.drawing.look import Look
from mazegen.drawing.marks import ringed_star
from mazegen.drawing.themes import Theme
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze
from mazegen.puzzles.questions.figure.colours import COLOURS, Colours
from mazegen.puzzles.questions.figure.contents import Arithmetic
from mazegen.puzzles.questions.figure.layout import ROUND_AN_ANSWER, Layout

TAB = 1.6
"""The height of the tab on the first box, in letters."""
_NARROWEST_ANSWER = 1.1


class Board(NamedTuple):
    maze: Maze
    look: Look
    contents: Arithmetic
    layout: Layout
    letters: list[str]
    theme: Theme | None
    picture_side: float
    origin: Point

    @property
    def path_width(self) -> float:
        return min(0.95 * self.layout.text_size, 0.25 * min(self.layout.gap))

    def draw(self) -> list[Shape]:
        colours, middle = self._colours, self._middle
        paths = polylines([middle(one), middle(other)] for one, other in self.maze.passages)
        shapes: list[Shape] = [
            Path("path-edges", paths, colours.line, self.path_width + 1.2 * self._line, rounded=True),
            Path("paths", paths, colours.path, self.path_width, rounded=True),
        ]
        if self.look.solution:
            route = polylines([map(middle, self.maze.lesson_route)])
            shapes.append(Path("solution", route, colours.route, self.path_width, rounded=True))
        return [
            *shapes,
            *self._start_tab(),
            *map(self._frame, range(len(self.letters))),
            *self._ends(),
            *map(self._box, range(len(self.letters))),
            *map(self._answer, self.maze.passages, self.maze.answers),
        ]

    @property
    def _colours(self) -> Colours:
        return COLOURS[self.look.ink]

    @property
    def _line(self) -> float:
        return (0.19 if self.look.large_print else 0.13) * self.layout.letter_size

    def _middle(self, box: int) -> Point:
        x, y = self.layout.middle(box)
        return self.origin[0] + x, self.origin[1] + y

    def _is_marked(self, *boxes: int) -> bool:
        return self.look.solution and all(box in self.maze.lesson_route for box in boxes)

    def _paint(self, box: int) -> tuple[str, str]:
        colours = self._colours
        ends = {
            self.maze.entrance: (colours.start, colours.start_box),
            self.maze.exit: (colours.finish, colours.finish_box),
        }
        line, fill = ends.get(box, (colours.line, WHITE))
        return line, colours.route_box if self._is_marked(box) else fill

    def _frame(self, box: int) -> Shape:
        (x, y), (width, height), (line, fill) = self._middle(box), self.layout.box, self._paint(box)
        outline = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        weight = self._line * (1.8 if box in (self.maze.entrance, self.maze.exit) else 1)
        return Path("box-frame", rounded_rectangles([outline], self.layout.corner / 2), line, weight, fill)

    def _box(self, box: int) -> Shape:
        layout, size = self.layout, self.layout.text_size
        shapes: list[Shape] = []
        if letter := self.letters[box]:
            x, y = ((layout.corner - side) / 2 for side in layout.box)
            at, line = (x, y + 0.36 * layout.letter_size), self._paint(box)[0]
            shapes += [
                Dot("letter-ring", (x, y), layout.corner / 2, WHITE, line, 0.6 * self._line),
                Label("box-letter", letter, at, layout.letter_size, fill=self._colours.line, face="clear"),
            ]
        if written := self.maze.labels[box]:
            room, right = (layout.box[0] / size, layout.box[1] / size), self.maze.label_answers[box]
            shapes += self.contents.draw_question(
                written, right, room, layout.corner / size, size, self._colours.right_answer
            )
        return Group("box", tuple(shapes), self._middle(box))

    def _answer(self, boxes: tuple[int, int], written: str) -> Shape:
        (x1, y1), (x2, y2), size = *map(self._middle, boxes), self.layout.text_size
        answer = self.contents.answer(written, self.layout.answer_room[y1 != y2])
        across = (max(answer.width, _NARROWEST_ANSWER) / 2 + ROUND_AN_ANSWER[0]) * size
        down = (answer.height / 2 + ROUND_AN_ANSWER[1]) * size
        fill = self._colours.route_box if self._is_marked(*boxes) else self._colours.answer
        outline = rounded_rectangles([(-across, -down, across, down)], 0.6 * size)
        sign = Path("answer-sign", outline, self._colours.line, 0.6 * self._line, fill)
        return Group("answer", (sign, *answer.draw("label", (0, 0), size)), ((x1 + x2) / 2, (y1 + y2) / 2))

    def _start_tab(self) -> list[Shape]:
        """A theme's picture stands beside it, and faces it."""
        (x, y), size = self._middle(self.maze.entrance), self.layout.letter_size
        word, top = phrase("START").text(self.look.language), y - self.layout.box[1] / 2
        width, side = text_width(word, size) + 2.2 * size, self.picture_side
        left = x - width / 2
        tab = rounded_rectangles([(left, top - TAB * size, left + width, top + size)], 0.5 * size)
        tip = left + width - 0.9 * size, top - 0.45 * size
        arrow = [tip, *((tip[0] + way * 0.4 * size, tip[1] - 0.7 * size) for way in (-1, 1))]
        shapes: list[Shape] = [
            Path("start-tab", tab, fill=self._colours.start),
            Label("start", word, (left + (width - size) / 2, top - 0.45 * size), size, fill=WHITE),
            Path("arrows", polygons([arrow]), fill=WHITE),
        ]
        if self.theme:
            way = -1 if left - side >= self.origin[0] else 1
            middle = x + way * (width + side + 1) / 2, top - side / 2 - self._line
            shapes.append(
                self._picture("start-picture", self.theme.start, middle, side - 1, faces_left=way > 0)
            )
        return shapes

    def _ends(self) -> list[Shape]:
        """The dot at the start has its box's colour, since the first question stands there."""
        (x, y), (width, height), size = self._middle(self.maze.exit), self.layout.box, self.layout.letter_size
        line, fill = self._paint(self.maze.exit)
        word = phrase("FINISH").text(self.look.language)
        side = min(width - self.layout.corner, height - 2.2 * size)
        shapes: list[Shape] = [
            Dot("entrance", self._middle(self.maze.entrance), size, self._paint(self.maze.entrance)[1]),
            Label("finish", word, (x, y + height / 2 - 0.55 * size), size, fill=line),
        ]
        if not self.theme:
            return shapes + ringed_star((x, y), min(side / 2, height / 2 - 1.6 * size), line)
        picture = self._picture("goal-picture", self.theme.goal, (x, y - 0.6 * size), side)
        return [*shapes, Dot("exit", (x, y), 0.5 * size, fill), picture]

    def _picture(self, name: str, art: str, middle: Point, side: float, faces_left: bool = False) -> Shape:
        # Reading the art opens a font, which most sheets have no use for.
        from mazegen.drawing.themes.pictures import draw_picture

        return draw_picture(name, art, middle, side, bold=self.look.large_print, faces_left=faces_left)
