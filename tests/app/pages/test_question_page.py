"""The form of a question maze, without scripts."""

import html
import random
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from mazegen.puzzles.questions.options import TOPICS
from tests.support.pages import error_beside, field_value, figures
from tests.support.visits import Visit

CAPITALS = [
    ("France", "Paris"),
    ("Spain", "Madrid"),
    ("Italy", "Rome"),
    ("Peru", "Lima"),
    ("Kenya", "Nairobi"),
    ("Norway", "Oslo"),
    ("Egypt", "Cairo"),
]
PASTED = "\r\n".join(map("\t".join, CAPITALS))
LONGEST_REQUEST_LINE = 8190 - len("GET  HTTP/1.1")


def rows_shown(page):
    rows = re.findall(r'<th scope="row">\d+</th><td[^>]*>(.*?)</td><td[^>]*>(.*?)</td>', page.text)
    return [tuple(map(html.unescape, row)) for row in rows]


def typed(page):
    return html.unescape(re.search(r'id="questions-text"[^>]*>\n(.*?)</textarea>', page.text, re.S)[1])


def hindi(rows):
    """Random letters pack worse than any real text."""
    chance = random.Random(1)

    def words(count):
        return " ".join("".join(chance.choices("कखगघचछजझटठडढतथदधनपफबभमयरलवशसह", k=4)) for _ in range(count))

    return [f"{words(22)} | {words(5)} | {words(5)} | {words(5)}" for _ in range(rows)]


@pytest.fixture
def own(client):
    return Visit(client, "/lessons").submit(open_lesson="own_questions")


def test_lessons_opens_with_ten_questions_and_a_name_line(client):
    page = Visit(client, "/lessons")
    assert (page.options["lesson"], page.options["name_line"]) == ("questions", "1")
    assert figures(page.text) == {"questions": 10, "cells": 20}
    assert "only the right answers" not in page.text


@pytest.mark.parametrize("topic", TOPICS)
def test_each_level_shows_an_example_of_its_own(client, topic):
    page = client.get(f"/lessons?lesson=questions&topic={topic}&seed=1").text
    examples = re.findall(r'name="difficulty"[^>]*><span>\w+ <b>(.+?)</b>', page)
    assert len(set(examples)) == 5


def test_the_examples_follow_the_tables_and_the_language(client):
    page = client.get("/lessons?lesson=questions&tables=7&seed=1&lang=de").text
    examples = re.findall(r"<b>(\d+)\W·\W(\d+)</b>", page)
    assert len(examples) == 5 and all("7" in pair for pair in examples)


def test_tables_leave_with_their_topic(client):
    page = Visit(client, "/lessons").submit(tables="7").submit(topic="divide")
    assert page.options["tables"] == "7"
    page = page.submit(topic="clock")
    assert page.status == 200 and "tables" not in page.options
    page = page.submit(topic="add").submit(topic="multiply")
    assert page.options["tables"] == "7" and "tables" not in page.submit(tables="").options


def test_times_tables_leads_to_the_questions_of_that_table(client):
    page = Visit(client, "/lessons?lesson=multiples&table=8").submit(open_lesson="table_questions")
    assert (page.options["lesson"], page.options["tables"]) == ("questions", "8")
    assert page.submit(open_lesson="multiples").options["table"] == "8"


def test_what_only_walls_can_have_waits_for_them(client):
    walled = Visit(client, "/lessons?lesson=count&shape=heart&grid=hex&style=rounded")
    walled = walled.submit(size="14", title="Week 3")
    boxes = walled.submit(open_lesson="questions")
    assert (boxes.status, boxes.options["size"]) == (200, "4x5")
    boxes = boxes.submit(size="3x4", topic="add")
    back = boxes.submit(open_lesson="count")
    assert back.drawing == walled.drawing
    assert back.submit(open_lesson="questions").drawing == boxes.drawing


def test_a_link_with_walls_offers_to_take_them_out(client):
    page = Visit(client, "/lessons?lesson=questions&shape=heart&seed=1")
    assert page.status == 400 and "boxes, not walls" in error_beside(page.text, "shape")
    assert page.submit(without_shape="1").status == 200


def test_pasted_rows_are_shown_as_read_and_the_heading_is_named(client, own):
    page = own.submit(questions_text=f"Question\tAnswer\r\n{PASTED}")
    assert rows_shown(page) == CAPITALS
    assert "Left out as a heading: <bdi>Question | Answer" in page.text
    assert Visit(client, page.address).drawing == page.drawing == own.submit(questions_text=PASTED).drawing
    assert "Left out" not in page.submit().text


def test_questions_and_answers_can_change_places(own):
    page = own.submit(questions_text=PASTED, swap_questions="1")
    assert rows_shown(page) == [row[::-1] for row in CAPITALS]


