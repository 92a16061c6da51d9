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
