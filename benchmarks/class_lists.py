"""The longest class list that is allowed must not hold a thread for long, whatever it holds."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from benchmarks.measuring import Result, seconds
from mazegen.base.errors import MazeError
from mazegen.class_lists import LONGEST_LIST, read_class_list

_AWKWARD = ("a", "1", '"', '","\n', "<a@", " (", "Ab\t", "a  ", "\u0301\u0323")


def _read(piece: str, _seed: int) -> None:
    with suppress(MazeError):
        read_class_list((piece * LONGEST_LIST)[: LONGEST_LIST // 2] + "\nAb" * (LONGEST_LIST // 60))


def run() -> Iterator[Result]:
    slowest = max(seconds(partial(_read, piece), 0) for piece in _AWKWARD)
    yield Result("the slowest awkward class list", f"{slowest:.1f} s", "under 5 s", slowest < 5)
