"""Which curves a maze's outer wall is laid on."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from mazegen.drawing.smooth.curves import Curve, area
from mazegen.drawing.smooth.mesh import Mesh
from mazegen.drawing.smooth.rim import Rim, thread
from mazegen.drawing.smooth.tracing import Loop, edge_loops, pinches, smoothed
from mazegen.drawing.smooth.true_shapes import true_curve
from mazegen.grids.masks import Bitmap

_MARGINS = (0.2, 0.4, 0.6, 0.9, 1.3)
"""A built-in shape grows by the first of these that leaves no cell cramped."""
_FARTHEST_FROM_A_BITMAP = 1.6


@lru_cache(maxsize=2)  # The sheets of a pack have the same cells.
def fitted_mesh(width: int, height: int, places: tuple[int, ...], shape: str | Bitmap) -> Mesh:
    """On the shape's own curve if the cells can follow it; else on the curve that their steps suggest."""
    cells = _squares(places, width)
    loops = edge_loops(cells)
    touching = pinches(loops)
    for rims in () if touching else _true_rims(width, height, loops, shape):
        if not (mesh := Mesh(cells, rims)).cramped:
            return mesh
    mesh = Mesh(cells, [thread(loop, smoothed(loop, touching)) for loop in loops])
    mesh.retreat()
    return mesh


def _true_rims(width: int, height: int, loops: Sequence[Loop], shape: str | Bitmap) -> Iterator[list[Rim]]:
    if isinstance(shape, str):
        for margin in _MARGINS if len(loops) == 1 else ():
            yield [thread(loops[0], true_curve(shape, width, height, margin))]
    elif shape.width > width or shape.height > height:
        curves = _bitmap_curves(shape, complex(width / shape.width, height / shape.height))
        if len(curves) >= len(loops):
            rims = [thread(loop, _most_alike(loop, curves)) for loop in loops]
            is_one_each = len({rim.curve for rim in rims}) == len(rims)
            if is_one_each and all(rim.strays() <= _FARTHEST_FROM_A_BITMAP for rim in rims):
                yield rims


def _bitmap_curves(bitmap: Bitmap, scale: complex) -> list[Curve]:
    loops = edge_loops(_squares([place for place, pixel in enumerate(bitmap.pixels) if pixel], bitmap.width))
    return [smoothed(loop, (), scale) for loop in loops]


def _most_alike(loop: Loop, curves: Sequence[Curve]) -> Curve:
    size, middle = area(loop), sum(loop) / len(loop)
    return min(
        curves,
        key=lambda curve: (
            abs(area(curve.points) - size) ** 0.5 + abs(sum(curve.points) / len(curve.points) - middle)
        ),
    )


def _squares(places: Sequence[int], width: int) -> Collection[complex]:
    return dict.fromkeys(complex(place % width, place // width) for place in places)
