"""Every algorithm, kind and tiling should cost about the same for each cell, however many there are."""

from collections.abc import Iterator
from functools import partial

import mazegen
from benchmarks.measuring import Result, side_by_side
from mazegen.model.display_names import CHOICE_NAMES

_SMALL, _LARGE = 101, 200  # Past the size whose grids are kept, and within every stated limit.


def _make(option: dict[str, str], side: int, seed: int) -> mazegen.Maze:
    return mazegen.generate(size=side, seed=seed, **option)


def run() -> Iterator[Result]:
    for name, skip in (("algorithm", 0), ("kind", 1), ("grid", 1)):
        for choice in list(CHOICE_NAMES[name])[skip:]:
            make = partial(_make, {name: choice})
            large, small = side_by_side(partial(make, _LARGE), partial(make, _SMALL), rounds=7)
            ratio = large / _LARGE**2 / (small / _SMALL**2)
            measured = f"{ratio:.2f} times ({large / _LARGE**2 * 1e6:.1f} µs)"
            yield Result(
                f"{choice}: a cell at {_LARGE} beside one at {_SMALL}", measured, "at most 2", ratio <= 2
            )
