"""What every sheet of a ready topic keeps to, judged from its JSON by a solver with its own arithmetic."""

import re
from itertools import product
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen.model.spec import LEVELS
from mazegen.puzzles.questions.options import TOPICS
from mazegen.puzzles.questions.topics import topic_module
from mazegen.puzzles.rude_words import LATER_RUDE_WORDS, RUDE_WORDS, plain
from tests.support.question_solver import RULES_OF_THUMB, Sheet, value_of
from tests.support.quick_run import examples, sampled

ROUTES = {"3x4": 6, "3x5": 7, "4x4": 8, "3x6": 9, "4x5": 10, "5x4": 10, "4x6": 12, "5x5": 12, "5x6": 14}
seeds, levels, topics = st.integers(0, 10**6), st.sampled_from(LEVELS), st.sampled_from([*TOPICS])


def ask(client, **options):
    return client.get("/maze.json", query_string={"lesson": "questions", "seed": 1} | options)


def sheet_of(client, **options):
    response = ask(client, **options)
    assert response.status_code == 200, response.text
    return Sheet(response.json)


def readings(sheet, longest=7):
    """Whatever can be read along the paths."""
    ways = [[box] for box in range(len(sheet.paths))]
    for way in ways:
        if len(way) < longest:
            ways += [[*way, box] for box in sheet.paths[way[-1]] if box not in way]
    return {"".join(plain(sheet.record["letters"][box]) for box in way) for way in ways}


def assert_kept(sheet, different=99):
    """`different` is how many questions the topic has."""
    url, asked = sheet.record["url"], sheet.route_questions
    sheet.assert_sound()
    assert max(map(sheet.gain, RULES_OF_THUMB)) <= 10, url
    assert len({*asked}) >= min(len(asked), different), url
    names = [name for _, _, name in sheet.wrong_answers]
    assert 2 * sum(map(bool, names)) > len(names), url
    assert sum(map(bool, sheet.record["mistakes"])) == sum(map(bool, names)), url


def questions_in(topic, level):
    return 12 if (topic, level) == ("clock", "beginner") else 99


@sampled(("topic", "level"), product(TOPICS, LEVELS), 3)
def test_the_usual_sheet_has_ten_questions_and_checks_itself(client, topic, level):
    for seed in range(4):
        sheet = sheet_of(client, topic=topic, difficulty=level, seed=seed)
        assert (len(sheet.questions), len(sheet.route_questions)) == (20, 10)
        assert_kept(sheet)


@examples(100)
@given(topics, levels, st.sampled_from([*ROUTES]), seeds)
def test_every_size_keeps_the_rules(client, topic, level, size, seed):
    sheet = sheet_of(client, topic=topic, difficulty=level, size=size, seed=seed)
    assert len(sheet.route_questions) == ROUTES[size]
    assert_kept(sheet, questions_in(topic, level))


@examples(60)
@given(
    st.sampled_from(["multiply", "divide"]),
    st.sets(st.integers(1, 20), min_size=1, max_size=2),
    levels,
    st.sampled_from(["", *ROUTES]),
    seeds,
)
def test_chosen_tables_are_all_that_is_asked(client, topic, tables, level, size, seed):
    chosen = ",".join(map(str, sorted(tables)))
    sheet = sheet_of(client, topic=topic, tables=chosen, difficulty=level, size=size, seed=seed)
    assert_kept(sheet, 10)
    for question in filter(None, sheet.questions):
        one, other = map(int, re.split("[×÷]", question))
        assert tables & ({one, other} if topic == "multiply" else {other, value_of(question)})


@sampled(("topic", "table", "level"), product(("divide", "multiply"), (1, 2, 7, 20), LEVELS), 10)
def test_one_table_fills_the_shortest_route_and_the_longest(client, topic, table, level):
    for more in ({"size": "3x4"}, {"size": "5x6"}, {"secret": "wonderful chemistry"}):
        assert_kept(sheet_of(client, topic=topic, tables=table, difficulty=level, **more), 10)


