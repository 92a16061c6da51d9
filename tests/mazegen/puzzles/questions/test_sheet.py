"""The drawing of a ready topic, measured in its SVG, whose questions and answers are outlines."""

import io
import json
import math
import re
import subprocess
from itertools import combinations, product
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from PIL import Image

import mazegen
from mazegen.base.rng import Rng
from mazegen.model.spec import LEVELS
from mazegen.puzzles.questions.figure.text import arithmetic
from mazegen.puzzles.questions.options import TOPICS
from mazegen.puzzles.questions.topics import draw_questions, topic_module
from tests.support import pictures
from tests.support.programs import MAZEGEN
from tests.support.question_solver import Sheet, value_of
from tests.support.quick_run import sampled

LANGUAGES = ("en", "nl", "de", "es", "tr")
TEN_POINTS = 10 * 25.4 / 72
LOOKS = (
    {},
    {"solution": 1},
    {"large_print": 1, "size": "3x4", "paper": "a3"},
    {"theme": "any", "title": "Monday", "name_line": 1, "size": "3x5", "secret": "well done"},
    {"paper": "letter", "size": "4x4", "ink": "black"},
    {"paper": "a3", "size": "5x4", "solution": 1},
    {"paper": "a3", "size": "5x6"},
    {"large_print": 1},
)


def address(route, **options):
    return f"{route}?{urlencode({'lesson': 'questions', 'seed': 1} | options)}"


def fetch(client, route="/maze.svg", **options):
    response = client.get(address(route, **options))
    assert response.status_code == 200, response.text
    return response


def named(element, *names):
    return [each for each in element.iter() if each.get("class") in names]


def words(element, name="label"):
    return [each.text for each in named(element, name)]


def numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text or "")]


def extent(path, at=(0, 0)):
    """Left, top, right and bottom of the points of a path."""
    x, y, points = 0, 0, []
    for step, text in re.findall(r"([A-Z])([^A-Z]*)", path.get("d")):
        if given := numbers(text):
            x, y = {"H": (given[0], y), "V": (x, given[0])}.get(step, given[-2:])
            points.append((x, y))
    across, _, _, down, left, top = numbers(path.get("transform")) or (1, 0, 0, 1, 0, 0)
    xs, ys = [at[0] + left + across * x for x, _ in points], [at[1] + top + down * y for _, y in points]
    return min(xs), min(ys), max(xs), max(ys)


def place(group):
    return numbers(group.get("transform")) or (0, 0)


def is_inside(inner, outer, margin=0.3):
    return all(inner[at] >= outer[at] + margin and inner[at + 2] <= outer[at + 2] - margin for at in (0, 1))


def overlap(one, other):
    return all(one[at] < other[at + 2] and other[at] < one[at + 2] for at in (0, 1))


def circle(element, at):
    return at[0] + float(element.get("cx")), at[1] + float(element.get("cy")), float(element.get("r"))


def clearance(x, y, radius, box):
    return math.hypot(max(box[0] - x, 0, x - box[2]), max(box[1] - y, 0, y - box[3])) - radius


def assert_box_is_tidy(box, frame):
    at = place(box)
    inks = [extent(each, at) for each in named(box, "label-letters", "right-answer-letters")]
    for bars in named(box, "fraction-bars"):
        inks += [extent({"d": bar}, at) for bar in bars.get("d").split("Z")[:-1]]
    rings = [circle(each, at) for each in named(box, "letter-ring")]
    assert all(is_inside(each, frame) for each in inks), words(box)
    assert not any(overlap(*pair) for pair in combinations(inks, 2)), words(box)
    assert all(clearance(*ring, each) > 0.3 for ring in rings for each in inks), words(box)
    for face in named(box, "clock"):
        x, y, radius = circle(face, [*map(sum, zip(at, place(named(box, "label")[0]), strict=True))])
        assert is_inside((x - radius, y - radius, x + radius, y + radius), frame)
        assert all(math.dist((x, y), ring[:2]) > radius + ring[2] + 0.3 for ring in rings)
        assert all(clearance(x, y, radius, each) > 0.3 for each in inks)


@sampled(("topic", "look"), product(TOPICS, range(len(LOOKS))), 6)
def test_every_text_is_legible_and_keeps_to_its_place(client, topic, look):
    options = {"lang": LANGUAGES[look % 5], "difficulty": LEVELS[-1 - look % 3]} | LOOKS[look]
    svg = fetch(client, topic=topic, **options).text
    root = ElementTree.fromstring(svg)
    frames, signs = [*map(extent, named(root, "box-frame"))], []
    for box, frame in zip(named(root, "box"), frames, strict=True):
        assert_box_is_tidy(box, frame)
    for answer in named(root, "answer"):
        signs.append(extent(named(answer, "answer-sign")[0], place(answer)))
        inks = [extent(each, place(answer)) for each in named(answer, "label-letters")]
        assert inks and all(is_inside(each, signs[-1]) for each in inks), words(answer)
    assert not any(overlap(*pair) for pair in combinations(frames + signs, 2))
    assert all(is_inside(each, (0, 0, *pictures.size_mm(svg)), 0) for each in frames + signs)
    if "solution" not in options:
        texts = named(root, "label", "box-letter", "numeral", "instruction", "start", "finish")
        sizes = [pictures.length(each, "font-size") for each in texts if each.text]
        assert min(sizes) >= TEN_POINTS


