"""Tilings, a file each, and the graph of cells that is laid on them."""

from collections.abc import Callable

from mazegen.grids.hex import Hexagons
from mazegen.grids.octagon import Octagons
from mazegen.grids.rings import Rings
from mazegen.grids.square import Squares
from mazegen.grids.tiling import Tiling
from mazegen.grids.triangle import Triangles

TILINGS: dict[str, Callable[[int, int], Tiling]] = {
    "square": Squares,
    "hex": Hexagons,
    "triangle": Triangles,
    "rings": Rings,
    "octagon": Octagons,
}
