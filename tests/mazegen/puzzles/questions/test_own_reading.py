"""A teacher's list is read the same however it was saved, or is refused with its cause."""

import json
import subprocess
import sys
from urllib.parse import parse_qsl

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mazegen import MazeError, generate
from mazegen.puzzles.questions.own.reader import read_questions, reading_of
from tests.support.quick_run import examples

ROWS = (
    ("der Bär", "bear"),
    ("la niña", "girl"),
    ("Waterloo", "1815"),
    ("half of 5", "2.5"),
    ("l'été", "the summer"),
    ("e-mail", "letter"),
)


def written(form, rows=ROWS, start=1):
    return "".join(form.format(*row, n=number) + "\n" for number, row in enumerate(rows, start))


FORMS = {
    "bars": written("{} | {}"),
    "copied cells": written("{}\t{}\r"),
    "empty columns and rows": written("\t{}\t\t{}\t\n\t\t\t"),
    "csv": written("{},{}"),
    "csv, all quoted": written('"{}","{}"'),
    "csv from Excel": "\ufeffsep=;\n" + written("{};{};;"),
    "typed commas": written("{}, {}"),
    "anki": "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
    + written("Deck\t<b>{}</b>&nbsp;\t{}<br>[sound:a.mp3]\ttag"),
    "dashes": written("{} - {}"),
    "Word's dashes": written("{}\u00a0– {}"),
    "equals": written("{}={}"),
    "colons": written("{}: {}"),
    "arrows": written("{} -> {}"),
    "numbered": written("{n}. {} - {}"),
    "numbered from 11": written("{n}) {} | {}", start=11),
    "Word's numbers": written("{n}.\t{} – {}"),
    "Word's bullets": written("\uf0b7\t{}: {}"),
    "Word's numbered table": written("{n}.\t{}\t{}"),
    "bullets": written("- {} - {}"),
    "loose accents": written("{} | {}").replace("ä", "a\u0308"),
    "a bar in one line": written("{} - {}", ROWS[:5]) + "e-mail | letter",
    "a bar in one line of csv": written("{},{}", ROWS[:5]) + "e-mail | letter",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_rows(text):
    assert (read_questions(text).rows, reading_of(text).left_out) == (ROWS, [])


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Unit 3\n\nQuestion\tCorrect answer\n" + written("{}\t{}"), ["Unit 3", "Question | Correct answer"]),
        ("Nr.;Deutsch;Englisch\n" + written("{n};{};{}"), ["Nr. | Deutsch | Englisch"]),
        ("Answer,Question\n" + written("{1},{0}"), ["Answer | Question"]),
        ("Definition,Term\n" + written("{},{}"), ["Definition | Term"]),
        ("```\n| Thing | Name |\n|:---|---|\n" + written("| {} | {} |") + "```", ["Thing | Name"]),
    ],
)
def test_a_heading_is_left_out_and_told(text, left_out):
    assert (read_questions(text).rows, reading_of(text).left_out) == (ROWS, left_out)


@pytest.mark.parametrize(
    ("line", "form", "row"),
    [
        ("English | a language", "{} | {}", ("English", "a language")),
        ('"Say ""hi""\nnow"\thello', "{}\t{}", ('Say "hi" now', "hello")),
        ('"Hi"\t"Salut"', "{}\t{}", ('"Hi"', '"Salut"')),
        ("|−3|\t3", "{}\t{}", ("|−3|", "3")),
        ('"Hi" in French,salut', "{},{}", ('"Hi" in French', "salut")),
        ('"To be,Hamlet', "{},{}", ('"To be', "Hamlet")),
        ("das Sofa,sofa, couch", "{},{}", ("das Sofa", "sofa, couch")),
        ("half of 1;0,5;2", "{};{}", ("half of 1", "0,5", "2")),
        ("Wie geht's? - How are you?", "{} - {}", ("Wie geht's?", "How are you?")),
    ],
)
def test_quotes_and_marks_inside_a_cell_stay(line, form, row):
    assert read_questions(f"{line}\n{written(form)}").rows == (row, *ROWS)


@pytest.mark.parametrize(
    ("form", "question"),
    [("9 - {0} = {1}", "9 - 1"), ("What is 9 - {0}? {1}", "What is 9 - 1?"), ("{0}.\t{1}", "1.")],
)
def test_a_sum_or_a_number_stays_the_question(form, question):
    assert read_questions(written(form, [(n, 9 - n) for n in range(1, 7)])).rows[0] == (question, "8")