@sampled("topic", TOPICS, 2)
def test_large_print_never_shrinks_the_questions_and_enlarges_short_ones(client, topic):
    def size(**options):
        root = ElementTree.fromstring(fetch(client, topic=topic, **options).text)
        return float(named(named(root, "answer")[0], "label")[0].get("font-size"))

    growth = size(large_print=1) - size()
    assert growth > 0 if topic in ("multiply", "divide", "decimals") else growth >= 0


@pytest.mark.parametrize("topic", TOPICS)
def test_no_question_or_answer_needs_more_room_than_its_topic_keeps(topic):
    tables = [[], [20]] if topic in ("multiply", "divide") else [[]]
    rng = Rng("1", "test")
    asked = [each for at in product(tables, range(5)) for each in draw_questions(topic, *at, 150, rng)]
    answers = {each.text for one in asked for each in (one.answer, *one.mistakes, *one.fillers)}
    for texts, widest in zip(
        ({each.text for each in asked}, answers), topic_module(topic).WIDEST, strict=True
    ):
        for lang in LANGUAGES:
            room = arithmetic(widest, lang).width + 0.01
            assert sorted(text for text in texts if arithmetic(text, lang).width > room) == []


@sampled("topic", TOPICS, 4)
def test_levels_look_alike(client, topic):
    def look(level):
        root = ElementTree.fromstring(fetch(client, topic=topic, difficulty=level).text)
        sizes = {each.get("font-size") for each in named(root, "label") if each.text}
        return [*map(extent, named(root, "box-frame"))], sizes, words(root, "instruction")

    assert look("beginner") == look("expert")


def test_the_drawing_has_each_answer_halfway_between_its_boxes(client):
    record, root = fetch(client, "/maze.json").json, ElementTree.fromstring(fetch(client).text)
    boxes = named(root, "box")
    assert ["".join(words(each)).replace("\u2009", "") for each in boxes] == record["labels"]
    assert words(root, "box-letter") == record["letters"]
    for answer, ends, text in zip(named(root, "answer"), record["passages"], record["answers"], strict=True):
        middle = [sum(pair) / 2 for pair in zip(*(place(boxes[end]) for end in ends), strict=True)]
        assert (words(answer), place(answer)) == ([text], pytest.approx(middle, abs=0.02))


def test_fractions_are_stacked(client):
    options = {"topic": "fractions", "difficulty": "expert"}
    root = ElementTree.fromstring(fetch(client, **options).text)
    for box, text in zip(
        named(root, "box"), fetch(client, "/maze.json", **options).json["labels"], strict=True
    ):
        assert words(box) == re.findall(r"\d+|[×÷]", text)
        if text:
            top, bottom = map(extent, named(box, "label-letters")[:2])
            bar = extent(named(box, "fraction-bars")[0])
            assert top[3] < bar[1] < bar[3] < bottom[1] and top[0] < bottom[2] and bottom[0] < top[2]


def test_the_hands_show_the_time(client):
    options = {"topic": "clock", "difficulty": "expert"}
    root = ElementTree.fromstring(fetch(client, **options).text)
    for box, time in zip(
        named(root, "box"), fetch(client, "/maze.json", **options).json["labels"], strict=True
    ):
        if time:
            short, long = (numbers(each.get("d"))[-2:] for each in named(box, "short-hand", "long-hand"))
            hours, minutes = (math.atan2(x, -y) / math.tau % 1 for x, y in (short, long))
            assert 720 * hours == pytest.approx(value_of(time) % 720, abs=0.5)
            assert 60 * minutes == pytest.approx(value_of(time) % 60, abs=0.1)
            assert math.hypot(*long) > 1.5 * math.hypot(*short)
            assert not any(words(box))


@pytest.mark.parametrize(
    ("lang", "signs"), [("en", ".×÷"), ("nl", ",×:"), ("de", ",·:"), ("es", ",×÷"), ("tr", ",×÷")]
)
def test_signs_and_decimal_marks_follow_the_language(client, lang, signs):
    root = ElementTree.fromstring(fetch(client, topic="decimals", difficulty="expert", lang=lang).text)
    assert {*re.findall(r"[^\d\s]", "".join(words(root)))} == {*signs}


