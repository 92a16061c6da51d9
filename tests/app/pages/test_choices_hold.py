"""What she set stays until she changes it, and what Mazegen suggested gives way."""

import html
import re
from itertools import permutations

import pytest

from tests.support.pages import error_beside, field_value, is_chosen
from tests.support.quick_run import sampled
from tests.support.visits import PATHS, Visit

QUICK = {"Maze": "size=6", "Lessons": "", "Class pack": "size=6&count=1", "Book": "count=4", "Ideas": ""}
# Small packs and books, waiting, keep these walks quick.
WAITING = "pack.count=1&book.count=4&book.levels=beginner,easy&maze.size=6"
SPELLING = f"/lessons?lesson=spell&words=river,cloud&seed=1&{WAITING}"
SORTING = f"/lessons?lesson=sort&right=2,3,5&wrong=4,6,8&instruction=Primes&seed=1&{WAITING}"


def start(client, page, choices=""):
    return Visit(client, f"{PATHS[page]}?{QUICK[page]}&{WAITING}&{choices}")


@pytest.mark.slow
@pytest.mark.parametrize("first", PATHS)
def test_letter_and_black_hold_through_all_five_pages_in_every_order(client, first):
    reached = {(): start(client, first, "paper=letter&ink=black")}
    for length in range(1, 5):
        for way in permutations(PATHS.keys() - {first}, length):
            visit = reached[way] = reached[way[:-1]].go(way[-1])
            shown = visit.follow("The hungry rabbit") if way[-1] == "Ideas" else visit
            assert is_chosen(shown.text, "paper", "letter") and is_chosen(shown.text, "ink", "black"), way


def test_a_book_is_black_and_a_sheet_in_colour_until_she_chooses(client):
    book = start(client, "Maze").go("Book").submit(title="Hi")
    assert is_chosen(book.text, "ink", "black") and is_chosen(book.go("Lessons").text, "ink", "colour")
    in_colour = book.submit(ink="colour")
    assert is_chosen(in_colour.go("Maze").submit(title="Ho").go("Ideas").go("Book").text, "ink", "colour")
    assert is_chosen(in_colour.submit(ink="black").go("Maze").text, "ink", "black")
    set_back = start(client, "Maze", "ink=black").submit(ink="colour")
    assert is_chosen(set_back.go("Book").text, "ink", "colour")
    assert is_chosen(start(client, "Book").go("Maze").text, "ink", "black")


@pytest.mark.parametrize("page", PATHS)
def test_the_logo_keeps_her_choices(client, page):
    assert is_chosen(start(client, page, "paper=letter").follow("Mazegen").text, "paper", "letter")


@sampled(
    ("languages", "paper"),
    [
        ("en-US,en", "letter"),
        ("es,es-MX", "letter"),
        ("fr-CA", "letter"),
        ("de,en-US", None),
        ("en-GB", None),
    ],
    every=3,
)
def test_a_first_visit_gets_its_countrys_paper_in_the_link(client, languages, paper):
    for path in ("/", "/lessons", "/book"):
        assert Visit(client, path, languages).options.get("paper") == paper
    assert Visit(client, "/gallery", languages).follow("Mazegen").options.get("paper") == paper
    assert "paper" not in Visit(client, "/?size=6", languages).options


def test_a4_holds_in_a_country_that_uses_letter(client):
    on_a4 = Visit(client, "/", "en-US").submit(paper="a4")
    assert is_chosen(on_a4.go("Ideas").go("Lessons").go("Maze").text, "paper", "a4")


def test_a_books_link_holds_its_language(client):
    book = Visit(client, "/book?count=4", "de")
    assert "Mein Labyrinth" in Visit(client, book.address, "en").text and book.options["lang"] == "de"


@sampled("address", [SPELLING, SORTING], every=2)
@pytest.mark.parametrize("way", [["Ideas"], ["Class pack", "Maze"], ["Book", "Maze", "Class pack", "Ideas"]])
def test_her_lists_wait_for_her(client, address, way):
    visit = before = Visit(client, address)
    for page in way:
        visit = visit.go(page)
        visit = visit if page == "Ideas" else visit.submit()
    assert visit.go("Lessons").drawing == before.drawing


