"""How many packs and books a worker makes at once. None queues, so threads stay free for the plain page."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from werkzeug.exceptions import ServiceUnavailable

_RETRY_SECONDS = 3
# Two thirds of a worker's threads.
_MOST_VISITORS = 32
# Some packs are far more work than they weigh.
_HEAVY_AFTER_SECONDS = 5


@dataclass(eq=False)
class _Visitor:
    pack: Hashable
    weighs_much: bool
    has_gone: Callable[[], bool]
    since: float = field(default_factory=time.monotonic)

    @property
    def is_heavy(self) -> bool:
        return self.weighs_much or time.monotonic() - self.since > _HEAVY_AFTER_SECONDS


class Places:
    """Requests for one pack share a place. If heavy packs have them all, a light one still gets one."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._visitors: set[_Visitor] = set()
        self._lock = threading.Lock()

    @contextmanager
    def place_for(self, pack: Hashable, is_heavy: bool, has_gone: Callable[[], bool]) -> Iterator[None]:
        visitor = _Visitor(pack, is_heavy, has_gone)
        with self._lock:
            if not self._has_room_for(visitor):
                raise ServiceUnavailable(retry_after=_RETRY_SECONDS)
            self._visitors.add(visitor)
        try:
            yield
        finally:
            with self._lock:
                self._visitors.remove(visitor)

    def _has_room_for(self, visitor: _Visitor) -> bool:
        present = [each for each in self._visitors if not each.has_gone()]
        packs = {each.pack for each in present}
        takes_the_last = not visitor.is_heavy and all(each.is_heavy for each in present)
        return len(present) < _MOST_VISITORS and (
            visitor.pack in packs or len(packs) < self._count or takes_the_last
        )
