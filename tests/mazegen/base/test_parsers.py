import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mazegen import MazeError, generate, to_svg


def passages(seed):
    return generate(size=8, seed=seed).passages


@pytest.mark.parametrize("typed", ["30x20", "30 X 20", "30×20", "30*20", " 30 by 20 ", "３０x２０", (30, 20)])
def test_a_size_may_be_typed_in_many_ways(typed):
    assert generate(size=typed, seed=1).url.startswith("/?size=30x20&")


def test_case_and_space_do_not_matter_in_choices_and_switches():
    maze = generate(shape=" CİRCLE ", difficulty="Easy", seed=1)
    assert maze == generate(shape="circle", difficulty="easy", seed=1)
    assert len({to_svg(maze, solution=on) for on in ("1", "ON", "true", " Yes", True)}) == 1
    assert to_svg(maze, cell="7,5") == to_svg(maze, cell=7.5) != to_svg(maze, cell=7)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Groep6-maandag ", "groep6-maandag"),
        (7, "7"),
        ("IŞIK İYİ", "ışık iyi"),
        ("Straße", "STRASSE"),
        ("STRAẞE", "strasse"),
        ("a \u00a0 b", "a b"),
        ("e\u0301", "é"),
        ("ｏｗｌ", "owl"),
    ],
)
def test_seeds_that_read_alike_are_one_seed(one, other):
    assert generate(size=8, seed=one) == generate(size=8, seed=other)


def test_leading_zeros_make_another_seed():
    assert passages("007") != passages("7")


def test_letters_newer_than_the_oldest_python_are_never_folded():
    assert passages("\U00010d50") != passages("\U00010d70")


@given(
    st.text(st.characters(exclude_categories=("Cc", "Cs"), exclude_characters="\ufffe\uffff"), max_size=64)
)
@example("ß" * 64)
@example("ß\u0301")
@example("👩‍👩‍👧")
def test_the_seed_that_is_shown_gives_the_same_maze(seed):
    maze = generate(size=8, seed=seed)
    assert generate(size=8, seed=maze.seed) == maze


@pytest.mark.parametrize("seed", ["x" * 65, "a\x00b", "a\nb", "\x1b[0m", "\ufffe", "\ud800"])
def test_seeds_that_no_sheet_can_hold_are_refused(seed):
    with pytest.raises(MazeError, match=r"^seed: "):
        generate(seed=seed)
