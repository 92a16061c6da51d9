"""Cells that are only points and passages, as in an edited JSON file. They can be solved, not drawn."""

from collections.abc import Sequence

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.grids.tiling import Point, Spot, Tiling


class Loose(Tiling):
    def __init__(self, centres: Sequence[Point], around: Sequence[Sequence[int]]) -> None:
        super().__init__(len(centres), 1)
        self.count = len(centres)
        self._centres, self._around = centres, around

    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        return [(other, self._around[other].index(place)) for other in self._around[place]]

    def spot(self, place: int) -> Spot:
        x, y = self._centres[place]
        return round(1000 * x), round(1000 * y)

    def centre(self, place: int) -> Point:
        return self._centres[place]

    def corner_numbers(self, place: int) -> Sequence[int]:
        return ()

    def corner(self, number: int) -> Point:
        raise LookupError("Loose cells have no corners.")


def require_walls(tiling: Tiling) -> None:
    if isinstance(tiling, Loose):
        raise refusal(
            phrase("This maze is not the one that its url gives, so it can be solved but not drawn.")
        )
