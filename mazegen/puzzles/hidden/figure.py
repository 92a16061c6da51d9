"""A hidden picture on paper: its sentence, and on a key the picture filled in."""

from collections.abc import Sequence

from mazegen.base.i18n import Phrase, phrase
from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import polygons
from mazegen.drawing.ink import Path, Shape
from mazegen.drawing.layers import Layer, PlacedMaze
from mazegen.drawing.palette import Palette
from mazegen.drawing.walled_figure import WalledFigure
from mazegen.model.maze import Maze
from mazegen.puzzles.hidden.rules import hidden_cells

SENTENCE = phrase("Solve the maze and colour the route. What appears?")


class PuzzleFigure(WalledFigure):
    def own_sentences(self, on_paper: bool) -> list[Phrase]:
        return [SENTENCE]

    def layers(self) -> Sequence[Layer]:
        return _revealed, *super().layers()


def revealed_picture(maze: Maze, frame: Frame, palette: Palette) -> Path:
    cells = polygons(map(frame.corners, sorted(hidden_cells(maze.spec))))
    return Path("revealed", cells, fill=palette.revealed)


def _revealed(placed: PlacedMaze) -> list[Shape]:
    return [revealed_picture(placed.maze, placed.frame, placed.palette)] if placed.look.solution else []
