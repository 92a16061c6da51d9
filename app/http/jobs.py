"""Long work, such as a pack or a book, done once for all who ask and only while someone waits."""

import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from mazegen.base.progress import OnProgress

Result = TypeVar("Result")

# A preview and its download need the same mazes. Those that are made of pupils' names are not kept.
_FINISHED_KEPT = 4
# A teacher who changes a field hangs up and asks again, so a job that nobody waits for first rests.
_REST_SECONDS = 10


class _Abandoned(Exception):
    pass


class Job(Generic[Result]):
    def __init__(self) -> None:
        self.done = 0
        """How many mazes or pages are ready."""
        self.waiting = 0
        self.outcome: Future[Result] = Future()

    def finishes_within(self, seconds: float) -> bool:
        return not wait([self.outcome], seconds).not_done


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._changed = threading.Condition()

    def has_finished(self, key: Hashable) -> bool:
        return bool((job := self._jobs.get(key)) and job.outcome.done())

    @contextmanager
    def waiting_for(
        self, key: Hashable, make: Callable[[OnProgress], Result], is_kept: bool = True
    ) -> Iterator[Job[Result]]:
        with self._changed:
            if not (job := self._jobs.pop(key, None)):
                job = Job()
                threading.Thread(target=self._run, args=(key, job, make, is_kept), daemon=True).start()
            self._jobs[key] = job  # The last is the most recently used.
            job.waiting += 1
            self._changed.notify_all()
        try:
            yield job
        finally:
            with self._changed:
                job.waiting -= 1

    def _run(
        self, key: Hashable, job: Job[Result], make: Callable[[OnProgress], Result], is_kept: bool
    ) -> None:
        def on_progress(done: int) -> None:
            job.done = done
            with self._changed:
                if not self._changed.wait_for(lambda: job.waiting, _REST_SECONDS):
                    del self._jobs[key]
                    raise _Abandoned

        try:
            job.outcome.set_result(make(on_progress))
        except _Abandoned:
            return
        except Exception as error:
            with self._changed:
                del self._jobs[key]
            job.outcome.set_exception(error)
        with self._changed:
            if not is_kept:
                self._jobs.pop(key, None)
            for old in [each for each in self._jobs if self.has_finished(each)][:-_FINISHED_KEPT]:
                del self._jobs[old]
