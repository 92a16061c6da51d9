"""How far apart and how wide roads are. Fitting a sheet needs only these, so it lays no road."""

from mazegen.grids import TILINGS
from mazegen.grids.tiling import Tiling
from mazegen.model.spec import Spec

NARROWEST_ROAD, WIDEST_ROAD = 3, 25
"""In millimetres."""
MOST_CELLS = 2500
# In spacings.
ROAD_WITH_EDGES, LEAST_VERGE = 0.69, 0.08
# In pitches: the ground's rim, and how far a rectangle's sides swing in and out.
RIM, SWING = 0.12, 0.17

_SPACINGS = {TILINGS["hex"]: 0.92, TILINGS["triangle"]: 0.86, TILINGS["octagon"]: 0.9}


def spacing(tiling: Tiling) -> float:
    """From the middle of a road to that of the next, in pitches. Some tilings hold more road than squares."""
    return _SPACINGS.get(type(tiling), 1)


def has_wavy_sides(spec: Spec) -> bool:
    """Any other shape has curves of its own, and must stay recognisable."""
    return spec.shape == "rectangle" and spec.grid != "rings"


def reach(spec: Spec) -> float:
    """How far the ways in and out reach past the cells, in pitches. The ground ends just before."""
    return RIM + 0.02 + SWING * has_wavy_sides(spec)
