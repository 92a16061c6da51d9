import pytest

from mazegen import generate
from tests.support.golden import maze_fingerprint, options, pinned


@pytest.mark.parametrize(("query", "expected"), pinned("mazes"))
def test_a_bookmark_gives_the_same_maze_for_ever(query, expected):
    assert maze_fingerprint(generate(**options(query))) == expected
