from hypothesis import strategies as st

from tests.support.graphs import mask

GRIDS = ("square", "hex", "triangle", "rings", "octagon")
SHAPES = ("rectangle", "circle", "diamond", "triangle", "heart", "star", "hexagon")
GRAPH_CARVERS = ("backtracker", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill", "growing-tree")
ROW_CARVERS = ("eller", "sidewinder", "binary-tree", "division", "wall-adder")
GOALS = ("opposite", "centre", "farthest")
STARTS = ("top", "left", "bottom", "right", "any")
RING_AND_BAR = mask("###.#", "#.#.#", "###.#")

EVERY_KIND = [
    *(f"grid={grid}" for grid in GRIDS),
    "grid=rings&goal=centre&style=rounded",
    "grid=hex&shape=heart&floors=2&goal=farthest",
    f"mask={RING_AND_BAR}",
    *(f"kind={kind}" for kind in ("braid", "unicursal", "weave")),
    "kind=weave&floors=3&style=blocks",
    "algorithm=digger&style=cubes",
    "algorithm=scatter&shape=circle",
    "algorithm=eller&style=paths",
    "algorithm=designed",
]


@st.composite
def plans(draw, grids=GRIDS, least=5, most=14, most_floors=3):
    """Options for any tiling, shape, start, goal and number of floors that go together."""
    grid, side = draw(st.sampled_from(grids)), st.integers(least, most)
    plan = {
        "grid": grid,
        "seed": draw(st.integers(0, 9999)),
        "start": draw(st.sampled_from(STARTS)),
        "goal": draw(st.sampled_from(GOALS)),
        "floors": draw(st.integers(1, most_floors)),
    }
    if grid == "rings":
        return plan | {"size": draw(side)}
    outline = draw(st.sampled_from([*({"shape": shape} for shape in SHAPES), {"mask": RING_AND_BAR}]))
    return plan | outline | {"size": (draw(side), draw(side))}