def test_the_key_shows_the_route_its_letters_every_answer_and_the_mistakes(client):
    sheet = Sheet(fetch(client, "/maze.json", topic="subtract").json)
    svg = fetch(client, topic="subtract", solution=1).text
    root, letters = ElementTree.fromstring(svg), sheet.record["letters"]
    assert pictures.route(svg) == [tuple(place(named(root, "box")[box])) for box in sheet.route]
    assert "".join(words(root, "route-letter")) == sheet.letters
    assert words(root, "right-answer") == [str(value_of(each)) for each in sheet.questions if each]
    told = [
        (f"{letters[box]} › {letters[other]}", f"{sheet.paths[box][other]}: {sheet.mistakes[box, other]}")
        for box in sheet.route[:-1]
        for other in sheet.wrong_ways(box)
        if sheet.mistakes[box, other]
    ]
    assert [*zip(words(root, "mistake-letters"), words(root, "mistake"), strict=True)] == told


def test_the_pupils_sheet_gives_nothing_away_and_says_what_being_stuck_means(client):
    svg = fetch(client, secret="well done!", instruction="Go.").text
    root = ElementTree.fromstring(svg)
    assert not named(root, "solution", "right-answer", "mistake") and "well" not in svg.lower()
    assert words(root, "route-letter") == ["!"]
    assert named(root, "letter-squares")[0].get("d").count("M") == 8
    assert "Is your answer on no path?" in " ".join(words(root, "instruction"))


def test_a_turkish_secret_keeps_its_dots(client):
    svg = fetch(client, secret="iyi ışık", lang="tr", solution=1).text
    assert "".join(pictures.texts(svg, "route-letter")) == "İYİIŞIK"


@pytest.mark.parametrize(("ink", "has_colour"), [("black", False), ("colour", True)])
def test_black_ink_has_no_colour(client, ink, has_colour):
    png = fetch(client, "/maze.png", size="3x4", paper="a5", ink=ink, theme="rabbit", solution=1).data
    assert pictures.has_colour(Image.open(io.BytesIO(png))) == has_colour


def test_a_theme_has_both_its_pictures(client):
    root = ElementTree.fromstring(fetch(client, theme="rabbit").text)
    assert len(named(root, "start-picture")) == len(named(root, "goal-picture")) == 1


@sampled("topic", TOPICS, 5)
def test_the_pdf_is_one_page_that_the_sheet_fills(client, topic):
    pdf = fetch(client, "/maze.pdf", topic=topic, name_line=1, theme="any").data
    (page,) = pictures.pdf_pages(pdf, 2)
    width, height = pictures.ink_size_mm(page, 2)
    assert width > 180 and height > 235


@sampled(("topic", "crowding"), product(("multiply", "clock", "precedence"), ("2", "4", "a5", "large")), 5)
def test_a_crowded_page_fits_or_gets_true_advice(client, topic, crowding):
    more = {"a5": {"paper": "a5"}, "large": {"large_print": 1}}.get(crowding, {"per_page": crowding})
    options = {"topic": topic, "count": 1} | more
    response = client.get(address("/pack.pdf", **options))
    ways = {
        "per_page": r"With (\d) to a page",
        "size": r"size of (\w+) would",
        "paper": r"On (\w+) paper they",
    }
    advice = {
        name: found[1].lower() for name, way in ways.items() if (found := re.search(way, str(response.data)))
    }
    assert (response.status_code, bool(advice)) in ((200, False), (400, True))
    for name, value in advice.items():
        fetch(client, "/pack.pdf", **options | {name: value})


def test_a_pack_has_a_key_for_each_sheet(client):
    pages = pictures.pdf_texts(fetch(client, "/pack.pdf", count=3).data)
    assert [page.count("Write the letters") for page in pages[:3]] == [1, 1, 1]
    assert "".join(pages[3:]).count("The first wrong letter") == 3


def test_the_command_the_library_and_the_page_agree(client, tmp_path):
    options = {"topic": "divide", "tables": "6,7", "secret": "well done"}
    flags = [f"--{name}={value}" for name, value in options.items()]
    printed = subprocess.check_output(
        [MAZEGEN, "make", "--lesson=questions", "--seed=1", "--format=json", *flags]
    )
    maze = mazegen.generate(lesson="questions", seed=1, **options | {"tables": [6, 7]})
    mazegen.save(maze, tmp_path / "maze.json")
    record = fetch(client, "/maze.json", **options).json
    assert json.loads(printed) == json.loads((tmp_path / "maze.json").read_text()) == record
    assert mazegen.solve(maze) == Sheet(record).route
    assert mazegen.to_svg(mazegen.load(tmp_path / "maze.json")) == mazegen.to_svg(maze)


def test_an_edited_answer_survives_loading_and_saving(client, tmp_path):
    record, path = fetch(client, "/maze.json").json, tmp_path / "maze.json"
    record["answers"][0] = "999"
    path.write_text(json.dumps(record))
    mazegen.save(mazegen.load(path), path)
    saved = json.loads(path.read_text())
    before, after = Sheet(record), Sheet(saved)
    assert (before.paths, before.mistakes) == (after.paths, after.mistakes)
    assert all(saved[key] == record[key] for key in ("labels", "letters", "solution"))
