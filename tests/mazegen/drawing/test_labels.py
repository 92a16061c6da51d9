"""A lesson on paper."""

import html
import math
import re
from dataclasses import replace

import pytest
from PIL import ImageChops, ImageFilter

from mazegen import MazeError, generate, save, solve, to_svg
from mazegen.grids.grid import all_open
from tests.support import golden, pictures
from tests.support.pages import error_beside
from tests.support.pictures import MM_PER_POINT, ink, only, parts, render, texts
from tests.support.quick_run import sampled

SUMS = "lesson=sums&target=24&operations=add,subtract,multiply,divide"
WORDS = ["Illness", "çiğ", "Straße", "wĳzer"]
SPELL = f"lesson=spell&words={','.join(WORDS)}"
SORT = "lesson=sort&right=dog,polar bear,wombat&wrong=hen,sea horse,jay"
MAMMALS = "instruction=Step only on mammals."


def sheet(client, query):
    answer = client.get(f"/maze.svg?seed=a&{query}")
    assert answer.status_code == 200, answer.text
    return answer.text


def points(svg):
    return {float(each.get("font-size")) / MM_PER_POINT for each in parts(svg, "label")}


def said(svg):
    return " ".join(texts(svg, "instruction"))


@sampled(
    "query",
    [
        "lesson=count&last=20&theme=rabbit&goal=centre",
        "lesson=count&first=100&step=-10&grid=hex&large_print=1",
        "lesson=multiples&table=3&shape=heart&outline=smooth&large_print=1",
        "lesson=multiples&table=12&shape=circle&outline=smooth&ink=black&difficulty=expert",
        "lesson=multiples&table=7&style=cubes",
        f"{SUMS}&style=rounded&lang=de",
        f"{SUMS}&grid=hex&style=rounded",
        f"{SPELL}&style=blocks",
        f"{SPELL}&grid=hex&shape=triangle&ink=black",
        f"{SORT}&{MAMMALS}&style=rounded",
        f"{SORT}&{MAMMALS}&grid=hex",
    ],
    every=3,
)
def test_labels_are_alike_legible_and_touch_nothing(client, query):
    svg = sheet(client, query)
    (size,) = points(svg)
    assert size >= 10
    letters = ink(render(only(svg, "label-letters", "underlines"))).filter(ImageFilter.MaxFilter(3))
    others = only(svg, "walls", "cube-sides", "post", "entrance", "exit", "target", "goal-picture")
    assert letters.getbbox()
    assert not ImageChops.multiply(letters, ink(render(others), 245)).getbbox()


def test_each_label_stands_in_its_own_cell():
    maze = generate(lesson="multiples", table=7, seed="a")
    svg = to_svg(maze, cell=20)
    (x, y), (left, top) = pictures.dot(svg, "entrance"), maze.cells[maze.entrance]
    drawn = {
        (
            round((float(each.get("x")) - x) / 20) + left,
            round((float(each.get("y")) - y) / 20) + top,
        ): each.text
        for each in parts(svg, "label")
    }
    assert drawn == {at: label for at, label in zip(maze.cells, maze.labels, strict=True) if label}


def test_a_lone_six_or_nine_is_underlined():
    svg = to_svg(generate(lesson="count", last=20, seed="a"))
    (bars,) = parts(svg, "underlines")
    assert bars.get("d").count("M") == sum(text in ("6", "9") for text in texts(svg, "label")) >= 2


def test_a_post_stands_where_four_squares_meet_with_no_wall():
    maze = generate(lesson="multiples", size="6x5", seed="a")
    without_walls = replace(maze, links=tuple(all_open(maze.grid)))
    without_loops = replace(maze, links=generate(size="6x5", difficulty="hard", seed="a").links)
    assert [len(parts(to_svg(each), "post")) for each in (without_walls, without_loops)] == [5 * 4, 0]


@pytest.mark.parametrize(
    ("lang", "signs"), [("en", "+−×÷"), ("de", "+−·:"), ("nl", "+−×:"), ("tr", "+−×÷"), ("es", "+−×÷")]
)
def test_sums_have_the_signs_of_the_language(client, lang, signs):
    assert set(re.sub(r"\d", "", "".join(texts(sheet(client, f"{SUMS}&lang={lang}"), "label")))) == set(signs)