def test_a_wrong_answer_that_is_right_too_is_struck_out(own):
    page = own.submit(questions_text=f"{PASTED}\nHalf of one\t0.5\t1/2\t2")
    assert re.findall(r"<s [^>]*>(.*?)</s>", page.text) == ["1/2"]


@pytest.mark.parametrize("text", ["", "France | Paris", f"{PASTED}\n<b>Chile", "\x00\x01"])
def test_a_refused_list_stays_in_its_field(own, text):
    page = own.submit(questions_text=text)
    assert page.status == 400 and error_beside(page.text, "questions")
    assert typed(page) == text.replace("\x00\x01", "\ufffd\ufffd") and "<b>Chile" not in page.text


def test_a_refused_list_outlasts_another_language_lesson_and_page(own):
    page, rows = own.submit(questions_text=f"{PASTED}\nChile"), [*CAPITALS, ("Chile", "")]
    assert rows_shown(page.follow("Deutsch")) == rows
    assert rows_shown(page.submit(open_lesson="spell").submit(open_lesson="own_questions")) == rows
    assert rows_shown(page.go("Maze").go("Lessons", 400)) == rows


def test_the_example_follows_the_language_and_her_list_does_not(own):
    assert ("Hund", "dog") in rows_shown(own.follow("Deutsch"))
    assert rows_shown(own.submit(questions_text=PASTED).follow("Deutsch")) == CAPITALS


@pytest.mark.parametrize("title", ["", "क" * 60])
def test_a_list_that_is_too_long_is_told_how_much_to_cut(own, title):
    rows, words = hindi(40), {"title": title, "instruction": 3 * title}
    message = error_beside(own.submit(questions_text="\n".join(rows), **words).text, "questions")
    cut = int(re.search(r"Take out (\d+) lines", message)[1])
    assert own.submit(questions_text="\n".join(rows[: 1 - cut]), **words).status == 400
    page = own.submit(questions_text="\n".join(rows[:-cut]), paper="a3", **words)
    assert page.status == 200
    links = [html.unescape(each) for each in re.findall(r'href="([^"]*)"', page.text)]
    assert max(map(len, [page.address, *links])) < LONGEST_REQUEST_LINE
    # It waits whole while another lesson is shown.
    other = page.submit(open_lesson="count")
    assert len(other.address) < LONGEST_REQUEST_LINE
    assert rows_shown(other.submit(open_lesson="own_questions")) == rows_shown(page)


def test_a_posted_list_gives_its_file_and_too_much_is_refused(client):
    values = {"lesson": "questions", "update": "1", "seed": "1", "questions_text": PASTED}
    answer = client.post("/maze.json", data=values, follow_redirects=True)
    assert set(answer.json["labels"]) - {""} <= dict(CAPITALS).keys()
    assert dict(parse_qsl(urlsplit(answer.request.url).query))["questions"].startswith("z1.")
    for path in ("/", "/lessons", "/maze.pdf"):
        assert client.post(path, data=values | {"questions_text": "x" * 300_000}).status_code == 413


def test_a_plain_link_is_taken_and_makes_a_pack(client):
    page = Visit(client, "/?" + urlencode({"lesson": "questions", "questions": PASTED, "secret": "hello"}))
    assert field_value(page.text, "secret") == "hello"
    pack = page.go("Class pack")
    assert "Your questions: 7 questions" in " ".join(pack.text.split())
    assert rows_shown(pack.follow("Change the lesson")) == CAPITALS


def test_a_link_with_a_seed_and_no_lesson_still_gives_times_tables(client):
    assert (
        Visit(client, "/lessons?seed=1").drawing == Visit(client, "/?lesson=multiples&table=3&seed=1").drawing
    )


def test_cards_with_long_definitions_are_told_to_swap(own):
    cards = "\n".join(
        f"{city}\tThe largest city and the seat of the government of {land}" for land, city in CAPITALS
    )
    page = own.submit(questions_text=cards)
    assert error_beside(page.text, "questions").endswith("Swap questions and answers.")
    assert page.submit(swap_questions="1").status == 200


def test_a_first_question_that_lacks_its_bar_is_no_heading(own):
    page = own.submit(questions_text=f"Capital of Chile? Santiago\n{PASTED}\na\nb\nc\nd")
    message = error_beside(page.text, "questions")
    assert "Line 1: There is no answer" in message and "2 more lines" in message


def test_a_posted_link_is_sent_on_to_its_address(client):
    """Back asks for its step in this way."""
    answer = client.post("/lessons", data={"lesson": "questions", "seed": "1", "questions": PASTED})
    assert "questions=z1." in answer.headers["Location"]
