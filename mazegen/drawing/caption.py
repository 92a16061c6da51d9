"""The words that go with a maze."""

from urllib.parse import quote

from mazegen.maze import Maze
from mazegen.names import CHOICE_NAMES
from mazegen.spec import Spec
from mazegen.words import phrase

SEPARATOR = " · "


def caption(spec: Spec, lang: str, *, level: str | None = None, seed_as_in_url: bool = False) -> str:
    """All that it takes to make the maze again. `level` stands in for the difficulty's name."""
    parts = [
        f"{spec.size[0]}×{spec.size[1]}",
        CHOICE_NAMES["shape"][spec.shape].text(lang),
        level or CHOICE_NAMES["difficulty"][spec.difficulty].text(lang),
        phrase("seed %(seed)s", seed=quote(spec.seed, safe="") if seed_as_in_url else spec.seed).text(lang),
    ]
    return SEPARATOR.join(parts)


def description(maze: Maze, lang: str) -> str:
    """For people who cannot see the drawing."""
    return phrase(
        "A maze to solve from the green dot to the red one: %(settings)s", settings=caption(maze.spec, lang)
    ).text(lang)
