"""Getting a request its pack's mazes."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from flask import request

from app.http import limits
from app.http.work import Work, has_finished, working
from mazegen.packs.booklet import Booklet
from mazegen.packs.choice import read_choice, remake_pack
from mazegen.packs.pack import Pack, make_pack


@dataclass(frozen=True)
class Making(Work[Pack]):
    trial: Booklet

    def booklet(self) -> Booklet:
        return replace(self.trial, pack=self.result(), before_each_sheet=self.stop_if_gone)


@contextmanager
def making(trial: Booklet, is_preview: bool) -> Iterator[Making]:
    spec, count, order = pack = trial.pack.spec, trial.options.count, trial.options.order
    key: Hashable = pack
    make = partial(make_pack, spec, count, order)
    # Another worker may have chosen them. Anyone can post a choice, so it is never shared as the pack itself.
    chosen = request.form.get("chosen", "")
    if not has_finished(pack) and (sheets := read_choice(chosen, spec, count, order)):
        key, make = (pack, chosen), partial(remake_pack, spec, order, sheets)
    is_heavy = limits.is_heavy(spec, trial.options) and not (is_preview and has_finished(key))
    with working(key, make, place=pack, is_heavy=is_heavy) as work:
        yield Making(work.job, work.has_gone, trial)
