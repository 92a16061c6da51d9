"""The tinted ground, which tells a road from the gap between two, and what grows in its clearings."""

import cmath
import math
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from mazegen.drawing.ink import Path, Shape
from mazegen.drawing.layers import PlacedMaze
from mazegen.drawing.themes import settled_theme
from mazegen.drawing.winding.clearings import clearings
from mazegen.drawing.winding.curves import Pose, curves, poses_along, poses_round
from mazegen.drawing.winding.kerbs import Kerbs
from mazegen.drawing.winding.measures import RIM
from mazegen.drawing.winding.roads import RoadFrame

Motif = list[list[complex]]
"""Smooth strokes, within a circle of radius 1."""

# In millimetres.
_SMALLEST_MOTIF, _LARGEST_MOTIF, _AIR, _APART = 1.9, 4.2, 1.3, 21


def _round(points: int, *radii: float) -> list[complex]:
    return [-1j * cmath.rect(radii[at % len(radii)], math.tau * at / points) for at in range(points + 1)]


def _turned(motif: Motif, times: int) -> Motif:
    turns = [cmath.rect(1, math.tau * each / times) for each in range(times)]
    return [[point * turn for point in stroke] for turn in turns for stroke in motif]


_TUFT = [
    [0.6j, 0.02 - 0.1j, 0.15 - 0.8j],
    [-0.3 + 0.6j, -0.45 + 0.1j, -0.85 - 0.3j],
    [0.3 + 0.6j, 0.5 + 0.15j, 0.9 - 0.15j],
]
_PETAL = [-0.18 - 0.25j, -0.34 - 0.62j, -0.22 - 0.92j, -1j, 0.22 - 0.92j, 0.34 - 0.62j, 0.18 - 0.25j]
_FLOWER = [*_turned([_PETAL], 5), _round(10, 0.28)]
_RIPPLES = [
    [x / 4 + 1j * (y + 0.13 * math.sin(x * math.pi / 2)) for x in range(-4, 5)] for y in (-0.25, 0.25)
]
_BUBBLES = [
    [at + each for each in _round(12, size)] for at, size in ((-0.3 + 0.3j, 0.45), (0.5 - 0.5j, 0.25))
]
_SPARKLE = _turned([[-1j, 0.27 - 0.27j, 1]], 4)
_SNOWFLAKE = _turned([[0, -1j], [-0.55j, -0.26 - 0.8j], [-0.55j, 0.26 - 0.8j]], 6)
_LEAF = [
    [-0.5 + 0.5j, -0.35 - 0.35j, 0.7 - 0.7j],
    [-0.5 + 0.5j, 0.35 + 0.35j, 0.7 - 0.7j],
    [-0.75 + 0.75j, 0.2 - 0.2j],
]


class Landscape(NamedTuple):
    tint: str
    pen: str
    motifs: tuple[Motif, ...]


_MEADOW = Landscape("#d3ecb8", "#6fae55", (_TUFT, _FLOWER, _TUFT))
_BY_THEMES = {
    ("boat", "dolphin", "duck", "frog", "rain"): Landscape(
        "#c4e6f8", "#559fd0", (_RIPPLES, _BUBBLES, _RIPPLES)
    ),
    ("summer", "beach"): Landscape("#fbe9b0", "#d2a441", (_RIPPLES, _BUBBLES)),
    ("autumn", "hedgehog", "owl", "deer"): Landscape("#fbdfb4", "#d08a3e", (_LEAF, _TUFT, _LEAF)),
    ("winter", "christmas", "penguin", "sledge", "skating", "fox"): Landscape(
        "#d0e4f6", "#74a3d4", (_SNOWFLAKE,)
    ),
    ("rocket", "robot", "halloween", "ramadan"): Landscape("#dcd6f4", "#8d7fd0", (_SPARKLE,)),
    ("birthday", "valentine"): Landscape("#fbd9e3", "#dd7c9c", (_FLOWER, _SPARKLE)),
}
_GREY_TINT, _GREY_PEN = "#dedede", "#8c8c8c"


def draw_ground(frame: RoadFrame, placed: PlacedMaze, kerbs: Kerbs) -> list[Shape]:
    """Large print has no motifs, since a child with low vision could take them for marks."""
    theme = settled_theme(placed.look.theme, placed.maze.seed)
    land = next((each for themes, each in _BY_THEMES.items() if theme in themes), _MEADOW)
    tint, pen = (land.tint, land.pen) if placed.palette.has_colour else (_GREY_TINT, _GREY_PEN)
    edge = frame.trace(curves((poses_round(loop)[::2] for loop in frame.roads.ground), closed=True), 0)
    shapes: list[Shape] = [Path("ground", edge, tint, 2 * RIM * frame.pitch, tint, rounded=True)]
    if not frame.large_print and (strokes := [*_strokes(frame, kerbs, land)]):
        width = min(max(0.018 * frame.pitch, 0.3), 0.5)
        shapes.append(Path("motifs", frame.trace(curves(strokes), 0), pen, width, rounded=True))
    return shapes


def _strokes(frame: RoadFrame, kerbs: Kerbs, land: Landscape) -> Iterator[list[Pose]]:
    half, air = (frame.corridor + frame.wall) / 2 / frame.pitch, (frame.wall / 2 + _AIR) / frame.pitch
    least, most, apart = (each / frame.pitch for each in (_SMALLEST_MOTIF, _LARGEST_MOTIF, _APART))
    for (centre, free), motif in zip(
        clearings(frame.roads, kerbs, half, air, least, apart), cycle(land.motifs)
    ):
        for stroke in motif:
            yield poses_along([centre + min(free, most) * point for point in stroke])
