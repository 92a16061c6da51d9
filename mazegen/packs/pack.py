"""Choosing a pack's mazes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from mazegen.base.errors import Problem, refuse_any
from mazegen.base.i18n import phrase
from mazegen.base.parsers import Size
from mazegen.base.progress import OnProgress
from mazegen.model.maze import Maze
from mazegen.model.rules import conflicts, difficulty_matters
from mazegen.model.spec import Spec
from mazegen.packs import even, rising, route_first, tiers
from mazegen.packs.candidate import Candidate, identity, sheet_seeds
from mazegen.packs.options import PackOptions
from mazegen.packs.roster import ALL_ALIKE, Roster
from mazegen.packs.rounds import even_rounds

EVEN_ORDERS = ("even", "same")
_RUNS = {"rising": rising.RUNS, "tiers": tiers.RUNS}


class Entry(NamedTuple):
    """One sheet. `number` counts mazes from 1, so a maze's three tiers share theirs."""

    number: int
    maze: Maze
    steps: int
    turns: int
    work: int
    round: int = 1


@dataclass(frozen=True)
class Pack:
    spec: Spec
    order: str
    entries: tuple[Entry, ...]
    """They go day by day, and by number within a day."""
    roster: Roster = ALL_ALIKE

    @property
    def count(self) -> int:
        return self.entries[-1].number

    @property
    def largest(self) -> Entry:
        """The pages are laid out for this one. It is the last, unless names give the mazes their sizes."""
        if not self.roster.first_names:
            return self.entries[-1]
        return max(self.entries, key=lambda each: widest_first(each.maze.spec))

    @property
    def repeats(self) -> int:
        """How many mazes are an earlier one again, as tiny sizes can force."""
        hardest = {
            (each.round, each.maze.spec.difficulty if self.order == "same" else each.number): (
                identity(each.maze),
                each.maze.answers,
            )
            for each in self.entries
        }
        return len(hardest) - len(set(hardest.values()))


def widest_first(spec: Spec) -> tuple[bool, Size]:
    """A name counts before any ordinary maze, so that the paper is turned for it."""
    return bool(spec.mask or spec.reveal), spec.size


def make_pack(
    spec: Spec,
    count: int,
    order: str,
    on_progress: OnProgress = lambda done: None,
    roster: Roster = ALL_ALIKE,
) -> Pack:
    """`spec` holds the pack's seed; each sheet gets a seed of its own."""
    refuse_any(*pack_conflicts(spec, order))
    done = 0

    def note(chosen: int) -> None:
        nonlocal done
        on_progress(done := max(done, chosen))

    def seeds(label: str) -> Iterator[str]:
        for seed in sheet_seeds(spec, label):
            on_progress(done)
            yield seed

    choices: Iterator[list[Candidate]]
    if order in EVEN_ORDERS:
        choices = ([each] for each in even_rounds(spec, seeds, count, roster, order == "same"))
    elif spec.lays_route_first:
        choices = route_first.mazes(spec, seeds(f"planned {order}"), count, order, note)
    elif order == "rising":
        choices = ([each] for each in rising.rising_mazes(spec, seeds("rising"), count, note))
    else:
        choices = tiers.tiered_mazes(spec, seeds("tiers"))
    runs = route_first.RUNS if spec.lays_route_first else _RUNS.get(order, even.RUNS)
    entries = []
    for index, sheets in enumerate(islice(choices, count * roster.each)):
        day, number = (1 + each for each in divmod(index, count))
        entries += [Entry(number, each.maze, each.steps, each.turns, each.work(runs), day) for each in sheets]
        note(index + 1)
    return Pack(spec, order, tuple(entries), roster)


def pupil_conflicts(spec: Spec, options: PackOptions, roster: Roster) -> Iterator[Problem]:
    for name in ("pupil_levels", "each", "own_name"):
        if options.order not in EVEN_ORDERS and getattr(options, name) != getattr(PackOptions, name):
            message = phrase("This goes only with mazes that are equally hard, or the same for all.")
            yield Problem((name, "order"), message)
    if options.own_name != "none":
        if not any(roster.first_names):
            yield Problem(
                ("names", "own_name"), phrase("Give the class list: the mazes are made of its names.")
            )
        if options.qr:
            message = phrase("A QR code would put the pupil’s name in a link. Leave one of the two out.")
            yield Problem(("qr", "own_name"), message)
        if options.order == "same":
            yield Problem(
                ("own_name", "order"), phrase("Each name is another maze. Leave one of the two out.")
            )
        if spec.has_lesson:
            yield Problem(
                ("own_name", "lesson"),
                phrase("A name takes the place of a lesson. Leave one of the two out."),
            )
    if not any(conflicts(spec)):
        yield from roster.conflicts(spec, options.count)


def pack_conflicts(spec: Spec, order: str) -> Iterator[Problem]:
    if spec.scene:
        message = phrase("A hand-dug maze is one maze, so it makes no pack. Print copies of it.")
        yield Problem(("scene",), message)
    elif not spec.repair:
        yield Problem(("repair",), phrase("Every maze in a pack needs a route, so it must be repaired."))
    elif spec.puzzle and order not in EVEN_ORDERS:
        message, option = spec.rules.only_even_packs
        yield Problem(("order", option), message)
    elif order == "tiers" and spec.is_designed_by_level:
        message = phrase("The three levels are easy, medium and hard. Choose one of those, or another order.")
        yield Problem(("order", "difficulty"), message)
    elif order == "tiers" and not difficulty_matters(spec):
        at_fault = (
            "kind" if spec.kind != "standard" else "blocks" if spec.algorithm == "scatter" else "segments"
        )
        message = phrase(
            "Difficulty has no effect on these mazes, so they have no levels. Choose another order."
        )
        yield Problem(("order", at_fault), message)
