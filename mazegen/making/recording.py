"""Making a maze once more while noting each step, so that it can be replayed."""

from collections.abc import Sequence
from typing import Any

from mazegen.grids.grid import Grid, Links
from mazegen.making.build import build
from mazegen.making.workshop import Workshop
from mazegen.model.spec import Spec

Opening = tuple[int, int]
"""The two cells of a passage, or one cell twice for a whole square of rock."""


class Recording(Workshop):
    """What is open before the first step, and what each step opens or shuts, on the cells of `grid`."""

    grid: Grid

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        self.open_at_first: list[Opening] = []
        self.steps: list[tuple[Opening, bool]] = []
        build(spec, self)

    def links(self, grid: Grid) -> Links:
        self.grid = grid
        return _WatchedLinks(self)

    def note_digging(self, field: Grid, dug: Sequence[int]) -> None:
        self.grid = field
        self.steps = [((cell, cell), True) for cell in dug]

    def note_scattering(self, field: Grid, dropped: Sequence[int], taken_out: Sequence[int]) -> None:
        self.grid = field
        self.open_at_first = [(cell, cell) for cell in range(len(field))]
        self.steps = [((cell, cell), False) for cell in dropped] + [
            ((cell, cell), True) for cell in taken_out
        ]


class _WatchedLinks(list[int]):
    """Carvers write to it as to any list, so they pay nothing for replays."""

    def __init__(self, recording: Recording) -> None:
        super().__init__([0] * len(recording.grid))
        self._recording = recording

    def __setitem__(self, cell: Any, bits: Any) -> None:
        recording = self._recording
        if isinstance(cell, slice):
            edges = recording.grid.edges()
            recording.open_at_first = [(one, one + side[0]) for one, side in edges if bits[one] & side[1]]
        else:
            for offset, bit, _ in recording.grid.sides[cell]:
                if offset > 0 and (bits ^ self[cell]) & bit:
                    recording.steps.append(((cell, cell + offset), bool(bits & bit)))
        super().__setitem__(cell, bits)
