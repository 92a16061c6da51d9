"""A lesson on paper: labels on stepping stones, its rule, and the words to spell."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from mazegen.base.errors import Problem, refusal
from mazegen.base.i18n import Phrase, phrase
from mazegen.drawing import layers
from mazegen.drawing.bands import Band
from mazegen.drawing.ink import Shape
from mazegen.drawing.layers import Layer, PlacedMaze
from mazegen.drawing.lettering import POINT
from mazegen.drawing.look import Look
from mazegen.drawing.marks import route_line
from mazegen.drawing.outlines import eased
from mazegen.drawing.paper import Room
from mazegen.drawing.styles import cubes
from mazegen.drawing.walled_figure import WalledFigure
from mazegen.model.spec import Spec
from mazegen.puzzles.lessons.figure.labels import Labels
from mazegen.puzzles.lessons.figure.sentences import lesson_sentences
from mazegen.puzzles.lessons.figure.stepping_stones import draw_stones
from mazegen.puzzles.lessons.figure.word_lines import word_bands

if TYPE_CHECKING:
    from mazegen.drawing.smooth.drawn_warp import DrawnWarp

HIGHLIGHT = 0.5
"""The width of a line under labels, in corridors."""
_INTO_THE_CORRIDOR = {"rounded": 0.03, "cubes": cubes.LIFT / 8}
"""What a rounded corner or a cube's side takes from a label's room, in pitches."""
_TENTHS_UP_TO_A_METRE = range(1, 10_000)
_EASES = (1, 0.5, 0)
# In pitches.
_HEAVY_WALL, _AIR = 0.11, 0.05
# In millimetres. Half of the thickening falls outside the measured walls, into the figure's margin.
_MOST_THICKENING, _LEAST_AIR = 0.5, 0.35


class PuzzleFigure(WalledFigure):
    @classmethod
    def conflicts(cls, spec: Spec, look: Look) -> Iterator[Problem]:
        if look.style == "paths":
            message = phrase("In this style, the lines would run through the labels. Choose another style.")
            yield Problem(("style", "lesson"), message)
        yield from super().conflicts(spec, look)

    def sentences(self, on_paper: bool) -> list[str]:
        """Only the teacher knows the rule of a sorting lesson, so the others follow hers."""
        if self.maze.spec.lesson != "sort":
            return super().sentences(on_paper)
        if not (rule := self.look.instruction.strip()):
            message = phrase(
                "Write an instruction that says what is right, such as “Step only on the mammals.”"
            )
            raise refusal(message, "instruction")
        return [rule, *(each.text(self.look.language) for each in lesson_sentences(self.maze, on_paper))]

    def own_sentences(self, on_paper: bool) -> list[Phrase]:
        return [*super().own_sentences(on_paper), *lesson_sentences(self.maze, on_paper)]

    def bands_above(self, slot: Room, scale: float, for_the_pupil: bool) -> list[Band]:
        return word_bands(self.maze.spec, self.look, slot, scale, for_the_pupil)

    @cached_property
    def least_pitch(self) -> float:
        """It is in tenths of a millimetre."""
        least = self.smallest_points * POINT
        tenths = bisect_left(_TENTHS_UP_TO_A_METRE, least, key=lambda each: self.label_size(each / 10))
        return (1 + tenths) / 10

    def label_size(self, pitch: float) -> float:
        more = _INTO_THE_CORRIDOR.get(self.look.style, 0) * pitch
        return self._labels.size(pitch, (pitch - self.corridor(pitch)) / 2 + more)

    def as_drawn(self, pitch: float) -> tuple[float, "DrawnWarp | None"]:
        """Walls curve and thicken only into the room that the labels leave."""
        wall, size, warp = self._wall(pitch), self.label_size(pitch), None
        spare = self._labels.spare(pitch, size)
        if self.warp:
            wanted = min(spare, wall / 2 + _LEAST_AIR)
            for ease in _EASES:
                warp = eased(self.warp, self.maze, ease)
                if (spare := self._labels.spare_within(warp, pitch, size)) >= wanted:
                    break
        if self.look.style == "lines" and not self.look.wall:
            room = 2 * (spare - max(_AIR * pitch, _LEAST_AIR))
            wall = max(wall, min(_HEAVY_WALL * pitch, wall + _MOST_THICKENING, room))
        return wall, warp

    def layers(self) -> Sequence[Layer]:
        below = layers.ground, draw_stones, layers.full_walls, _highlighted_route
        return *below, layers.ends, layers.pictures, self._draw_labels

    @cached_property
    def _labels(self) -> Labels:
        return Labels(self.maze, self.look.language, self.warp, self.look.large_print)

    def _draw_labels(self, placed: PlacedMaze) -> list[Shape]:
        return self._labels.draw(placed.frame, self.label_size(placed.frame.pitch))


def _highlighted_route(placed: PlacedMaze) -> list[Shape]:
    """A key's route is wide and pale, to lie under the labels."""
    if not placed.look.solution:
        return []
    line = route_line(placed.frame, placed.maze.lesson_route)
    return [line._replace(stroke=placed.palette.revealed, width=HIGHLIGHT * placed.frame.corridor)]
