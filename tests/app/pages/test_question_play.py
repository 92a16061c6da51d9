"""What the page for playing a question maze holds."""

import re

import pytest

from mazegen import generate, solve
from mazegen.puzzles.questions.options import TOPICS
from tests.support.quick_run import sampled

LINK = "lesson=questions&seed=1"


def turns(page):
    """Each question's markup, and the text of its buttons by the box that they lead to."""
    for question, rest in re.findall(r"(?s)<h2 id=.*?</small>(.*?)</h2>(.*?)</div>", page.text):
        buttons = re.findall(r'data-box="(\d+)">(.*?)</button>', rest)
        yield question, {int(box): re.sub("<.*?>", "", markup) for box, markup in buttons}


@sampled("topic", list(TOPICS), every=3)
def test_each_box_of_the_route_offers_the_answers_that_lead_on(client, topic):
    maze = generate(lesson="questions", topic=topic, seed="1")
    route, page = solve(maze), client.get(f"/play?{LINK}&topic={topic}")
    for box, (_, buttons) in zip(route[:-1], turns(page), strict=True):
        on_paths = zip(maze.passages, maze.answers, strict=True)
        ways = {sum(ends) - box: answer for ends, answer in on_paths if box in ends}
        assert buttons == {other: ways[other] for other in ways.keys() - route[: route.index(box)]}


@pytest.mark.parametrize("level", ["beginner", "medium", "expert"])
def test_a_clock_is_told_by_its_hands_and_not_by_its_time(client, level):
    maze = generate(lesson="questions", topic="clock", difficulty=level, seed="1")
    page = client.get(f"/play?{LINK}&topic=clock&difficulty={level}")
    for box, (question, _) in zip(solve(maze)[:-1], turns(page), strict=True):
        hour, following, marks, number = re.search(
            r"short hand \D+(\d+)(?: and (\d+))?\. The long hand (?:is (\d) small)?\D+(\d+)\.", question
        ).groups()
        minute = int(number) % 12 * 5 + int(marks or 0)
        assert f"{hour}:{minute:02}" == maze.labels[box]
        assert following == (str(int(hour) % 12 + 1) if minute else None)
        assert maze.labels[box] not in question


def test_buttons_stack_fractions_and_take_the_languages_decimal_mark(client):
    question, _ = next(turns(client.get(f"/play?{LINK}&topic=fractions")))
    assert question.count('class="fraction"') == 2
    page = client.get(f"/play?{LINK}&topic=decimals&lang=de")
    answers = "".join(text for _, buttons in turns(page) for text in buttons.values())
    assert "," in answers and "." not in answers


def test_the_pupils_link_does_not_lead_to_the_key(client):
    page = client.get(f"/play?{LINK}&hints=0&solution=1").text
    assert not re.search('id="hint"|class="(solution|right-answer|mistake)', page)
    links = re.findall(r'<a [^>]*href="([^"]*lesson=[^"]*)"', page)
    assert links and all(each.startswith("/play?") and "hints=0" in each for each in links)


@pytest.mark.parametrize(
    ("path", "refusal"),
    [("/watch?", "has no replay"), ("/watch?show=carving&", "has no replay"), ("/edit?", "hold no labels")],
)
def test_watching_and_editing_are_refused(client, path, refusal):
    page = client.get(path + LINK)
    assert page.status_code == 400 and refusal in page.text
