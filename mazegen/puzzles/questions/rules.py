"""Which options go with a question maze, and the sizes that suit it."""

from collections.abc import Iterator, Sequence

from mazegen.base.errors import Problem
from mazegen.base.i18n import phrase
from mazegen.base.options import as_text
from mazegen.base.parsers import Size
from mazegen.model.maze import Maze
from mazegen.model.puzzles import PuzzleRules, ShrinkingSize
from mazegen.model.spec import Spec
from mazegen.puzzles.questions.choices import choices_of
from mazegen.puzzles.questions.options import TOPICS_WITH_TABLES, USUAL_TOPIC
from mazegen.puzzles.questions.secret import secret_letters
from mazegen.puzzles.questions.sizes import SIZES, holds_the_secret, size_for

OF_MAZES_WITH_WALLS = ("shape", "grid", "algorithm", "kind", "start", "goal", "floors", "reveal")
ONLY_WITH_WALLS = phrase("A question maze has boxes, not walls. Leave this out, or choose another lesson.")


class Rules(PuzzleRules):
    has_walls = False

    def conflicts(self, spec: Spec) -> Iterator[Problem]:
        topic, tables, own, secret = choices_of(spec)
        for name in OF_MAZES_WITH_WALLS:
            if getattr(spec, name) != getattr(Spec, name):
                yield Problem((name, "lesson"), ONLY_WITH_WALLS)
        message = phrase("Your own questions take the place of a topic. Leave one of the two out.")
        if own and (tables or topic != USUAL_TOPIC):
            yield Problem(("tables" if tables else "topic", "questions"), message)
        elif tables and topic not in TOPICS_WITH_TABLES:
            message = phrase("Tables go only with multiplication and division. Leave them out.")
            yield Problem(("tables", "topic"), message)
        if spec.size not in SIZES:
            yield Problem(
                ("size", "lesson"), phrase("A question maze has 3 to 5 boxes across, and 4 to 6 down.")
            )
        elif not holds_the_secret(spec.size, letters := len(secret_letters(secret))):
            message = phrase(
                "This size has room for %(most)s letters. Shorten the word, or choose size %(size)s.",
                most=SIZES[spec.size].most + 1,
                size=as_text(size_for(own, letters)),
            )
            yield Problem(("secret", "size"), message)

    def suited_size(self, spec: Spec) -> Size:
        choices = choices_of(spec)
        return ShrinkingSize(size_for(choices.own, len(secret_letters(choices.secret))))

    def smaller_sizes(self, spec: Spec) -> list[Size]:
        width, height = spec.size
        return [
            size for size in reversed(SIZES) if size != spec.size and size[0] <= width and size[1] <= height
        ]

    def unevenness(self, maze: Maze, first: Maze, taken: Sequence[Maze]) -> int:
        """No route comes twice, lest it be copied."""
        return any(maze.lesson_route == each.lesson_route for each in taken)