@pytest.mark.parametrize(("topic", "question"), [("multiply", "7×8"), ("divide", "56÷7")])
def test_the_table_of_seven(client, topic, question):
    assert question in sheet_of(client, topic=topic, tables=7).questions


@given(topics, st.sampled_from([*ROUTES]), seeds)
def test_no_rude_word_is_spelt_and_a_wrong_letter_tells_its_path(client, topic, size, seed):
    sheet = sheet_of(client, topic=topic, size=size, seed=seed)
    assert not readings(sheet) & {*RUDE_WORDS, *LATER_RUDE_WORDS}
    for box in sheet.route[:-1]:
        onward = [sheet.record["letters"][other] for other in sheet.paths[box]]
        assert all(onward) and len({*onward}) == len(onward)


def test_boxes_off_the_route_look_like_those_on_it(client):
    on, off = [], []
    for seed in range(20):
        sheet = sheet_of(client, topic="add", difficulty="hard", seed=seed)
        for box, question in enumerate(sheet.questions):
            if question:
                (on if box in sheet.route else off).append((len(sheet.paths[box]), len(question)))
    for ours, theirs in zip(zip(*on, strict=True), zip(*off, strict=True), strict=True):
        assert mean(ours) == pytest.approx(mean(theirs), abs=0.5)


@pytest.mark.parametrize(
    ("topic", "beginner", "expert"),
    [
        ("add", r"\d\+\d", r"\d{3}\+\d{3}"),
        ("subtract", r"(\d|10)−\d", r"\d{3}−\d{3}"),
        ("multiply", r"(2|5|10)×\d+|\d+×(2|5|10)", r"\d\d×\d"),
        ("divide", r"\d+÷(2|5|10)", r"\d{2,3}÷\d"),
        ("integers", r"−?\d[+−]\d", r"−?\d+[+−]\d×\(−\d\)"),
        ("fractions", r"\d/(\d)\+\d/\1", r"\d/\d(×\d/\d|÷\(\d/\d\))"),
        ("decimals", r"0\.\d\+0\.\d", r"[\d.]+[×÷]0\.\d"),
        ("percent", r"[15]0%×\d+", r"(\d+)[+−]\d+%×\1"),
        ("precedence", r"\d[+×]\d[+−×]\d", r"(?=.*\()(\(?\d+\)?[+−×÷]){4}\d+"),
        ("equations", r"x[+−]\d=\d+", r"\dx[+−]\d+=\d?x[+−]\d+"),
        ("clock", r"\d+:00", r"\d+:\d[^05]"),
    ],
)
def test_the_level_changes_the_numbers_and_steps(client, topic, beginner, expert):
    for level, form in (("beginner", beginner), ("expert", expert)):
        questions = filter(None, sheet_of(client, topic=topic, difficulty=level).questions)
        assert [each for each in questions if not re.fullmatch(form, each)] == []


@pytest.mark.parametrize(
    ("topic", "numbers", "wrong", "name"),
    [
        ("add", (38, 25), "53", "forgot to carry"),
        ("add", (38, 25), "513", "wrote the carry into the answer"),
        ("add", (247, 35), "597", "lined the numbers up on the left"),
        ("subtract", (52, 38), "26", "took the smaller digit from the larger"),
        ("subtract", (52, 38), "24", "borrowed without taking one off"),
        ("multiply", (7, 8), "49", "stopped one step short in the table"),
        ("multiply", (7, 8), "63", "went one step too far in the table"),
        ("multiply", (27, 4), "168", "added the carry before multiplying"),
        ("divide", (84, 6), "10", "dropped the remainder of the tens"),
        ("integers", (-3, "−", -8, 1), "−11", "took two minuses for one"),
        ("integers", (3, "−", 7, 1), "−3", "counted zero twice"),
        ("fractions", (1, 2, "+", 1, 3), "2/5", "added the denominators"),
        ("fractions", (1, 2, "÷", 3, 5), "6/5", "turned the wrong fraction over"),
        ("decimals", (value_of("0.5"), "+", value_of("0.25")), "0.3", "lined the digits up on the right"),
        ("percent", ("", 20, 80), "4", "divided by the percentage"),
        ("percent", ("+", 25, 80), "20", "gave only the change"),
        ("precedence", ("2+3×4",), "20", "worked from left to right"),
        ("precedence", ("2×(3+4)",), "10", "ignored the brackets"),
        ("equations", ("plain", 4, 1, 3, 0), "10", "moved a term across with its sign kept"),
        ("equations", ("bracket", 5, 2, 4, 0), "7", "multiplied only the x in the bracket"),
        ("clock", (3, 0), "12:15", "swapped the hands"),
        ("clock", (3, 45), "4:45", "read the next hour"),
    ],
)
def test_a_typical_mistake_has_its_name(topic, numbers, wrong, name):
    assert (wrong, name) in [(each.text, each.mistake) for each in topic_module(topic).ask(*numbers).mistakes]