@pytest.mark.parametrize("colours", ["colour", "black"])
def test_the_key_marks_the_route_and_hides_no_label(colours):
    maze = generate(**golden.options(f"{SUMS}&seed=a"))
    svg = to_svg(maze, solution=True, ink=colours, cell=20)
    corners = pictures.route(svg)
    assert sum(map(math.dist, corners, corners[1:])) == pytest.approx(20 * (len(solve(maze)) - 1), abs=0.1)
    letters = ink(render(only(svg, "label-letters")), 20)
    assert not ImageChops.subtract(letters, ink(render(svg), 60)).getbbox()
    assert 170 < render(only(svg, "solution")).convert("L").getextrema()[0] < 215


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("lesson=count&last=10", "Follow the numbers in order from 1 to 10."),
        ("lesson=count&first=7&step=7&last=70", "Follow the numbers from 7 to 70, adding 7 each time."),
        ("lesson=count&first=10&step=-1", "Follow the numbers backwards from 10 to 0."),
        ("lesson=count&first=100&step=-10", "Follow the numbers from 100 to 0, taking away 10 each time."),
        ("lesson=multiples&table=7", "Step only on numbers in the 7 times table."),
        ("lesson=multiples&table=7&up_to=200", "Step only on multiples of 7."),
        ("lesson=multiples&table=7&lang=de", "Gehe nur über Zahlen der 7er-Reihe."),
        ("lesson=sums&theme=dog", "Help the dog find the bone. Step only where the answer is 10."),
        ("lesson=sums&theme=dog&instruction=Make ten!", "Make ten!"),
        ("lesson=spell&words=abcdefghijklmnopqrstuvwxyz", "Follow the alphabet from a to z."),
        (f"{SORT}&{MAMMALS}", "Step only on mammals."),
    ],
)
def test_the_instruction_says_what_is_right(client, query, start):
    assert said(sheet(client, query)).startswith(start)


def test_empty_spaces_are_mentioned_only_if_the_route_has_one():
    maze = generate(lesson="multiples", seed="a")
    labels = [label or "5" for label in maze.labels]
    assert "empty spaces" not in said(to_svg(replace(maze, labels=tuple(labels))))
    labels[solve(maze)[2]] = ""
    assert "empty spaces" in said(to_svg(replace(maze, labels=tuple(labels))))


def test_spelling_words_have_a_line_each(client):
    svg = sheet(client, SPELL)
    assert texts(svg, "word") == WORDS
    assert parts(svg, "word-lines")[0].get("d").count("M") == len(WORDS)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_dictated_words_are_only_on_the_key(client, level):
    query = f"{SPELL}&difficulty={level}"
    svg = sheet(client, query)
    assert parts(svg, "word-lines")[0].get("d").count("M") == len(WORDS)
    assert texts(sheet(client, f"{query}&solution=1"), "word") == WORDS
    played = re.sub(r"<[^>]*>", " ", client.get(f"/play?seed=a&hints=0&{query}").text)
    puzzle, *_, key = pictures.pdf_texts(client.get(f"/pack.pdf?seed=a&count=2&qr=1&{query}").data)
    assert ", ".join(WORDS) in key
    assert not [word for word in WORDS for shown in (svg, played, puzzle) if word in shown]


def test_keys_are_fewer_to_a_page_for_long_labels(client):
    query = f"seed=a&count=6&keys=only&{MAMMALS}&lesson=sort&right=hippopotamus,cat&wrong=grasshopper,hen"
    assert len(pictures.pdf_texts(client.get(f"/pack.pdf?{query}").data)) > 1


def test_the_smallest_cell_that_is_advised_gives_ten_points(client):
    refused = client.get(f"/maze.svg?seed=a&{SUMS}&cell=6")
    least = float(re.search(r"at least ([\d.]+) mm", refused.text)[1])
    assert 10 <= min(points(sheet(client, f"{SUMS}&cell={least}"))) < 10.2
    assert client.get(f"/maze.svg?seed=a&{SUMS}&cell={least - 0.1:.1f}").status_code == 400


