"""Which mazes were chosen for a pack, as text. Making those again is far less work than choosing them."""

import hashlib
import re
from dataclasses import replace
from functools import cache

from mazegen.base.options import query_string
from mazegen.base.progress import OnProgress
from mazegen.model.spec import LEVELS, Spec
from mazegen.packs.candidate import Candidate, at_level
from mazegen.packs.options import sheets_a_maze
from mazegen.packs.pack import Entry, Pack
from mazegen.packs.roster import Roster

_SHEET = re.compile(rf"(\d{{7}})\.(\d{{1,4}})x(\d{{1,4}})\.({'|'.join(LEVELS)})\.(\d{{1,9}})", re.ASCII)


def choice_text(pack: Pack) -> str:
    """Mazes that are made of names have none."""
    if pack.roster.first_names:
        return ""
    sheets = [
        "{}.{}x{}.{}.{}".format(each.maze.seed, *each.maze.spec.size, each.maze.spec.difficulty, each.work)
        for each in pack.entries
    ]
    return ",".join([_stamp(pack.spec, pack.count, pack.order, pack.roster), *sheets])


def read_choice(
    text: str, spec: Spec, count: int, order: str, roster: Roster
) -> list[tuple[Spec, int]] | None:
    """Each sheet's options and work. None unless `text` is a whole choice for just this pack."""
    stamp, *parts = text.split(",")
    is_whole = len(parts) == count * sheets_a_maze(order) * roster.each
    if roster.first_names or stamp != _stamp(spec, count, order, roster) or not is_whole:
        return None
    sheets = []
    for part in parts:
        if not (found := _SHEET.fullmatch(part)):
            return None
        size = int(found[2]), int(found[3])
        if not all(2 <= side <= most for side, most in zip(size, spec.size, strict=True)):
            return None
        sheet = replace(at_level(spec, found[4]), seed=found[1], size=size)
        if sheet.is_designed_by_level and (order == "tiers" or not spec.is_designed):
            return None
        sheets.append((sheet, int(found[5])))
    return sheets


def remake_pack(
    spec: Spec,
    count: int,
    order: str,
    roster: Roster,
    sheets: list[tuple[Spec, int]],
    on_progress: OnProgress,
) -> Pack:
    entries, made = [], cache(Candidate)
    for index, (sheet, work) in enumerate(sheets):
        on_progress(done := index // sheets_a_maze(order))
        (day, number), one = divmod(done, count), made(sheet)
        entries.append(Entry(number + 1, one.maze, one.steps, one.turns, work, day + 1))
    return Pack(spec, order, tuple(entries), roster)


def _stamp(spec: Spec, count: int, order: str, roster: Roster) -> str:
    return hashlib.sha256(f"{query_string(spec.query())} {count} {order} {roster}".encode()).hexdigest()[:16]
