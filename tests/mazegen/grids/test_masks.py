import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import MazeError, generate
from tests.support import graphs
from tests.support.choices import RING_AND_BAR


def test_parts_are_bridged_and_holes_stay():
    maze = generate(mask=RING_AND_BAR, size=(15, 9), seed=1)
    painted = {(x, y) for x in (*range(9), 12, 13, 14) for y in range(9) if not (3 <= x < 6 and 3 <= y < 6)}
    assert graphs.is_connected(maze)
    assert graphs.squares(maze) == painted | {(9, 0), (10, 0), (11, 0)}
    assert f"shape=custom&difficulty=medium&seed=1&mask={RING_AND_BAR}" in maze.url


def test_a_part_or_a_hole_smaller_than_a_cell_is_not_lost():
    rows = ["#" * 30 + "." * 20] * 50
    rows[20:25] = ["#" * 11 + "." * 8 + "#" * 11 + "." * 20] * 5
    rows[0] = rows[0][:-1] + "#"
    kept = graphs.squares(generate(mask=graphs.mask(*rows), size=5, seed=1))
    assert (4, 0) in kept and (1, 2) not in kept


@given(
    st.lists(st.text("#..", min_size=7, max_size=7), min_size=2, max_size=7).filter(
        lambda rows: "".join(rows).count("#") > 1
    ),
    st.sampled_from(["square", "hex", "triangle", "octagon"]),
)
def test_any_bitmap_gives_one_connected_maze(rows, grid):
    maze = generate(mask=graphs.mask(*rows), size=(7, len(rows)), grid=grid, seed=1)
    assert graphs.is_connected(maze)
    if grid == "square":
        assert graphs.squares(maze) >= {
            (x, y) for y, row in enumerate(rows) for x in range(7) if row[x] == "#"
        }


@pytest.mark.parametrize(
    ("text", "said"), [("3x3.AAA", "empty"), ("3x3.94", "cut short"), ("0x1.", "bitmap"), ("<b>", "bitmap")]
)
def test_a_bad_mask_gets_a_message(text, said):
    with pytest.raises(MazeError, match=f"^mask: .*{said}"):
        generate(mask=text)
