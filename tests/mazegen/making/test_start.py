"""The side that a maze is entered from."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import MazeError, generate, load, save, solve
from mazegen.model.maze import doorways_of
from tests.support.choices import SHAPES, plans

OUTWARD = {"top": (0, -1), "left": (-1, 0), "bottom": (0, 1), "right": (1, 0)}
NEW_SIDES = ("left", "bottom", "right")
MAKERS = [
    *({"kind": kind} for kind in ("braid", "unicursal", "weave")),
    *({"algorithm": algorithm} for algorithm in ("digger", "scatter", "prim")),
]


def towards(side, point):
    return OUTWARD[side][0] * point[0] + OUTWARD[side][1] * point[1]


@given(plans(), st.sampled_from(NEW_SIDES))
def test_the_ends_are_outermost_and_their_gaps_face_outwards(plan, side):
    maze = generate(**plan | {"start": side})
    reach = [towards(side, cell) for cell in maze.cells]
    gaps = doorways_of(maze)
    assert solve(maze) and maze.entrance != maze.exit
    assert reach[maze.entrance] == pytest.approx(max(reach), abs=0.05)
    assert towards(side, gaps[0].outward) > 0.45
    if plan["goal"] == "opposite":
        assert reach[maze.exit] == pytest.approx(min(reach), abs=0.05)
        assert towards(side, gaps[1].outward) < -0.45


@pytest.mark.parametrize("maker", MAKERS, ids=str)
@pytest.mark.parametrize("side", NEW_SIDES)
def test_every_kind_is_entered_on_that_side_and_left_across_from_it(maker, side):
    for number, shape in enumerate(("rectangle",) * 3 + SHAPES):
        floors = 1 + number % 2 if "kind" in maker else 1
        size = 12 + number % 2, 12 + number // 2
        maze = generate(size=size, shape=shape, start=side, floors=floors, seed=number, **maker)
        assert [towards(side, gap.outward) for gap in doorways_of(maze)] == [1, -1], maze.url
        assert solve(maze)


def test_any_lets_the_seed_pick_one_of_the_four():
    def seen(**options):
        maze = generate(size=6, **options)
        return maze.passages, maze.entrance, doorways_of(maze)

    picked = Counter(
        side
        for seed in range(40)
        for side in OUTWARD
        if seen(seed=f"Owl {seed}", start="any") == seen(seed=f"owl {seed}", start=side)
    )
    assert picked.total() == 40 and picked.keys() == OUTWARD.keys()


@pytest.mark.parametrize("extension", ["json", "txt", "scn"])
@pytest.mark.parametrize("side", NEW_SIDES)
def test_a_saved_maze_keeps_its_ends(tmp_path, extension, side):
    maze = generate(size="9x7", shape="circle", start=side, seed=3, difficulty="hard")
    save(maze, tmp_path / f"first.{extension}")
    save(load(tmp_path / f"first.{extension}"), tmp_path / "again.scn")
    save(maze, tmp_path / "direct.scn")
    assert (tmp_path / "again.scn").read_text() == (tmp_path / "direct.scn").read_text()


def test_an_unknown_side_is_refused_with_the_known_ones():
    with pytest.raises(MazeError, match=r"start.*top, left, bottom, right, any"):
        generate(start="north")