def test_her_lists_outlast_another_lesson_a_pack_and_an_idea(client):
    visit = Visit(client, SPELLING).submit(open_lesson="count").go("Class pack").follow("Change the lesson")
    assert visit.submit(open_lesson="spell").options["words"] == "river, cloud"
    idea = Visit(client, SPELLING).go("Ideas").follow("Tricky words")
    assert "island" in idea.options["words"]
    assert idea.submit(open_lesson="sums").submit(open_lesson="spell").options["words"] == "river, cloud"


def test_each_page_comes_back_as_she_left_it(client):
    maze = Visit(client, f"/?{WAITING}&size=7x9&shape=heart&seed=owl&difficulty=hard&large_print=1")
    pack = maze.go("Class pack").submit(per_page="2", designed="0")
    book = pack.go("Book").submit(binding="fold", author="Room 4")
    assert maze.go("Class pack").go("Maze").drawing == maze.drawing
    assert book.go("Lessons").go("Maze").drawing == maze.drawing
    assert book.go("Ideas").go("Class pack").drawing == pack.drawing
    assert book.go("Lessons").go("Book").drawing == book.drawing


@pytest.mark.parametrize(
    ("address", "field", "said"),
    [
        ("/?size=100&seed=1", "count", "A pack of 30 fits at size 84."),
        ("/?paper=papyrus&size=6", "paper", "Choose one of"),
        ("/?size=6&cell=50&paper=a5", "cell", "too big for A5"),
        ("/?scene=5x5.A4TgAA.6.16", "scene", "makes no pack"),
        ("/lessons?lesson=multiples&table=x", "table", "whole number"),
        ("/lessons?lesson=spell&words=&seed=1", "words", "Type the words"),
    ],
)
def test_a_pack_that_cannot_be_made_says_why(client, address, field, said):
    assert said in error_beside(Visit(client, address).go("Class pack", status=400).text, field)


def test_what_is_left_behind_is_named(client):
    lists = "right=" + ",".join(["बिल्ली" * 2] * 14) + "&wrong=" + ",".join(["मेंढक" * 2] * 17)
    maze = Visit(client, f"/lessons?lesson=sort&instruction=Go&seed=1&{lists}").go("Maze")
    assert "left behind: Lessons." in maze.text and "left behind" not in maze.submit().text
    ideas = Visit(client, "/?large_print=1&paper=a5&seed=1").go("Ideas")
    assert "It leaves behind: Large print." in ideas.text


def test_the_examples_instruction_goes_with_its_mammals(client):
    example = Visit(client, f"/lessons?{WAITING}").submit(open_lesson="sort")
    assert "mammals" in example.submit(right=example.options["right"] + ", rat").drawing
    primes = example.submit(right="2, 3, 5")
    assert "Write an instruction" in error_beside(primes.text, "instruction")
    assert "Write an instruction" in primes.go("Class pack", status=400).text
    her_own = primes.submit(right="lion, seal", instruction="Step only on the mammals.").submit(right="lion")
    assert "mammals" in her_own.drawing and 'id="left-over"' in her_own.go("Class pack").text


def test_an_ideas_title_goes_with_its_subject(client):
    rabbit = Visit(client, f"/gallery?{WAITING}").follow("The hungry rabbit")
    assert "hungry" in rabbit.submit(width="7").go("Book").go("Maze").drawing
    assert "hungry" not in rabbit.submit(theme="rocket").drawing
    assert "hungry" not in rabbit.go("Class pack").submit(theme="rocket").drawing
    assert "hungry" not in rabbit.go("Lessons").submit(theme="rocket").go("Maze").drawing
    typed = rabbit.submit(theme="rocket").submit(title="The hungry rabbit").submit(width="7")
    assert "hungry" in typed.drawing


@sampled("lesson", ["spell", "sort"], every=2)
def test_an_untouched_example_follows_the_language_menu_but_a_link_keeps_its_words(client, lesson):
    english = Visit(client, f"/lessons?seed=1&{WAITING}").submit(open_lesson=lesson)
    german = Visit(client, f"/lessons?seed=1&{WAITING}&lang=de").submit(open_lesson=lesson)
    assert english.follow("Deutsch").drawing == german.drawing
    assert english.go("Maze").follow("Deutsch").follow("Lernen").drawing == german.drawing
    assert Visit(client, f"{english.address}&lang=de").options.items() >= english.options.items()


