"""Sheets of a teacher's own questions keep the rules of every question maze, and fit the paper."""

from fractions import Fraction
from itertools import cycle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import MazeError, generate, to_svg
from mazegen.formats.text.shaping import shape
from mazegen.puzzles.questions.figure.text import ems
from mazegen.puzzles.questions.own.asking import unused_wrong_answers
from mazegen.puzzles.questions.own.reader import read_questions
from tests.support import pictures
from tests.support.question_solver import Sheet
from tests.support.quick_run import examples, sampled

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
# The spellings of one answer.
ANSWERS = [("0.5", "1/2", "½", "50%", "0,5"), ("2", "2.0", "4/2"), ("Paris", "paris", "PARIS"), ("−3", "-3")]
ANSWERS += [(each,) for each in ("7", "1815", "cat", "dog", "owl", "Ölçü", "नदी", "мир")]
MEANINGS = {text: number for number, spellings in enumerate(ANSWERS) for text in spellings}
ANIMALS = {
    "der Hund": "dog",
    "die Katze": "cat",
    "das Pferd": "horse",
    "der Vogel": "bird",
    "die Maus": "mouse",
    "der Fisch": "fish",
    "die Kuh": "cow",
    "das Schaf": "sheep",
    "das Schwein": "pig",
    "die Ente": "duck",
    "der Schmetterling": "butterfly",
    "das Eichhörnchen": "squirrel",
}


def query(rows, **more):
    return {"lesson": "questions", "questions": "\n".join(map("\t".join, rows)), "seed": "owl", **more}


def sheet_of(record, rows, meaning=str):
    right = {(question.lower(), meaning(answer)) for question, answer, *_ in rows}
    return Sheet(record, lambda question, answer: (question.lower(), meaning(answer)) in right, meaning)


@st.composite
def lists(draw):
    """Eight rows with answers of their own, and others that repeat a question or share an answer."""
    texts = st.sampled_from([*MEANINGS])
    rows = [
        (f"q{number}", draw(st.sampled_from(spellings)), *draw(st.lists(texts, max_size=3)))
        for number, spellings in enumerate(draw(st.permutations(ANSWERS))[:8])
    ]
    return rows + draw(
        st.lists(st.tuples(st.sampled_from(["q0", "Q1", "q8", "q9", "q10"]), texts), max_size=5)
    )


@examples(40)
@given(rows=lists(), level=st.sampled_from(LEVELS), seed=st.integers(0, 999))
def test_every_sheet_is_sound_and_no_wrong_path_is_right_too(client, rows, level, seed):
    response = client.get("/maze.json", query_string=query(rows, difficulty=level, seed=seed))
    assert response.status_code == 200, response.text
    sheet = sheet_of(response.json, rows, MEANINGS.get)
    sheet.assert_sound()
    assert len({*map(str.lower, sheet.route_questions)}) == len(sheet.route_questions)
    for question, answer, _ in sheet.wrong_answers:
        hers = {text for row in rows if row[0].lower() == question.lower() for text in row[2:]}
        assert answer in hers | {row[1] for row in rows}


def test_her_own_wrong_answers_come_before_other_rows_answers(client):
    rows = [(f"q{n}", f"right{n}", f"a{n}", f"b{n}", f"c{n}") for n in range(10)]
    sheet = sheet_of(client.get("/maze.json", query_string=query(rows)).json, rows)
    assert all(answer[1:] == question[1:] for question, answer, _ in sheet.wrong_answers)


@pytest.mark.parametrize(
    "pair", [("dog", "the dog"), ("couch", "sofa, couch"), ("5", "5 cm"), ("1,000", "1000")]
)
def test_an_answer_that_may_be_right_is_never_offered_as_wrong(client, pair):
    rows = [("one", pair[0]), ("other", pair[1]), *[*ANIMALS.items()][1:7]]
    for seed in range(4):
        sheet = sheet_of(client.get("/maze.json", query_string=query(rows, seed=seed)).json, rows)
        for box in (box for box, question in enumerate(sheet.questions) if question in ("one", "other")):
            assert pair[sheet.questions[box] == "one"] not in sheet.paths[box].values()


def test_a_wrong_answer_of_hers_that_is_right_is_told():
    own = read_questions("half | 0.5 | 1/2 | 2\n" + query(ANIMALS.items())["questions"])
    assert unused_wrong_answers(own)[:2] == [{"1/2"}, set()]


def test_rules_of_thumb_do_not_solve_a_list_of_dates(client):
    rows = [(f"event {n}", str(1900 + 7 * n)) for n in range(14)]
    for seed in range(4):
        sheet = sheet_of(client.get("/maze.json", query_string=query(rows, seed=seed)).json, rows, int)
        assert max(map(sheet.gain, ("smallest", "middle", "largest"))) <= Fraction(10)