@given(topics, levels, st.text("abeiklnoprstu", min_size=2, max_size=18), seeds)
def test_the_route_spells_the_secret(client, topic, level, secret, seed):
    sheet = sheet_of(client, topic=topic, difficulty=level, secret=secret, seed=seed)
    assert sheet.letters == secret.upper()
    assert_kept(sheet, questions_in(topic, level))


@sampled(("size", "most"), zip(ROUTES, (8, 9, 10, 11, 13, 12, 15, 15, 18), strict=True), 4)
def test_a_size_holds_every_secret_up_to_its_longest(client, size, most):
    for count, seed in product(range(most - 5, most + 1), range(2)):
        sheet = sheet_of(client, size=size, secret="wonderfulchemistry"[:count], seed=seed)
        assert len(sheet.letters) == count
        assert_kept(sheet)
    assert ask(client, size=size, secret="a" * (most + 1)).status_code == 400


@pytest.mark.parametrize(
    ("secret", "letters"),
    [
        ("Well  done!", "WELLDONE"),
        ("cafe\u0301 niño", "CAFÉNIÑO"),
        ("Straße", "STRAßE"),
        ("ok", "OK"),
        ("room 12", "ROOM12"),
        ("молодец", "МОЛОДЕЦ"),
    ],
)
def test_a_secret_keeps_its_accents_and_digits(client, secret, letters):
    assert sheet_of(client, secret=secret).letters == letters


@given(st.sampled_from(["holidays", "sunshine", "cat", "pirate ship", "fantastic"]), seeds)
def test_the_letters_round_a_secret_spell_no_rude_word(client, secret, seed):
    found = readings(sheet_of(client, secret=secret, seed=seed)) & {*RUDE_WORDS, *LATER_RUDE_WORDS}
    assert {word for word in found if word not in secret + secret[::-1]} == set()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"secret": "a"}, "2 to 18 letters; this has 1"),
        ({"secret": "?!"}, "this has 0"),
        ({"secret": "a" * 19}, "this has 19"),
        ({"secret": "wonderful work", "size": "3x4"}, "room for 8 letters.*4x5"),
        ({"tables": "21"}, "tables.*20"),
        ({"tables": "7", "topic": "clock"}, "only with multiplication and division"),
        ({"topic": "algebra"}, "topic.*equations"),
        ({"size": "6x6"}, "3 to 5 boxes across"),
        ({"shape": "heart"}, "boxes, not walls"),
    ],
)
def test_a_refusal_says_what_is_allowed(client, options, words):
    response = ask(client, **options)
    assert response.status_code == 400
    assert re.search(words, response.text, re.S | re.I), response.text


def test_each_pupil_gets_a_route_of_her_own(client):
    mazes = client.get("/pack.json?lesson=questions&topic=fractions&secret=well+done&count=12&seed=1").json
    sheets = [Sheet({"url": ""} | each) for each in mazes["mazes"]]
    assert len({tuple(each.route) for each in sheets}) == 12
    for sheet in sheets:
        assert sheet.letters == "WELLDONE"
        assert_kept(sheet)