def test_only_an_ideas_own_words_are_translated(client):
    ideas = Visit(client, "/gallery")
    for english, dutch in (
        ("The hungry rabbit", "Het hongerige konijn"),
        ("Tricky words", "Moeilijke woorden"),
    ):
        assert (
            ideas.follow(english).follow("Nederlands").drawing
            == ideas.follow("Nederlands").follow(dutch).drawing
        )
    assert Visit(client, SPELLING).follow("Deutsch").options["words"] == "river, cloud"
    assert field_value(Visit(client, "/?title=Mine").follow("Deutsch").text, "title") == "Mine"


HEARTS = "/pack?shape=heart&size=12&count=2"


@pytest.mark.parametrize(
    ("address", "way"),
    [
        (HEARTS, ["Lessons"]),
        (HEARTS, ["Mazegen", "Lessons", "Ideas", "Lessons"]),
        (HEARTS, ["Dig your own"]),
        (HEARTS, ["Night-race", "Lessons"]),
        (SPELLING, ["Mazegen"]),
        (SPELLING, ["Mazegen", "Dig your own", "Mazegen"]),
    ],
)
def test_a_look_at_another_page_leaves_her_pack_alone(client, address, way):
    visit = pack = Visit(client, address).go("Class pack")
    for words in way:
        visit = visit.follow(words)
    assert visit.go("Class pack").drawing == pack.drawing


def test_a_sheet_that_she_changes_or_asks_a_pack_of_makes_the_pack(client):
    lessons = Visit(client, HEARTS).go("Lessons")
    assert lessons.submit(tables="7").go("Maze").go("Class pack").options["tables"] == "7"
    assert lessons.go("Ideas").follow("The 7 times table").go("Class pack").options["table"] == "7"
    button = re.search(r'data-follows href="(/pack\?.*?)"', lessons.text)[1]
    assert Visit(client, html.unescape(button)).options["lesson"] == "questions"
    maze = Visit(client, SPELLING).go("Class pack").go("Maze")
    assert "lesson" not in maze.submit(width="7").go("Class pack").options


@pytest.mark.parametrize("way", [["Dig your own"], ["Night-race"], ["Night-race", "Dig your own"]])
@pytest.mark.parametrize(("address", "page"), [(SPELLING, "Lessons"), ("/?shape=heart&seed=1", "Maze")])
def test_her_choices_hold_through_the_footers_pages(client, address, page, way):
    visit = before = Visit(client, f"{address}&paper=letter&ink=black&difficulty=easy&title=Hi")
    for words in way:
        visit = visit.follow(words)
        visit = visit.submit() if visit.path == "/night" else visit
    after = visit.go(page)
    assert after.drawing == before.drawing and after.options["paper"] == "letter"


def test_a_map_and_a_dug_maze_wait_too(client):
    night = Visit(client, "/night?rooms=6&seed=owl")
    assert night.go("Ideas").follow("Night-race").options.items() >= night.options.items()
    dug = Visit(client, "/edit?scene=5x5.A4TgAA.6.16")
    assert dug.follow("Night-race").follow("Dig your own").options["scene"] == dug.options["scene"]


def test_the_maps_leave_a_countrys_paper_as_it_was(client):
    assert Visit(client, "/night", "en-US").go("Maze").options["paper"] == "letter"
    on_a4 = Visit(client, "/", "en-US").submit(paper="a4")
    assert is_chosen(on_a4.follow("Night-race").go("Maze").text, "paper", "a4")


def test_a_book_names_what_it_has_no_use_for(client):
    book = start(client, "Maze", "large_print=1&difficulty=easy&paper=letter").go("Book")
    assert "A book leaves behind: Large print." in book.text
    assert 'id="not-taken"' not in start(client, "Maze", "difficulty=easy").go("Book").text


def test_an_idea_offers_her_own_words_back(client):
    idea = Visit(client, SPELLING).go("Ideas").follow("Tricky words")
    assert "Your own words are kept: river, cloud" in idea.text
    back = idea.submit(open_lesson="spell")
    assert back.options["words"] == "river, cloud"
    for other in (back, idea.submit(words="moon, star"), Visit(client, "/gallery").follow("Tricky words")):
        assert 'id="own-words"' not in other.text