@pytest.mark.parametrize("answers", [("true", "false"), ("der", "die", "das"), ("a", "A", "b", "c", "d")])
def test_a_list_with_few_answers_is_told_what_to_write(answers):
    with pytest.raises(MazeError, match=r"needs 5 different answers; this has \d.*Write whole answers"):
        generate(lesson="questions", questions=[*zip(ANIMALS, cycle(answers), strict=False)])


NOUNS = [each.split() for each in ANIMALS]


@pytest.mark.parametrize(
    "rows",
    [
        [*ANIMALS.items()][:6],
        [*zip(ANIMALS, cycle("abcde"), strict=False)],
        [
            (noun, f"{a} {noun}", *(f"{b} {noun}" for b in ("der", "die", "das") if b != a))
            for a, noun in NOUNS
        ],
    ],
    ids=["six rows", "five answers", "articles as advised"],
)
def test_a_pack_of_a_thin_list_has_sound_sheets_with_other_routes(client, rows):
    mazes = client.get("/pack.json", query_string=query(rows, count=4)).json["mazes"]
    for record in mazes:
        sheet_of(record, rows).assert_sound()
    assert len({tuple(record["solution"]) for record in mazes}) == 4


def test_a_hopeless_list_is_refused_with_every_seed():
    rows = [("Name a colour", each) for each in ("red", "blue", "green", "pink", "grey", "black")]
    for seed in range(3):
        with pytest.raises(MazeError, match="too much alike"):
            generate(lesson="questions", questions=rows, seed=seed)


@pytest.mark.parametrize(("count", "boxes"), [(6, 12), (7, 15), (8, 16), (10, 20), (12, 18)])
def test_vocabulary_gets_the_most_questions_that_read_at_11_points(count, boxes):
    maze = generate(lesson="questions", questions=[*ANIMALS.items()][:count], seed="owl")
    labels = pictures.parts(to_svg(maze, title="Animals", name_line=True), "label")
    assert len(maze.cells) == boxes
    assert min(float(each.get("font-size")) for each in labels) >= 11 * 25.4 / 72


WORDS = {
    "latin": "the of water light energy plant which animal river because often called small between",
    "capitals": "WHAT WHICH MAMMAL WARM MOON HOW MANY COMMON WOMAN GROWS OF THE",
    "hindi": "भारत की राजधानी क्या है सबसे बड़ा ग्रह कौन राष्ट्रीय पक्षी सप्ताह में कितने",
    "arabic": "ما هي عاصمة مصر أكبر كوكب في المجموعة الشمسية كم يوما الأسبوع السماء كلب بيت صف کتاب شمس كَتَبَ",
    "thai": "เมืองหลวง ของประเทศไทย คืออะไร ดาวเคราะห์ ที่ใหญ่ที่สุด ในระบบสุริยะ น้ำ",
    "russian": "какая самая большая планета животное называется между широкий жёлтый мышь в",
}


def rows_of(script, asked, answered, count=12):
    rng, words = Random(1), WORDS[script].split()

    def text(length, number):
        return " ".join(rng.choices(words, k=length))[: length - 3].strip() + f" {number}"

    return [(text(asked, number), text(answered, number)) for number in range(10, 10 + count)]


@sampled("script", WORDS, every=3)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_longest_texts_give_a_sheet_or_advice_that_is_true(client, script, paper):
    asked = query(rows_of(script, 120, 40), paper=paper, title="Revision", name_line=1)
    response = client.get("/maze.pdf", query_string=asked)
    if response.status_code != 200:
        assert "On A3 paper they would fit" in response.text, response.text
        assert client.get("/maze.pdf", query_string=asked | {"paper": "a3"}).status_code == 200


@pytest.mark.parametrize("script", ["arabic", "hindi", "thai"])
def test_other_scripts_are_measured_closely_and_never_too_narrow(script):
    words = WORDS[script].split()
    printed = {word: shape(word, "clear").ems for word in words}
    assert [word for word in words if printed[word] > ems(word) + 0.05] == []
    assert sum(map(ems, words)) < 1.4 * sum(printed.values())


def test_a_pack_with_a_long_list_says_what_its_qr_code_costs(client):
    def answer(rows, qr):
        return client.get("/pack.pdf", query_string=query(rows, qr=qr, count=2))

    crowded = rows_of("latin", 110, 36)
    assert "Without the QR code they would fit" in answer(crowded, 1).text
    assert answer(crowded, 0).status_code == 200
    rng = Random(1)
    noise = [
        [" ".join(rng.randbytes(2).hex() for _ in range(words)) for words in (12, 3, 3, 3, 3)]
        for _ in range(40)
    ]
    assert "too long for a QR code" in answer(noise, 1).text
