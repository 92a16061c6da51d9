"""Getting a request its mazes: a place, a share in the job, and an end once its client has gone."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from flask import Flask, current_app, request
from werkzeug.exceptions import ClientDisconnected

from app.hosting.settings import whole_setting
from app.http import limits
from app.http.client import departure_check
from app.http.places import Places
from app.pages.packs.jobs import Job, Jobs
from mazegen.packs.booklet import Booklet
from mazegen.packs.choice import read_choice, remake_pack
from mazegen.packs.pack import make_pack

_LOOK_UP_SECONDS = 0.1


@dataclass(frozen=True)
class Making:
    trial: Booklet
    job: Job
    has_gone: Callable[[], bool]

    def progress(self) -> Iterator[int]:
        """Each new number of mazes chosen, until they all are."""
        told = None
        while not self.job.outcome.done():
            self._stop_if_gone()
            if self.job.done != told:
                yield (told := self.job.done)
            self.job.finishes_within(_LOOK_UP_SECONDS)

    def booklet(self) -> Booklet:
        while not self.job.finishes_within(_LOOK_UP_SECONDS):
            self._stop_if_gone()
        return replace(self.trial, pack=self.job.outcome.result(), before_each_sheet=self._stop_if_gone)

    def _stop_if_gone(self) -> None:
        if self.has_gone():
            raise ClientDisconnected


def install(app: Flask) -> None:
    app.extensions["packs"] = Places(whole_setting(app, "PACKS_AT_ONCE", default=2, least=1)), Jobs()


@contextmanager
def making(trial: Booklet, is_preview: bool) -> Iterator[Making]:
    places, jobs = current_app.extensions["packs"]
    spec, count, order = pack = trial.pack.spec, trial.options.count, trial.options.order
    key: Hashable = pack
    make = partial(make_pack, spec, count, order)
    # Another worker may have chosen them. Anyone can post a choice, so it is never shared as the pack itself.
    chosen = request.form.get("chosen", "")
    if not jobs.has_finished(pack) and (sheets := read_choice(chosen, spec, count, order)):
        key, make = (pack, chosen), partial(remake_pack, spec, order, sheets)
    is_heavy = limits.is_heavy(spec, trial.options) and not (is_preview and jobs.has_finished(key))
    has_gone = departure_check()
    with places.place_for(pack, is_heavy, has_gone), jobs.waiting_for(key, make) as job:
        yield Making(trial, job, has_gone)
