"""Each pupil's maze for each day. It depends on no other pupil's level or name."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from mazegen.model.maze import Maze
from mazegen.model.spec import Spec
from mazegen.packs import even
from mazegen.packs.candidate import Candidate
from mazegen.packs.roster import Roster
from mazegen.packs.route_first import EvenMazes, new_maze

Seeds = Callable[[str], Iterator[str]]
"""It gives the stream of seeds that has this label."""


def even_rounds(spec: Spec, seeds: Seeds, count: int, roster: Roster, is_shared: bool) -> Iterator[Candidate]:
    """Give the sheets day by day, and by number. If `is_shared`, all get the first pupil's."""
    earlier: dict[tuple[Spec, int], list[Maze]] = defaultdict(list)

    @cache
    def chooser(level: Spec) -> EvenMazes:
        return EvenMazes(level, seeds("planned even"))

    @cache
    def series(level: Spec, day: int) -> tuple[Iterator[Candidate], list[Candidate]]:
        if level.lays_route_first:
            return chooser(level).series(), []
        return even.even_mazes(level, seeds("pack" if day == 1 else f"pack day {day}")), []

    @cache
    def sheet(own: Spec, is_a_name: bool, number: int, day: int) -> Candidate:
        own_seeds, hers = seeds(f"pupil {number} day {day}"), earlier[own, number]
        if is_a_name:
            found = new_maze(own, own_seeds, hers)
        elif day > 1 and own.lays_route_first:
            found = chooser(own).another(own_seeds, hers)
        else:
            # She gets the sheet that she would have in a pack wholly at her level.
            stream, made = series(own, day)
            while len(made) < number:
                made.append(next(stream))
            found = made[number - 1]
        hers.append(found.maze)
        return found

    names = [roster.name_spec(spec, number) for number in range(1, count + 1)]
    for day in range(1, roster.each + 1):
        for number, name in enumerate(names, 1):
            yield sheet(
                name or roster.ordinary_spec(spec, number), bool(name), 1 if is_shared else number, day
            )
