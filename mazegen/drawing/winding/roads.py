"""One maze's roads, laid once for its sheet, its key and the screen."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from mazegen.drawing.frame import Frame
from mazegen.drawing.winding.ground import Loop, ground_loops
from mazegen.drawing.winding.measures import spacing
from mazegen.drawing.winding.network import Network, straight_network
from mazegen.drawing.winding.relaxing import Tray
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze

if TYPE_CHECKING:
    from mazegen.drawing.smooth.warp import Warp


class Roads(NamedTuple):
    network: Network
    ground: list[Loop]
    narrowest: float
    """The least distance between the middles of two roads."""
    is_tangled: bool


@dataclass(frozen=True, kw_only=True)
class RoadFrame(Frame):
    """Its cells lie along the roads, and its corridor is a road's width."""

    roads: Roads

    def centre(self, cell: int) -> Point:
        return self.on_paper(self.roads.network.points[cell])

    def room(self, cell: int) -> float:
        return self.corridor / 2

    def way(self, cell: int, neighbour: int) -> list[Point]:
        network = self.roads.network
        return [self.on_paper(network.points[each]) for each in network.between(cell, neighbour)[1:]]

    def on_paper(self, point: complex) -> Point:
        return self.point((point.real, point.imag))


_CROWDED, _MOST_TRIES = 0.6, 4
_laid: WeakKeyDictionary[Maze, dict[bool, Roads]] = WeakKeyDictionary()


def roads_of(maze: Maze, warp: "Warp | None", doorways: Sequence[Doorway]) -> Roads:
    known, is_smooth = _laid.setdefault(maze, {}), warp is not None
    if is_smooth not in known:
        # A small grid has few mazes, so the seed bends them in other ways.
        phase = zlib.crc32(bytes(maze.links) + maze.seed.encode()) % 6283 / 1000
        tries = [_stirred(maze, warp, doorways, phase)]
        # Now and then a dead end runs into the next road, which another stirring avoids.
        enough = _CROWDED * spacing(maze.grid.tiling)
        while (tries[-1].is_tangled or tries[-1].narrowest < enough) and len(tries) < _MOST_TRIES:
            tries.append(_stirred(maze, warp, doorways, phase + len(tries)))
        known[is_smooth] = max(tries, key=lambda each: (not each.is_tangled, each.narrowest))
    return known[is_smooth]


def _stirred(maze: Maze, warp: "Warp | None", doorways: Sequence[Doorway], phase: float) -> Roads:
    network, ground = straight_network(maze, warp, doorways), ground_loops(maze, warp, doorways, phase)
    tray = Tray(network, ground, spacing(maze.grid.tiling))
    tray.settle(phase)
    narrowest = tray.make_room()
    return Roads(network.refined(), ground, narrowest, tray.is_tangled())
