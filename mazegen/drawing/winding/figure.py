"""A maze of winding roads on its sheet: what it refuses, how wide its roads are, and its layers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from mazegen.base.errors import Problem
from mazegen.base.i18n import phrase
from mazegen.drawing import layers, marks
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, WHITE, Path, Shape
from mazegen.drawing.large_print import grown
from mazegen.drawing.layers import Layer, PlacedMaze
from mazegen.drawing.look import Look
from mazegen.drawing.palette import paled
from mazegen.drawing.walled_figure import WalledFigure
from mazegen.drawing.winding import measures
from mazegen.drawing.winding.curves import curves, poses_along
from mazegen.drawing.winding.kerbs import kerbs_of
from mazegen.drawing.winding.landscape import draw_ground
from mazegen.drawing.winding.roads import RoadFrame, roads_of
from mazegen.model.solution import solution_of
from mazegen.model.spec import Spec


class WindingFigure(WalledFigure):
    largest_automatic_pitch = math.inf

    @classmethod
    def conflicts(cls, spec: Spec, look: Look) -> Iterator[Problem]:
        if spec.puzzle:
            message = phrase(
                "Winding roads have no room for labels or a hidden picture. Choose another style."
            )
            yield Problem(("reveal", "style") if spec.reveal else ("style", "lesson"), message)
            return
        message = phrase("Winding roads lie on one floor and never cross. Change one of the two.")
        for name, clashes in (("floors", spec.floors > 1), ("kind", spec.kind == "weave")):
            if clashes:
                yield Problem(("style", name), message)
        if math.prod(spec.dimensions) > measures.MOST_CELLS:
            message = phrase(
                "With winding roads, width × height may be at most %(most)s.", most=measures.MOST_CELLS
            )
            yield Problem(("size", "style"), message)

    def layers(self) -> Sequence[Layer]:
        return _ground_and_roads, _route, layers.ends, layers.pictures

    def corridor(self, pitch: float) -> float:
        return self.look.road or self.widest_road(pitch)

    def widest_road(self, pitch: float) -> float:
        free = measures.ROAD_WITH_EDGES * self._spacing * pitch - 2 * self._wall(pitch)
        # In tenths, so that a width that the page shows can be typed back.
        return min(math.floor(10 * free) / 10, measures.WIDEST_ROAD)

    def thickest_wall(self, pitch: float) -> float:
        return measures.ROAD_WITH_EDGES * self._spacing * pitch / 4

    def _reach_past_the_cells(self) -> float:
        return measures.reach(self.maze.spec)

    def _wall(self, pitch: float) -> float:
        apart = self._spacing * pitch
        usual = min(max(0.045 * apart, 0.15), 0.9)
        return self.look.wall or grown(usual, min(max(0.09 * apart, usual), 2.2), self.growth.walls)

    @property
    def _spacing(self) -> float:
        return measures.spacing(self.maze.grid.tiling)

    def _with_cells_moved(self, frame: Frame) -> RoadFrame:
        roads = roads_of(self.maze, self.warp, self._doorways)
        # Where a shape leaves the roads too little room to spread, they are narrower rather than touch.
        free = (roads.narrowest - measures.LEAST_VERGE * self._spacing) * frame.pitch - 2 * frame.wall
        return RoadFrame(**vars(replace(frame, corridor=min(frame.corridor, free))), roads=roads)


def _ground_and_roads(placed: PlacedMaze) -> list[Shape]:
    frame = placed.frame
    assert isinstance(frame, RoadFrame)
    kerbs = kerbs_of(frame.roads.network, (frame.corridor + frame.wall) / 2 / frame.pitch)
    walls = Path("walls", frame.trace(curves(kerbs.lines), 0), BLACK, frame.wall, rounded=True)
    return [
        *draw_ground(frame, placed, kerbs),
        Path("road", frame.trace(curves(kerbs.loops, closed=True), 0), fill=WHITE),
        paled(walls) if placed.look.solution and not placed.palette.has_colour else walls,
    ]


def _route(placed: PlacedMaze) -> list[Shape]:
    frame = placed.frame
    assert isinstance(frame, RoadFrame)
    if not placed.look.solution or len(route := solution_of(placed.maze)) < 2:
        return []
    network = frame.roads.network
    line = [network.points[route[0]]]
    for cell, following in pairwise(route):
        onward = [network.points[each] for each in network.between(cell, following)[1:]]
        if len(line) > 1 and placed.maze.links[cell].bit_count() > 2:  # It swings through a fork.
            line[-1] = (line[-2] + line[-1] + onward[0]) / 3
        line += onward
    course = frame.trace(curves([poses_along(line)[::2]]), 0)
    return [marks.route_line(frame, (), placed.palette)._replace(geometry=course)]
