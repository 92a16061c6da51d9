"""The sentence that tells a child what to do."""

from mazegen.drawing.bands import Band, text_band
from mazegen.drawing.lettering import LINE_HEIGHT, fit_text
from mazegen.drawing.look import Look
from mazegen.drawing.themes import theme_of
from mazegen.model.maze import Maze

_SIZE, _SMALLEST, _SPACE_BELOW = 5.5, 4.2, 1.5


def instruction_for(maze: Maze, look: Look) -> str:
    """The teacher's own, else the theme's, else none."""
    theme = theme_of(look.theme, maze.seed)
    return look.instruction.strip() or (theme.sentence.text(look.language) if theme else "")


def instruction_band(text: str, room: float, scale: float) -> Band:
    """A line that had to shrink is as high as any other, so that a pack's mazes all have the same room."""
    block = fit_text(text, room, _SIZE * scale, _SMALLEST * scale)
    spare = max(_SIZE * scale * LINE_HEIGHT - block.height, 0)
    return text_band("instruction", block, space_below=spare + _SPACE_BELOW * scale)