def test_quotes_in_two_lines_do_not_join_them():
    assert len(read_questions('"To be | Hamlet\ninch | 1"\n' + written("{} | {}")).rows) == 8


COUNTING = written("{n}\t{}\t{}", [(f"a{n}", f"b{n}") for n in range(6)])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Who won?\n" + written("{} | {}"), "Line 1: There is no answer"),
        (written("{} - {}") + "7 - 3 - 4", "Line 7: There is no answer"),
        (written("{}\t{}") + "a\t\tb", "Line 7: The question or its answer is empty"),
        (written("{} | {}") + "a|b|c|d|e|f", "Line 7: There are more than 3 wrong"),
        (written("{} | {}") + "a" * 121 + "|b", "Line 7: A question may have 120 characters; this has 121"),
        (written("{} | {}") + "a|" + "b" * 41, "Line 7: An answer may have 40 characters; this has 41"),
        (written("{} | {}") + "a\0|b", "Line 7: .*U.0000"),
        (written("{} | {}", ROWS[:5]), "at least 6 questions, one to a line; this list has 5"),
        (written("{} | {}", ROWS * 7), "Take out 2 lines"),
        (COUNTING, "The first column counts 1, 2, 3"),
        (str(read_questions(written("{} | {}")))[:-9], "cut short"),
    ],
)
def test_a_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        read_questions(text)


def test_a_heading_makes_counting_numbers_the_questions():
    assert read_questions("Question | Answer\n" + COUNTING).rows[0] == ("1", "a0", "b0")


PIECES = [*'|"",;:-=?#\\ \u200b\u0308ab1', "Question", "Answer", "---", "#exact", "#html:true", "sep=", "1. "]
CELLS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join) | st.text(
    min_size=1, max_size=4
)


@examples(200)
@given(
    st.lists(st.lists(CELLS, min_size=2, max_size=3), max_size=3),
    st.sampled_from(["{}", "{n}. {}", "- {}", "{n}", '"{}']),
)
def test_the_text_and_the_packed_text_read_back_as_the_same_rows(odd, form):
    rows = [(form.format(first, n=n), *rest, "x") for n, (first, *rest) in enumerate([*odd, *ROWS], 1)]
    try:
        own = read_questions(written("{}", [["\t".join(row)] for row in rows]) + "#exact")
    except MazeError:
        assume(False)
    assert read_questions(own.text) == read_questions(str(own)) == own


@examples(200)
@given(st.lists(st.sampled_from([*PIECES, "\t", "\n", "\n", " - ", "1.\t"]), max_size=40).map("".join))
def test_any_text_is_read_or_refused(text):
    for form in ("", "{},{}", "{}\t{}", "{} - {}"):
        try:
            assert read_questions(f"{text}\n{written(form)}").rows
        except MazeError as error:
            assert error.problems


def test_an_ordinary_list_has_a_plain_text():
    assert read_questions(FORMS["csv"]).text + "\n" == FORMS["bars"]


def test_the_library_takes_pairs_and_a_dict_as_they_stand():
    rows = [("Question", "Answer"), ('"a" | "b"', 7), *ROWS[:4]]
    maze = generate(lesson="questions", questions=rows, seed="owl")
    assert {*maze.labels} == {"", *(question for question, _ in rows)}
    assert generate(lesson="questions", questions=dict(rows), seed="owl") == maze


def test_the_library_refuses_an_empty_list():
    with pytest.raises(MazeError, match="this list has 0"):
        generate(lesson="questions", questions=[])


def test_no_maze_of_a_pack_depends_on_the_machines_zlib(tmp_path):
    def pack(level):
        program = (
            "import zlib; real = zlib.compress; "
            f"zlib.compress = lambda data, _, bits: real(data, {level}, bits); "
            "from mazegen.cli import main; main()"
        )
        flags = ["pack", "--lesson", "questions", "--seed", "owl", "--count", "3", "-o", tmp_path / "a.json"]
        command = [sys.executable, "-c", program, *flags, "--questions", FORMS["bars"]]
        subprocess.run(command, check=True)
        mazes = json.loads((tmp_path / "a.json").read_bytes())["mazes"]
        return [maze.pop("url") for maze in mazes], mazes

    (links, mazes), (other_links, other_mazes) = pack(9), pack(0)
    assert other_mazes == mazes
    assert other_links != links
    assert read_questions(dict(parse_qsl(other_links[0]))["questions"]).rows == ROWS
