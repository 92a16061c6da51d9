"""A request's long work: a place, a share in the job, and an end once its client has gone."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Generic

from flask import Flask, current_app, g, request
from werkzeug.exceptions import ClientDisconnected

from app.hosting.settings import whole_setting
from app.http.capacity import Capacity
from app.http.client import departure_check
from app.http.jobs import Job, Jobs, Result
from mazegen.base.progress import OnProgress

_LOOK_UP_SECONDS = 0.1
_SECONDS_WITHOUT_A_PLACE = 1


@dataclass(frozen=True)
class Waiting(Generic[Result]):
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


class _OwnWork:
    """What a request does in its own thread, such as fitting a lesson. Its cost is known only by doing it."""

    def __init__(self) -> None:
        self.began, self.has_gone = time.thread_time(), departure_check()
        self.place, self.has_place = ExitStack(), False


def check_in(*, is_slow: bool = False) -> None:
    """Call this between steps. The work ends if its client has gone, and after a second it needs a place.

    A step that `is_slow` needs one before it starts.
    """
    own = _own_work()
    if own.has_gone():
        raise ClientDisconnected
    if not own.has_place and (is_slow or time.thread_time() - own.began > _SECONDS_WITHOUT_A_PLACE):
        capacity: Capacity = current_app.extensions["capacity"]
        own.place.enter_context(capacity.place_for(request.full_path, False, own.has_gone))
        own.has_place = True


def install(app: Flask) -> None:
    app.extensions["capacity"] = Capacity(whole_setting(app, "PACKS_AT_ONCE", default=2, least=1))
    app.extensions["jobs"] = Jobs()
    app.teardown_request(lambda _: g.own_work.place.close() if "own_work" in g else None)


def has_finished(key: Hashable) -> bool:
    jobs: Jobs = current_app.extensions["jobs"]
    return jobs.has_finished(key)


@contextmanager
def working(
    key: Hashable,
    make: Callable[[OnProgress], Result],
    *,
    place: Hashable,
    is_heavy: bool,
    is_kept: bool = True,
) -> Iterator[Waiting[Result]]:
    """Requests with the same `key` share the job, and those with the same `place` a place."""
    capacity, jobs, own = current_app.extensions["capacity"], current_app.extensions["jobs"], _own_work()
    own.place.close()
    with capacity.place_for(place, is_heavy, own.has_gone), jobs.waiting_for(key, make, is_kept) as job:
        own.has_place = True
        try:
            yield Waiting(job, own.has_gone)
        finally:
            own.has_place = False


def _own_work() -> _OwnWork:
    own: _OwnWork = g.get("own_work") or g.setdefault("own_work", _OwnWork())
    return own
