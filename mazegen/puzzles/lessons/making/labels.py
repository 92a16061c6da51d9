"""The right answers along the route, and wrong ones that look like them everywhere else."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import cycle, islice

from mazegen.base.rng import Rng
from mazegen.grids.grid import Grid
from mazegen.making.designed.graph import steps_from
from mazegen.making.designed.route import Near
from mazegen.puzzles.lessons.making.rude_word_check import RudeWordCheck
from mazegen.puzzles.lessons.making.walls import RouteAim, Walls
from mazegen.puzzles.lessons.subjects.lesson import Lesson
from mazegen.puzzles.lessons.subjects.spell import SpellWithSpareLetters
from mazegen.puzzles.rude_words import RUDE_WORDS

_BEST = 2


def write_labels(
    grid: Grid, near: Near, walls: Walls, lesson: Lesson, aim: RouteAim, closeness: int, rng: Rng
) -> tuple[str, ...] | None:
    """None if they cannot be placed without a doubt or a rude word."""
    count, route = aim.labels, walls.route
    answers = lesson.answers(count, rng)
    indexes = _spread(range(1, len(route) - 1), [fork + 1 for fork in walls.forks], count, rng)
    # The turn of the answer that is due after each cell of the route.
    due = {cell: bisect_right(indexes, index) for index, cell in enumerate(route)}
    asked: dict[int, list[int]] = {}
    for index, mouth in walls.mouths.items():
        asked.setdefault(mouth, []).append(min(due[route[index]], count - 1))
    turns = _turns_off_the_route(near, due, count)
    wanted = max(len(turns) * count // (len(route) - 2), len(asked))
    cells = [*asked, *_scattered(near, [cell for cell in turns if cell not in asked], asked, wanted, rng)]

    misses = cache(lambda turn: lesson.near_misses(answers, turn, closeness, rng))
    stock = _stock(lesson, answers, len(cells), misses, rng)
    labels = dict(zip((route[index] for index in indexes), answers, strict=True))
    spare = lesson.spare_letters() if isinstance(lesson, SpellWithSpareLetters) else []
    rude_words = RudeWordCheck(
        grid,
        walls.open_to,
        labels,
        cells,
        [*answers, *stock, *spare],
        RUDE_WORDS,
        minds_corners=not aim.is_cramped,
    )
    if rude_words.route_is_rude(lesson.is_ordered):
        return None
    for cell in cells:
        first, *others = asked.get(cell) or [turns[cell]]
        if lesson.is_ordered:
            wrong_at_all = set(misses(first)).intersection(*map(misses, others))
            allowed = [label for label in misses(first) if label in wrong_at_all]
        else:
            twins = [label for label in misses(first) if label in stock]
            allowed = list(dict.fromkeys([*twins, *rng.shuffled(stock)]))
        # Even behind a wall, the answer that is due next door would catch the eye.
        avoided = {labels.get(other) for other in near[cell]}
        avoided |= {answers[due[other]] for other in near[cell] if due.get(other, count) < count}
        # A fork in a sequence gets one of its best wrong answers, even if the stock has none left.
        best = allowed[:_BEST] if cell in asked and lesson.is_ordered else []
        surplus = {label: max((label not in best) - stock[label], 0) for label in allowed}
        ranked = sorted(allowed, key=lambda each: (each not in best, surplus[each], each in avoided))
        if (label := next((each for each in ranked if rude_words.allows(cell, each)), None)) is None:
            return None
        labels[cell] = label
        stock[label] -= 1
    return tuple(labels.get(cell, "") for cell in range(len(grid)))


def _spread(indexes: range, needed: list[int], count: int, rng: Rng) -> list[int]:
    """`count` of them, in order: those needed, and then always one from the longest gap."""
    chosen, left = set(needed), rng.shuffled(index for index in indexes if index not in needed)
    apart = {index: min(abs(index - other) for other in needed) for index in left}
    while len(chosen) < count:
        chosen.add(new := max(apart, key=apart.__getitem__))
        apart = {index: min(far, abs(index - new)) for index, far in apart.items() if index != new}
    return sorted(chosen)


def _turns_off_the_route(near: Near, due: dict[int, int], count: int) -> dict[int, int]:
    """Each cell takes after the nearest stretch of the route, so no label stands out where it is."""
    turns = {cell: min(turn, count - 1) for cell, turn in due.items()}
    for cell in steps_from(near, due):
        if cell not in turns:
            turns[cell] = next(turns[other] for other in near[cell] if other in turns)
    return {cell: turn for cell, turn in turns.items() if cell not in due}


def _scattered(near: Near, free: list[int], taken: Collection[int], total: int, rng: Rng) -> list[int]:
    """Enough of `free` to make up the total; first those with no label beside them."""
    chosen, free = dict.fromkeys(taken), rng.shuffled(free)
    for most_beside in range(max(map(len, near)) + 1):
        for cell in free:
            if len(chosen) < total and sum(other in chosen for other in near[cell]) <= most_beside:
                chosen[cell] = None
    return list(chosen)[len(taken) :]


def _stock(
    lesson: Lesson, answers: Sequence[str], needed: int, misses: Callable[[int], list[str]], rng: Rng
) -> Counter[str]:
    """How often each wrong label should stand, so that none is rarer or commoner than a right one."""
    if lesson.is_ordered:
        return Counter(islice(cycle(rng.shuffled(answers)), needed))
    kinds, twins = -(-needed * len(set(answers)) // len(answers)), dict[str, None]()
    turns = rng.shuffled({answer: turn for turn, answer in enumerate(answers)}.values())
    for turn in islice(cycle(turns), kinds + len(turns)):
        if len(twins) < kinds:
            twins.update(dict.fromkeys(islice((each for each in misses(turn) if each not in twins), 1)))
    return Counter(islice(cycle(twins), needed))
