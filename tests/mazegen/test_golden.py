"""What was released stays. Only public names, routes and the command are used, so modules may move."""

from itertools import combinations

import pytest

from mazegen import generate, load, to_svg
from tests.support import golden, pictures


def lines(*names):
    """Named by file and line, since a query can hold a whole bitmap."""
    return [
        pytest.param(*line, id=f"{name}.txt:{number}")
        for name in names
        for number, line in enumerate(golden.pinned(name), 1)
    ]


@pytest.mark.parametrize(
    ("query", "expected"),
    lines("mazes", "maze-pairs", "starts", "designed", "masks", "scenes", "reveal", "lessons", "questions")
    + lines("words"),
)
def test_a_bookmark_gives_the_same_maze_for_ever(query, expected):
    assert golden.maze_fingerprint(generate(**golden.options(query))) == expected


@pytest.mark.parametrize(
    ("query", "expected"),
    lines("pack-sheets", "pack-starts", "pack-reveal", "designed-packs", "lesson-packs", "question-packs")
    + lines("class-packs"),
)
def test_every_sheet_of_a_pack_keeps_its_maze_and_number(client, query, expected):
    assert golden.pack_fingerprint(client, query) == expected


@pytest.mark.parametrize(("address", "expected"), lines("blank-sizes", "pack-blank-sizes"))
def test_a_lesson_with_a_blank_size_has_the_maze_that_its_pdf_had(client, address, expected):
    assert golden.printed_fingerprint(client, address) == expected


@pytest.mark.parametrize(("query", "expected"), lines("books"))
def test_every_puzzle_of_a_book_keeps_its_maze_number_and_page(client, query, expected):
    assert golden.book_fingerprint(client, query) == expected


@pytest.mark.parametrize(("query", "expected"), lines("night-pairs"))
def test_a_bookmark_gives_the_same_day_map_for_ever(client, query, expected):
    assert golden.night_fingerprint(client, query) == expected


@pytest.mark.parametrize(("name", "expected"), golden.pinned("saved"))
def test_a_saved_file_opens_as_the_same_maze(name, expected):
    assert golden.maze_fingerprint(load(golden.GOLDEN / name)) == expected


# An edited JSON file holds no walls to draw.
@pytest.mark.parametrize("name", [name for name, _ in golden.pinned("saved") if "/edited" not in name])
def test_a_saved_file_is_drawn_with_its_own_walls(name):
    """On the first floor, ink parts two cells close together just where no passage joins them."""
    maze, cell, per_mm = load(golden.GOLDEN / name), 6, 5
    svg, start = to_svg(maze, cell=cell), maze.cells[maze.entrance]
    walls = pictures.ink(pictures.render(pictures.only(svg, "walls", "rock"), per_mm))
    origin = complex(*pictures.dot(svg, "entrance")) - cell * complex(*start[:2])
    floor = {number: complex(*at[:2]) for number, at in enumerate(maze.cells) if at[2:] == start[2:]}

    def is_inked(at):
        pixel = per_mm * (origin + cell * at)
        return walls.getpixel((pixel.real, pixel.imag))

    def is_open(one, other):
        return not any(is_inked(floor[one] + (floor[other] - floor[one]) * step / 60) for step in range(61))

    beside = {(one, other) for one, other in combinations(floor, 2) if abs(floor[one] - floor[other]) < 1.01}
    assert beside and {pair for pair in beside if is_open(*pair)} == beside & set(maze.passages)
    # In a maze that is dug in rock, a square between two cells is a cell or is filled.
    if pictures.parts(svg, "rock"):
        squares = set(floor.values())
        between = {at + way for at in squares for way in (1, 1j) if at + 2 * way in squares}
        assert {at for at in between if not is_inked(at)} == between & squares


@pytest.mark.parametrize(("name", "expected"), golden.pinned("mask-files"))
def test_the_command_makes_the_same_mask_of_a_file(name, expected):
    assert golden.mask_file_fingerprint(name) == expected


@pytest.mark.parametrize(("name", "expected"), golden.pinned("filled-files"))
def test_the_command_fills_an_outline_in_the_same_way(name, expected):
    assert golden.mask_file_fingerprint(name, "--fill-outline") == expected


@pytest.mark.parametrize(
    ("address", "status"),
    lines("accepted-sheets", "accepted-packs", "accepted-work", "accepted-books")
    + lines("accepted-lessons", "accepted-lesson-packs"),
)
def test_an_address_that_was_accepted_still_is(client, address, status):
    assert golden.answer(client, address).status_code == int(status)
