"""Mending a finished maze that shows one of the later rude words, in a letter of that word alone."""

from collections import Counter
from collections.abc import Iterator

from mazegen.base.rng import Rng
from mazegen.grids.grid import Grid
from mazegen.making.designed.graph import neighbours_in
from mazegen.puzzles.lessons.making.rude_word_check import RudeWordCheck
from mazegen.puzzles.lessons.making.walls import Walls
from mazegen.puzzles.lessons.subjects.lesson import Lesson
from mazegen.puzzles.lessons.subjects.spell import Spell, SpellWithSpareLetters
from mazegen.puzzles.rude_words import LATER_RUDE_WORDS, RUDE_WORDS

Labels = dict[int, str]


def repaired(
    grid: Grid, walls: Walls, labels: tuple[str, ...], lesson: Lesson, minds_corners: bool, rng: Rng
) -> tuple[str, ...]:
    """Every change ends a rude word and begins none. A word that no change can end stays."""

    def shown(written: Labels, words: tuple[str, ...]) -> set[tuple[int, ...]]:
        check = RudeWordCheck(grid, walls.open_to, written, (), written.values(), words, minds_corners)
        hers = [cell for cell in walls.route if cell in written] if lesson.is_ordered else []
        return check.shown(but_along=hers)

    written = {cell: label for cell, label in enumerate(labels) if label}
    for cells in sorted(shown(written, LATER_RUDE_WORDS)):
        if cells in (before := shown(written, RUDE_WORDS + LATER_RUDE_WORDS)):
            changed = _changes(grid, walls, written, cells, lesson, rng)
            mended = (
                each for each in changed if shown(each, RUDE_WORDS + LATER_RUDE_WORDS) <= before - {cells}
            )
            written = next(mended, written)
    return tuple(written.get(cell, "") for cell in range(len(grid)))


def _changes(
    grid: Grid, walls: Walls, written: Labels, cells: tuple[int, ...], lesson: Lesson, rng: Rng
) -> Iterator[Labels]:
    """Those that leave the route the only right way, the least noticeable first."""
    route, near, times = walls.route, neighbours_in(grid), Counter(written.values())
    answers = [written[cell] for cell in route if cell in written]
    teacher = SpellWithSpareLetters(lesson.words) if isinstance(lesson, Spell) else lesson
    on_route = [cell for cell in cells if cell in route]

    def wrong_after(index: int) -> list[str]:
        turn = min(sum(cell in written for cell in route[: index + 1]), len(answers) - 1)
        return teacher.near_misses(answers, turn, 0, rng)

    def relabelled(cell: int, allowed: list[str]) -> Iterator[Labels]:
        beside = {written.get(other) for other in near[cell]}
        ranked = sorted(
            rng.shuffled(dict.fromkeys(allowed)), key=lambda each: (not times[each], each in beside)
        )
        return (written | {cell: label} for label in ranked if label != written[cell])

    for cell in sorted({*cells} - {*on_route}, key=lambda each: (each in walls.mouths.values(), each)):
        forks = [wrong_after(index) for index, mouth in walls.mouths.items() if mouth == cell]
        stock = wrong_after(0) + wrong_after(len(route))
        yield from relabelled(cell, [label for label in stock if all(label in wrong for wrong in forks)])
    for cell in on_route:
        if not lesson.is_ordered:
            yield from relabelled(cell, answers)
        # A letter of her words can only move, to a blank cell of the route. The one after a fork must stay.
        elif (index := route.index(cell)) - 1 not in walls.forks:
            others = {other: label for other, label in written.items() if other != cell}
            blanks = (route[at] for at in (index - 1, index + 1) if 0 < at < len(route) - 1)
            yield from (others | {blank: written[cell]} for blank in blanks if blank not in written)