@sampled(
    ("query", "advice", "remedy"),
    [
        ("size=16", "On A3 paper", "paper=a3"),
        ("size=11&paper=a5", "On A4 paper", "paper=a4"),
        ("size=11&style=blocks", "With thin lines", "style=lines"),
        ("size=30x20&grid=hex", "A size of", ""),
    ],
    every=3,
)
def test_labels_under_ten_points_are_refused_with_what_would_fit(client, query, advice, remedy):
    refused = client.get(f"/?seed=a&{SUMS}&{query}")
    assert refused.status_code == 400
    assert advice in refused.text
    size = re.search(r"A size of (\S+) would fit", refused.text)[1]
    for change in filter(None, (f"size={size}", remedy)):
        options = golden.options(query) | golden.options(change)
        assert min(points(sheet(client, "&".join([SUMS, *map("=".join, options.items())])))) >= 10


@pytest.mark.parametrize("look", ["large_print=1", "theme=dog&title=Week 3"])
def test_lines_and_pictures_give_way_to_the_labels(client, look):
    words = "because friend island laugh school people answer enough thought believe different library minute"
    assert min(points(sheet(client, f"lesson=spell&words={words}&name_line=1&{look}"))) >= 10


def test_a_pack_with_too_many_to_a_page_says_how_many_fit(client):
    query = f"/pack.pdf?seed=a&count=4&{SUMS}&size=8"
    assert "With 2 to a page they would fit." in html.unescape(client.get(f"{query}&per_page=4").text)
    assert client.get(f"{query}&per_page=2").status_code == 200


def test_an_svg_from_the_library_outgrows_its_paper_for_the_labels():
    assert min(points(to_svg(generate(**golden.options(f"{SUMS}&size=20&seed=a"))))) >= 10


def test_what_cannot_be_printed_is_refused(client, tmp_path):
    assert "what is right" in client.get(f"/maze.svg?seed=a&{SORT}").text
    assert "run through the labels" in error_beside(client.get(f"/?seed=a&{SUMS}&style=paths").text, "style")
    with pytest.raises(MazeError, match="cannot show"):
        save(generate(lesson="spell", words="cat, \U00013000", seed="a"), tmp_path / "maze.pdf")


def test_a_notebook_shows_any_lesson():
    assert min(points(generate(**golden.options(f"{SORT}&seed=a"))._repr_svg_())) >= 10


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_walls_are_heavier_than_a_plain_mazes_and_stand_clear_of_the_stones(grid):
    lesson = to_svg(generate(lesson="count", grid=grid, size=6, seed="a"), cell=20)
    plain = to_svg(generate(grid=grid, size=6, seed="a"), cell=20)
    heavy, usual = (float(parts(svg, "walls")[0].get("stroke-width")) for svg in (lesson, plain))
    assert heavy > 1.3 * usual
    walls = ink(render(only(lesson, "walls"))).filter(ImageFilter.MaxFilter(5))
    stones = ink(render(only(lesson, "stones")), 250)
    assert stones.getbbox() and not ImageChops.multiply(walls, stones).getbbox()


def test_a_lesson_keeps_the_wall_that_was_asked_for():
    svg = to_svg(generate(lesson="count", seed="a"), wall=0.8)
    assert parts(svg, "walls")[0].get("stroke-width") == "0.8"


@sampled("shape", ["heart", "circle", "star", "diamond", "triangle", "hexagon"], every=6)
@pytest.mark.parametrize("more", [f"{SUMS}&style=rounded", "lesson=count&large_print=1", "lesson=multiples"])
def test_curved_walls_keep_clear_of_the_labels(client, shape, more):
    svg = sheet(client, f"{more}&shape={shape}&outline=smooth")
    letters = ink(render(only(svg, "label-letters", "underlines"))).filter(ImageFilter.MaxFilter(3))
    assert letters.getbbox()
    assert not ImageChops.multiply(letters, ink(render(only(svg, "walls")), 245)).getbbox()
