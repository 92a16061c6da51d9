"""How much work one request may ask for. docs/deploying.md gives the formula; it may only be loosened."""

from collections.abc import Iterable
from math import isqrt

from app.http.reading import SMALLEST_SIDE
from mazegen.base.errors import refusal
from mazegen.base.i18n import counted, phrase, sentences
from mazegen.base.options import as_text
from mazegen.base.parsers import Size
from mazegen.drawing.look import Look
from mazegen.model.rules import cost, weighed_cells
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions, sheets_a_maze
from mazegen.packs.roster import Roster

WORK_LIMIT = 250_000
# Finding what is typical costs about as much as this many sheets.
_PACK_OVERHEAD = 5
_HEAVY = WORK_LIMIT // 6
# One maze whose route is laid first is held to less than a pack of them.
_ROUTE_FIRST_ALONE = 12
_ROUTE_FIRST_HEAVY = 2
_WINDING = 6
# In cells.
_SLOW, _SLOW_LESSON, _SLOW_WINDING = 10_000, 1000, 1000


def is_within_the_limit(spec: Spec, extra_weight: int) -> bool:
    return _work_alone(spec, extra_weight) <= WORK_LIMIT


def check_maze(spec: Spec, extra_weight: int = 0) -> None:
    if not is_within_the_limit(spec, extra_weight):
        size = as_text(_size_within_the_limit(spec, _work_alone(spec, extra_weight)))
        raise refusal(
            phrase("That is too much work at once. The size may be at most %(size)s.", size=size), "size"
        )


def most_in_a_pack(spec: Spec, look: Look, options: PackOptions) -> int:
    work, overhead = _work_in_a_pack(spec, look, options)
    return WORK_LIMIT // work - overhead if is_within_the_limit(spec, 0) else 0


def check_pack(spec: Spec, look: Look, options: PackOptions, pupils: int) -> None:
    work, overhead = _work_in_a_pack(spec, look, options)
    most = most_in_a_pack(spec, look, options)
    if options.count <= most:
        return
    if most < 1:
        said = [phrase("These mazes are too much work for a pack. Choose a smaller size.")]
    else:
        said = [
            counted(
                "That is too much work at once. With these settings a pack holds at most %(count)s maze.",
                "That is too much work at once. With these settings a pack holds at most %(count)s mazes.",
                most,
            )
        ]
    for count in sorted({options.count, min(pupils, options.count)}):
        asked = max(work * (count + overhead), _work_alone(spec, 0))
        if count > max(most, 0) and (size := _size_within_the_limit(spec, asked)):
            said.append(phrase("A pack of %(count)s fits at size %(size)s.", count=count, size=as_text(size)))
    raise refusal(sentences(*said), "size" if most < max(pupils, 1) else "count")


def is_slow(spec: Spec) -> bool:
    """Tell whether making one maze may take a second."""
    return spec.lays_route_first and weighed_cells(spec) >= (_SLOW_LESSON if spec.has_lesson else _SLOW)


def is_slow_to_draw(spec: Spec, look: Look) -> bool:
    return look.style == "winding" and weighed_cells(spec) >= _SLOW_WINDING


def check_pupils(spec: Spec, options: PackOptions, roster: Roster) -> None:
    """Levels and names add to the work that `check_pack` weighs."""
    if (roster.levels or roster.first_names) and _work_for_pupils(spec, options, roster) > WORK_LIMIT:
        message = phrase(
            "That is too much work at once. Choose fewer sheets for each pupil, or split the class."
        )
        raise refusal(message, "each", "own_name" if roster.first_names else "pupil_levels")


def _work_for_pupils(spec: Spec, options: PackOptions, roster: Roster) -> int:
    """Each further level has a first day's series of its own."""
    cells = sum(weighed_cells(roster.spec_of(spec, number)) for number in range(1, options.count + 1))
    return cells * options.sheets_a_maze + weighed_cells(spec) * options.count * (
        len({*roster.levels} or "1") - 1
    )


def is_heavy(spec: Spec, options: PackOptions, roster: Roster) -> bool:
    if spec.lays_route_first:
        return _work_for_pupils(spec, options, roster) * _ROUTE_FIRST_HEAVY > _HEAVY
    return cost(spec) * (options.count + _PACK_OVERHEAD) * options.sheets_a_maze > _HEAVY


def is_heavy_book(specs: Iterable[Spec]) -> bool:
    """As a pack of those mazes. No book is over the limit."""
    return sum(map(weighed_cells, specs)) * _ROUTE_FIRST_HEAVY > _HEAVY


def _work_alone(spec: Spec, extra_weight: int) -> int:
    return weighed_cells(spec) * _ROUTE_FIRST_ALONE if spec.lays_route_first else cost(spec, extra_weight)


def _work_in_a_pack(spec: Spec, look: Look, options: PackOptions) -> tuple[int, int]:
    """The work of one maze, and how many times that goes into the pack besides its mazes."""
    is_winding = look.style == "winding"
    if spec.lays_route_first:
        return weighed_cells(spec) * options.sheets_a_maze * (1 + _WINDING * is_winding), 0
    weight = _WINDING if is_winding else look.style != "lines"
    return cost(spec, weight * sheets_a_maze(options.order)) * options.each, _PACK_OVERHEAD


def _size_within_the_limit(spec: Spec, work: int) -> Size | None:
    """In the same proportions, as far as the smallest side allows."""
    cells = spec.size[0] * spec.size[1] * WORK_LIMIT // work
    width, height = (
        min(max(isqrt(side * side * WORK_LIMIT // work), SMALLEST_SIDE), cells // SMALLEST_SIDE)
        for side in spec.size
    )
    return (width, height) if min(width, height) >= SMALLEST_SIDE else None
