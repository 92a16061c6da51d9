"""Names as shapes and hidden, judged by the maze and its sheet."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import MazeError, generate, solve, to_svg
from mazegen.drawing.look import Look
from mazegen.grids.masks import read_mask
from mazegen.grids.silhouettes import SILHOUETTES
from mazegen.model.spec import LEVELS
from mazegen.sheets.resolve import Worksheet
from mazegen.words import word_values
from mazegen.words.alphabet import LETTERS
from mazegen.words.letters import parts
from mazegen.words.recognition import letters_in
from tests.support import pictures
from tests.support.quick_run import examples, sampled

NAMES = (
    *("James", "Charlotte", "Maximilian", "Emma K.", "Søren", "Łukasz", "Anne-Marie", "Tim", "Ida", "Jo"),
    *(
        "Çağrı",
        "İpek",
        "Zoë",
        "Þórður",
        "Ștefan",
        "Nguyễn",
        "O'Neil",
        "Mary Jane",
        "Mohammadou",
        "Bartłomiej",
    ),
    *("Wwwwwwwwww", "Muhammad Am", "Anaïs", "Šimon", "A.J."),
)
# Latin-1 and Latin Extended-A, and what Romanian, Welsh, Azerbaijani, Sami and Vietnamese add.
EUROPEAN = [each for each in map(chr, range(0xC0, 0x17F)) if each.isalpha() and each != "ĸ"] + [
    *"ȘșȚțẀẁẂẃẄẅỲỳƏəǤǥǦǧǨǩƷʒǮǯẞơưệ"
]
CLASSROOM = Look(name_line=True, title="My own maze", theme="dog")

plain_letters = st.sampled_from([each for each in LETTERS if each.isalnum()])
single_letters = [each for each in EUROPEAN if len(each.upper()) == 1 and each not in "ĲĳĿŀẞ"]
any_letters = plain_letters | st.sampled_from(single_letters)
words, halves = (st.text(any_letters, min_size=1, max_size=most) for most in (10, 5))
texts = st.builds(
    lambda first, signs, second, end: first + signs + second + end,
    *(
        halves,
        st.sampled_from([" ", "-", "'", ". ", ".-", "'.", " - "]),
        halves,
        st.sampled_from(["", ".", "!"]),
    ),
)
seeds = st.integers(0, 999)


def cells_in(bitmap):
    return frozenset(
        (at % bitmap.width, at // bitmap.width) for at, pixel in enumerate(bitmap.pixels) if pixel
    )


def route_of(maze):
    places = [(int(x), int(y)) for x, y, *_ in maze.cells]
    return [places[cell] for cell in solve(maze)]


def height_of(shape):
    return len({y for _, y in shape})


def capitals_among(shapes):
    return [shape for shape in shapes if height_of(shape) >= 14]


@examples(60)
@given(st.sampled_from(NAMES) | words | texts, seeds, st.sampled_from(LEVELS), st.booleans())
def test_the_route_runs_through_a_good_part_of_every_letter(text, seed, level, is_designed):
    how = {"algorithm": "designed"} if is_designed else {}
    maze = generate(
        word=text, size=word_values(text)["mask"].partition(".")[0], seed=seed, difficulty=level, **how
    )
    if not (tinted := letters_in(maze.spec.mask)):
        assert {*unicodedata.normalize("NFD", text.upper())} & LETTERS.keys() <= {*"I-'.!"}
        return
    letters, route = capitals_among(parts(cells_in(tinted))), route_of(maze)
    assert len(letters) == sum(map(str.isalnum, text))
    assert len(maze.cells) == maze.spec.mask.pixels.count(1), "nothing is dropped, and nothing needs a bridge"
    for letter in letters:
        assert len(letter.intersection(route)) >= height_of(letter) // 2


@sampled("name", NAMES, every=4)
def test_a_name_is_walked_in_reading_order_on_one_line_of_a_turned_sheet(name):
    maze = generate(word=name, seed=1, algorithm="designed")
    letters, route = capitals_among(parts(cells_in(letters_in(maze.spec.mask)))), route_of(maze)
    entered = [min(map(route.index, letter.intersection(route))) for letter in sorted(letters, key=min)]
    assert entered == sorted(entered) and len({min(y for _, y in letter) for letter in letters}) == 1
    # A hyphen or an apostrophe is met at its own height, which shortens the way through a letter beside it.
    share = 0.7 if {*name} & {*"-'"} else 1
    assert all(len(letter.intersection(route)) >= share * height_of(letter) for letter in letters)
    assert Worksheet(maze, CLASSROOM).sheet.slots.landscape


@sampled("name", NAMES, every=4)
@pytest.mark.parametrize("option", ["word", "hidden_word"])
def test_a_name_has_wide_corridors_under_a_title_and_between_pictures(name, option):
    sheet = Worksheet(generate(**{option: name}, seed=1), CLASSROOM).sheet
    assert sheet.frame.corridor >= (5 if len(name) <= 3 else 3.5) and sheet.slots.landscape


@examples(30)
@given(
    st.text("ABCDEFGHIJKLMOPRSTUVWXYZÉÜÇ", min_size=2, max_size=10), st.sampled_from(["word", "hidden_word"])
)
def test_ten_letters_leave_room_for_a_pencil(text, option):
    assert Worksheet(generate(**{option: text}, seed=1), Look(name_line=True)).sheet.frame.corridor >= 3.5


@examples(30)
@given(st.sampled_from(NAMES) | words, seeds, st.sampled_from(LEVELS[1:]))
def test_the_route_fills_every_letter_and_accent_of_a_hidden_name(text, seed, level):
    maze = generate(hidden_word=text, seed=seed, difficulty=level)
    route = route_of(maze)
    for shape in parts(cells_in(maze.spec.reveal)):
        assert len(shape.intersection(route)) >= len(shape) * (0.75 if height_of(shape) >= 14 else 0.25)


@pytest.mark.parametrize(
    ("text", "count"), [("Zoë", 5), ("Emma K.", 6), ("Nguyễn", 8), ("O'Neil", 6), ("Çağrı", 7)]
)
def test_accents_and_signs_stand_apart(text, count):
    assert len([*parts(cells_in(letters_in(read_mask(word_values(text)["mask"]))))]) == count


def test_every_european_letter_is_set_and_differs_from_the_other_capitals():
    capitals = {each.upper() for each in EUROPEAN} | {*LETTERS}
    masks = {each: word_values(f"H{each}")["mask"] for each in capitals}
    alike = {each for each in capitals if [*masks.values()].count(masks[each]) > 1}
    assert alike == {*"O0ÐĐŞȘŢȚGǤẞ", "SS"}


@pytest.mark.parametrize(
    ("text", "lines"),
    [("Anne-Marie", [9]), ("Konstantinos", [12]), ("Anna Magdalena", [4, 9]), ("Jean-Christophe", [4, 10])],
)
def test_a_line_breaks_only_at_a_space_or_hyphen(text, lines):
    tops = [
        min(y for _, y in each)
        for each in capitals_among(parts(cells_in(read_mask(word_values(text, hidden=True)["reveal"]))))
    ]
    assert [tops.count(top) for top in sorted({*tops})] == lines


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        (" zoe\u0308 ", "ZOË"),
        ("O’Neil", "O'NEIL"),
        ("Yiğit", "YİĞİT"),
        ("Mary\u00a0 Jane\u200b", "MARY JANE"),
    ],
)
def test_how_a_name_was_typed_does_not_matter(typed, same):
    assert word_values(typed) == word_values(same)


@pytest.mark.parametrize("option", ["word", "hidden_word"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Aня", "“Н”"),
        ("a\x00", "U\\+0000"),
        ("-.", "at least one letter"),
        ("W" * 20, "too long"),
        ("a " * 20, "at most 30"),
    ],
)
def test_a_refusal_names_the_option_and_the_trouble(option, text, said):
    with pytest.raises(MazeError, match=f"^{option}: .*{said}"):
        generate(**{option: text})


def test_a_given_size_wins_but_a_second_shape_is_refused():
    assert generate(word="Jo", size="42x30").spec.size == (42, 30)
    with pytest.raises(MazeError, match=r"^word, mask: "):
        generate(word="Jo", mask="3x3.94A")


def test_letters_are_tinted_and_links_and_counters_are_not():
    maze, cell, per_mm = generate(word="To", seed=1), 6, 2
    svg, start = to_svg(maze, cell=cell), maze.cells[maze.entrance]
    picture = pictures.render(pictures.only(svg, "word", "holes"), per_mm).convert("L")
    left, top = (at - cell * off for at, off in zip(pictures.dot(svg, "entrance"), start[:2], strict=True))
    columns, rows = map(range, maze.spec.size)
    shades = {
        (x, y): picture.getpixel((per_mm * (left + cell * (x + 0.5)), per_mm * (top + cell * (y + 0.5))))
        for x in columns
        for y in rows
    }
    t, o = sorted(parts(frozenset(place for place, shade in shades.items() if shade < 240)), key=min)
    assert [sum(y == row for _, y in t) for row in rows] == [9] * 3 + [3] * 12
    assert sum(y == 7 for _, y in o) == 6


@sampled("others", ["E", "EEEEEE", "EEEEEEEEE", "MMMMMMMMM"], every=4)
def test_no_european_letter_loses_the_tint_in_a_short_or_a_long_name(others):
    assert [
        each for each in single_letters if not letters_in(read_mask(word_values(each + others)["mask"]))
    ] == []


def test_no_other_shape_is_taken_for_a_word():
    assert not any(map(letters_in, [*SILHOUETTES.values(), read_mask("3x3.94A")]))
