"""The pages after the contents: puzzles, solutions, and those that only fill a sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegen.base.i18n import phrase
from mazegen.books import typography
from mazegen.books.figures import maze_in
from mazegen.books.options import BookOptions
from mazegen.books.typography import MIDDLE_OF_A_DIGIT, Area, lines, rule
from mazegen.drawing.ink import BLACK, GREY, WHITE, Dot, Label, Shape
from mazegen.drawing.look import Look
from mazegen.drawing.themes import settled_theme, theme_of
from mazegen.model.maze import Maze

_KEY_COLUMNS, _KEY_ROWS = 2, 2
KEYS_A_PAGE = _KEY_COLUMNS * _KEY_ROWS
SOLUTIONS = phrase("Solutions")
OWN_MAZE = phrase("Draw your own maze")
_DOTS_ACROSS = 14


class Puzzle(NamedTuple):
    number: int
    page: int
    maze: Maze


def puzzle_page(area: Area, options: BookOptions, puzzle: Puzzle, opens_a_chapter: bool) -> list[Shape]:
    (width, height, unit), level = area, puzzle.maze.spec.difficulty
    shapes: list[Shape] = []
    top, radius, star = 0.0, 4.6 * unit, 1.8 * unit
    if opens_a_chapter:
        shapes, top = _heading(area, typography.level_name(level, options.language), 10)
        shapes += typography.level_stars(level, (width, 5.6 * unit), 3.4 * unit, options.ink)
    else:
        shapes += typography.level_stars(level, (width, radius), star, options.ink)
    y, size = top + radius, area.size(5 if puzzle.number < 100 else 4)
    shapes.append(Dot("badge", (radius, y), radius, BLACK))
    shapes.append(
        Label("number", str(puzzle.number), (radius, y + MIDDLE_OF_A_DIGIT * size), size, fill=WHITE)
    )
    choice = settled_theme(options.theme, options.seed, puzzle.number)
    if theme := theme_of(choice, options.pictures, options.seed):
        left = 2 * radius + 3 * unit
        room = width - left - typography.level_stars_width(star) - unit
        block = area.fitted(theme.sentence.text(options.language), 4.2, room)
        shapes += lines("instruction", block, (left, y - block.height / 2), "start")
    look = Look(outline="smooth", ink=options.ink, theme=choice, pictures=options.pictures)
    return shapes + maze_in((0, top + 2 * radius, width, height), puzzle.maze, look)


def solutions_page(
    area: Area, options: BookOptions, puzzles: Sequence[Puzzle], is_first: bool
) -> list[Shape]:
    lang, gap, size = options.language, 4 * area.unit, area.size(3.3)
    shapes, top = _heading(area, SOLUTIONS.text(lang), 10 if is_first else 5)
    width = (area.width + gap) / _KEY_COLUMNS - gap
    height = (area.height - top + gap) / _KEY_ROWS - gap
    look = Look(solution=True, outline="smooth", ink=options.ink)
    for index, puzzle in enumerate(puzzles):
        row, column = divmod(index, _KEY_COLUMNS)
        x, y = column * (width + gap), top + row * (height + gap)
        name = phrase("Maze %(number)s · page %(page)s", number=puzzle.number, page=puzzle.page).text(lang)
        shapes.append(Label("key-name", name, (x + width / 2, y + size), size))
        shapes += maze_in((x, y + 1.4 * size, x + width, y + height), puzzle.maze, look, drop=0.15)
    return shapes


def own_maze_page(area: Area, options: BookOptions) -> list[Shape]:
    shapes, top = _heading(area, OWN_MAZE.text(options.language), 7)
    step = area.width / _DOTS_ACROSS
    return shapes + [
        Dot("grid-dot", ((column + 0.5) * step, top + (row + 0.5) * step), 0.4 * area.unit, GREY)
        for row in range(int((area.height - top) / step))
        for column in range(_DOTS_ACROSS)
    ]


def _heading(area: Area, text: str, on_a5: float) -> tuple[list[Shape], float]:
    """Its shapes, and the height that it takes."""
    block = area.fitted(text, on_a5, face="title")
    y = block.height + 0.5 * area.unit
    line = rule((0, y), (area.width, y), 0.6 * area.unit)
    return [*lines("heading", block, (0, 0), "start"), line], y + 3 * area.unit
