"""The sentence that tells a child what to do."""

from mazegen.base.errors import refusal
from mazegen.base.i18n import Phrase, phrase
from mazegen.drawing.bands import Band, text_band
from mazegen.drawing.lessons.sentences import lesson_sentences
from mazegen.drawing.lettering import LINE_HEIGHT, Block, fit_text, text_width
from mazegen.drawing.look import Look
from mazegen.drawing.themes import theme_of
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec

_SIZE, _SMALLEST, _SPACE_BELOW = 5.5, 4.2, 1.5
_SIZE_OF_SEVERAL = 4.8


def instruction_for(maze: Maze, look: Look, on_paper: bool = True) -> list[str]:
    """The teacher's own, else the puzzle's, else the theme's, else none. A lesson's follows the theme's."""
    own, is_sorting = look.instruction.strip(), maze.spec.lesson == "sort" and maze.labels
    if own:
        rest = lesson_sentences(maze, on_paper) if is_sorting else []
        return [own, *(each.text(look.language) for each in rest)]
    if is_sorting:
        message = phrase("Write an instruction that says what is right, such as “Step only on the mammals.”")
        raise refusal(message, "instruction")
    said = [theme.sentence] if (theme := theme_of(look.theme, maze.seed)) else []
    if maze.labels:
        said += lesson_sentences(maze, on_paper)
    elif puzzle := puzzle_sentence(maze.spec):
        said = [puzzle]
    return [each.text(look.language) for each in said]


def puzzle_sentence(spec: Spec) -> Phrase | None:
    """For a maze that asks for more than finding the way."""
    return phrase("Solve the maze and colour the route. What appears?") if spec.reveal else None


def instruction_band(sentences: list[str], room: float, scale: float) -> Band:
    """A line that had to shrink is as high as any other, so that a pack's mazes all have the same room."""
    block = fit_text(" ".join(sentences), room, _SIZE * scale, _SMALLEST * scale)
    if len(sentences) > 1 and block.size < _SIZE_OF_SEVERAL * scale:
        block = _by_sentence(sentences, room, scale)
    spare = max(_SIZE * scale * LINE_HEIGHT - block.height, 0)
    return text_band("instruction", block, space_below=spare + _SPACE_BELOW * scale)


def _by_sentence(sentences: list[str], room: float, scale: float) -> Block:
    """Lines end where sentences do, as far as they can."""
    lines, size = sentences[:1], _SIZE_OF_SEVERAL * scale
    for sentence in sentences[1:]:
        together = f"{lines[-1]} {sentence}"
        lines[-1:] = [together] if text_width(together, size) <= room else [lines[-1], sentence]
    blocks = [fit_text(line, room, size, _SMALLEST * scale) for line in lines]
    return Block(tuple(line for each in blocks for line in each.lines), min(each.size for each in blocks))
