"""A request's long work: a place, a share in the job, and an end once its client has gone."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic

from flask import Flask, current_app
from werkzeug.exceptions import ClientDisconnected

from app.hosting.settings import whole_setting
from app.http.client import departure_check
from app.http.jobs import Job, Jobs, Result
from app.http.places import Places
from mazegen.packs.pack import Tell

_LOOK_UP_SECONDS = 0.1


@dataclass(frozen=True)
class Work(Generic[Result]):
    job: Job[Result]
    has_gone: Callable[[], bool]

    def progress(self) -> Iterator[int]:
        """Each new number of steps done, until the job is."""
        told = None
        while not self.job.outcome.done():
            self.stop_if_gone()
            if self.job.done != told:
                yield (told := self.job.done)
            self.job.finishes_within(_LOOK_UP_SECONDS)

    def result(self) -> Result:
        while not self.job.finishes_within(_LOOK_UP_SECONDS):
            self.stop_if_gone()
        return self.job.outcome.result()

    def stop_if_gone(self) -> None:
        if self.has_gone():
            raise ClientDisconnected


def install(app: Flask) -> None:
    app.extensions["places"] = Places(whole_setting(app, "PACKS_AT_ONCE", default=2, least=1))
    app.extensions["jobs"] = Jobs()


def has_finished(key: Hashable) -> bool:
    jobs: Jobs = current_app.extensions["jobs"]
    return jobs.has_finished(key)


@contextmanager
def working(
    key: Hashable, make: Callable[[Tell], Result], *, place: Hashable, is_heavy: bool
) -> Iterator[Work[Result]]:
    """Requests with the same `key` share the job, and those with the same `place` a place."""
    places, jobs, has_gone = (
        current_app.extensions["places"],
        current_app.extensions["jobs"],
        departure_check(),
    )
    with places.place_for(place, is_heavy, has_gone), jobs.waiting_for(key, make) as job:
        yield Work(job, has_gone)
