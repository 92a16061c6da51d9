"""Answers and secrets that are not plain English words."""

import re

import pytest

import mazegen


@pytest.mark.parametrize("answer", ["{}/07/1969", "{} km/h", "July {}, 1776"])
def test_answers_that_share_a_month_or_a_unit_still_differ(answer):
    rows = [(f"Question {number}", answer.format(number)) for number in range(11, 19)]
    maze = mazegen.generate(lesson="questions", questions=rows, seed="1")
    assert len(set(maze.answers)) >= 5


def test_a_hebrew_secret_is_written_from_the_right():
    svg = mazegen.to_svg(mazegen.generate(lesson="questions", secret="שלום", seed="1"), solution=True)
    letters = re.findall(r'<text class="route-letter"[^>]* x="([\d.]+)"[^>]*>\W*(\w)', svg)
    assert "".join(letter for _, letter in sorted(letters, key=lambda each: -float(each[0]))) == "שלום"


@pytest.mark.parametrize("answer", ["Declaration of Independence {}", "duckling{}", "Wall {} falls at last"])
def test_long_answers_beside_short_questions_stay_on_the_sheet(answer):
    rows = [(str(1900 + number), answer.format(number)) for number in range(10)]
    svg = mazegen.to_svg(mazegen.generate(lesson="questions", questions=rows, seed="1"), paper="a4")
    width = float(re.search(r'viewBox="0 0 ([\d.]+)', svg)[1])
    signs = re.findall(r'<g class="answer" transform="translate\(([\d.]+) [^>]*><path[^>]* d="([^"]*)"', svg)
    assert signs
    for middle, outline in signs:
        half = max(abs(float(x)) for x in re.findall(r"[MLH] ?(-?[\d.]+)", outline))
        assert half <= float(middle) <= width - half


@pytest.mark.parametrize(
    "heading", ["Wrong,Answer,Question", "Question,Notes,Answer", "No.,Answer,Wrong,Question"]
)
def test_a_heading_says_which_columns_are_asked_and_answered(heading):
    rows = [
        {"Question": f"q{n}", "Answer": f"a{n}", "Wrong": f"w{n}", "Notes": "", "No.": f"{n}"}
        for n in range(1, 8)
    ]
    text = "\n".join([heading, *(",".join(row[name] for name in heading.split(",")) for row in rows)])
    plain = [(row["Question"], row["Answer"], *[row["Wrong"]] * ("Wrong" in heading)) for row in rows]
    one, other = (mazegen.generate(lesson="questions", questions=each, seed="1") for each in (text, plain))
    assert one == other
