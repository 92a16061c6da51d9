"""The sentence that tells a child what to do."""

from mazegen.base.i18n import Phrase, phrase
from mazegen.drawing.bands import Band, text_band
from mazegen.drawing.lettering import LINE_HEIGHT, fit_text
from mazegen.drawing.look import Look
from mazegen.drawing.themes import theme_of
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec

_SIZE, _SMALLEST, _SPACE_BELOW = 5.5, 4.2, 1.5


def instruction_for(maze: Maze, look: Look) -> str:
    """The teacher's own, else the puzzle's, else the theme's, else none."""
    theme = theme_of(look.theme, maze.seed)
    sentence = puzzle_sentence(maze.spec) or (theme.sentence if theme else None)
    return look.instruction.strip() or (sentence.text(look.language) if sentence else "")


def puzzle_sentence(spec: Spec) -> Phrase | None:
    """For a maze that asks for more than finding the way."""
    return phrase("Solve the maze and colour the route. What appears?") if spec.reveal else None


def instruction_band(text: str, room: float, scale: float) -> Band:
    """A line that had to shrink is as high as any other, so that a pack's mazes all have the same room."""
    block = fit_text(text, room, _SIZE * scale, _SMALLEST * scale)
    spare = max(_SIZE * scale * LINE_HEIGHT - block.height, 0)
    return text_band("instruction", block, space_below=spare + _SPACE_BELOW * scale)
