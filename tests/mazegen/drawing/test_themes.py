"""A theme's pictures and sentence, as a renderer that is not ours draws them."""

import math
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter, ImageOps

from mazegen import MazeError, generate, to_svg
from mazegen.drawing.themes import SEASONS, THEMES
from tests.support import golden, pictures
from tests.support.choices import EVERY_KIND, plans
from tests.support.quick_run import examples, sampled

PER_MM = 4
SMOOTH = [f"outline=smooth&shape={shape}" for shape in ("heart", "star&start=left", "circle&goal=farthest")]
PICTURES = {"start-picture": "entrance", "goal-picture": "exit"}


def ink_of(svg, *names):
    return pictures.ink(pictures.render(pictures.only(svg, *names), PER_MM), 240)


def box_mm(image):
    return [each / PER_MM for each in image.getbbox()]


def assert_pictures_stand_free(svg, pitch):
    """Whole, near their own ends, and half a millimetre from any other ink."""
    everything = {each.get("class") for each in ElementTree.fromstring(svg)} - {"paper", None}
    width, height = pictures.size_mm(svg)
    for name, end in PICTURES.items():
        picture = ink_of(svg, name)
        left, top, right, bottom = box_mm(picture)
        x, y = pictures.dot(svg, end)
        away = math.hypot(max(left - x, x - right, 0), max(top - y, y - bottom, 0))
        assert away < 30 + pitch and max(right - left, bottom - top) < 46.6
        centre = pictures.parts(svg, name)[0].get("transform").partition(")")[0].removeprefix("translate(")
        assert math.dist(map(float, centre.split()), ((left + right) / 2, (top + bottom) / 2)) < 0.5
        assert right <= width + 0.3 and bottom <= height + 0.3
        if not (left < x < right and top < y < bottom):
            near = picture.getbbox()
            near = (near[0] - 3, near[1] - 3, near[2] + 3, near[3] + 3)
            halo = picture.crop(near).filter(ImageFilter.MaxFilter(5))
            assert not ImageChops.multiply(halo, ink_of(svg, *everything - {name}).crop(near)).getbbox()


@sampled("theme", THEMES, every=5)
def test_a_theme_has_two_black_pictures_of_25_mm_and_a_sentence_in_five_languages(theme):
    maze = generate(size=14, seed="theme")
    svg = to_svg(maze, theme=theme)
    for name in PICTURES:
        left, top, right, bottom = box_mm(ink_of(svg, name))
        assert max(right - left, bottom - top) == pytest.approx(25, abs=0.6)
        (group,) = pictures.parts(svg, name)
        paints = {each.get(paint, "none") for each in group for paint in ("fill", "stroke")}
        assert paints == {"none", "#000000"}
        assert {each.tag.rpartition("}")[2] for each in group} <= {"path", "circle"}  # No font is needed.
    languages = ("en", "nl", "tr", "es", "de")
    said = {
        " ".join(pictures.texts(to_svg(maze, theme=theme, lang=lang), "instruction")) for lang in languages
    }
    assert len(said) == 5


@sampled("kind", [*EVERY_KIND, *SMOOTH], every=4)
def test_pictures_touch_nothing_on_any_kind_of_maze(kind):
    options = golden.options(f"{kind}&size=11&seed=free")
    look = {name: options.pop(name) for name in ("style", "outline") if name in options}
    assert_pictures_stand_free(to_svg(generate(**options), theme="christmas", title="Hello", **look), 17)


@examples(15)
@given(plans(), st.booleans())
def test_pictures_touch_nothing_whichever_side_is_entered(plan, large_print):
    svg = to_svg(generate(**plan), theme="christmas", large_print=large_print)
    assert_pictures_stand_free(svg, 30)
    assert min(pictures.size_mm(svg)) <= 185.01


@pytest.mark.parametrize(("start", "share"), [("top", 0.93), ("left", 0.8)])
@pytest.mark.parametrize("shape", ["rectangle", "circle", "heart"])
def test_pictures_leave_the_maze_nearly_its_size(shape, start, share):
    """Two pictures of 25 mm beside the maze would leave it less than four fifths of its width."""
    maze = generate(shape=shape, start=start, seed="large")
    plain, themed = (box_mm(ink_of(to_svg(maze, theme=theme), "walls")) for theme in ("none", "dog"))
    assert themed[2] - themed[0] > share * (plain[2] - plain[0])


@pytest.mark.parametrize("grid", ["square", "rings", "hex", "triangle"])
def test_a_goal_in_the_centre_sits_in_its_cell(grid):
    svg = to_svg(generate(size=9, grid=grid, goal="centre", seed="in"), theme="christmas")
    goal = ink_of(svg, "goal-picture")
    left, top, right, bottom = box_mm(goal)
    assert math.dist(pictures.dot(svg, "exit"), ((left + right) / 2, (top + bottom) / 2)) < 0.5
    assert not ImageChops.multiply(goal, ink_of(svg, "walls")).getbbox()
    assert not pictures.parts(svg, "target")


def side_mm(svg, name):
    left, top, right, bottom = box_mm(ink_of(svg, name))
    return max(right - left, bottom - top)


@pytest.mark.parametrize(
    "options", [{"size": 5}, {"size": 7, "start": "left"}, {"size": 8, "shape": "circle"}]
)
def test_a_small_childs_pictures_are_larger_and_stay_on_the_paper(options):
    maze = generate(**options, seed="small")
    sheet, with_less_room = to_svg(maze, theme="dog"), to_svg(maze, theme="dog", paper="a5")
    assert min(side_mm(sheet, name) for name in PICTURES) > 29
    assert_pictures_stand_free(sheet, 30)
    assert pictures.size_mm(sheet)[0] <= 185.01 and pictures.size_mm(sheet)[1] <= 297
    assert pictures.size_mm(with_less_room)[0] <= 148 and pictures.size_mm(with_less_room)[1] <= 210


def test_larger_pictures_give_way_to_a_cell(client):
    link = "/maze.svg?size=6x8&seed=tall&theme=dog&cell="
    largest = re.search(r"([\d.]+) mm", client.get(link.replace("svg", "pdf") + "50").text)[1]
    assert client.get(link.replace("svg", "pdf") + largest).status_code == 200
    roomy, full = (client.get(link + cell).text for cell in ("18", largest))
    assert side_mm(roomy, "start-picture") > 30 > side_mm(full, "start-picture")


@pytest.mark.parametrize(("pair", "turns"), [("🐘🐘", True), ("🚀🚀", True), ("🕒🕒", False)])
def test_a_picture_faces_the_way_in_but_a_clock_is_never_mirrored(pair, turns):
    def start_picture(start):
        ink = ink_of(to_svg(generate(size=14, start=start, seed="1"), pictures=pair), "start-picture")
        return ink.crop(ink.getbbox()).convert("L").resize((32, 32))

    def difference(one, other):
        return sum(ImageChops.difference(one, other).tobytes())

    left, right = start_picture("left"), start_picture("right")
    assert (difference(left, ImageOps.mirror(right)) < difference(left, right)) == turns


@pytest.mark.parametrize("pair", ["🦒🌳", "🦕🌳"])
def test_an_animal_left_of_the_maze_has_its_head_on_the_right(pair):
    ink = ink_of(to_svg(generate(size=14, start="left", seed="1"), pictures=pair), "start-picture")
    ink = ink.crop(ink.getbbox())
    left, _, right, _ = ink.crop((0, 0, ink.width, ink.height // 6)).getbbox()
    assert left + right > ink.width


@pytest.mark.parametrize("typed", ["🐧🏰", " 🐧 , 🏰 ", ["🐧", "🏰"], ("🐧", "🏰")])
def test_own_pictures_take_the_place_of_a_themes_and_of_its_sentence(typed):
    maze = generate(size=14, seed="own")
    own, penguin = to_svg(maze, theme="dog", pictures=typed), to_svg(maze, theme="penguin")
    assert pictures.texts(own, "instruction") == ["Find the way from one picture to the other."]
    for name, is_same in (("start-picture", True), ("goal-picture", False)):
        one, other = (pictures.parts(each, name)[0][0].get("d") for each in (own, penguin))
        assert (one == other) == is_same


@sampled("pair", ["👩‍🚒🚒", "❤️☃️", "👧🏽🇳🇱", "1️⃣🔟"], every=2)
def test_an_emoji_of_several_characters_is_one_picture(pair):
    svg = to_svg(generate(size=14, seed="own"), pictures=pair)
    assert [side_mm(svg, name) for name in PICTURES] == pytest.approx([25, 25], abs=0.6)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        *(
            (each, "Type two emoji")
            for each in ("🐧", "🐧🐟🏰", "ab", "12", "dog, bone", "é🐧", "🐧 🏽", ",")
        ),
        ("🐧♞", "no drawing of “♞” (U+265E)"),
        ("🐧\u200d🐟🏰", "no drawing of"),
        ("🐧 \u200d", "emoji"),
    ],
)
def test_what_is_not_two_drawings_is_refused(typed, said):
    with pytest.raises(MazeError, match=f"pictures.*{re.escape(said)}"):
        to_svg(generate(size=5, seed="1"), pictures=typed)


def test_each_season_has_five_pairs_that_share_no_picture():
    for names in SEASONS.values():
        assert len({art for name in names for art in (THEMES[name].start, THEMES[name].goal)}) == 10


def test_an_instruction_of_ones_own_replaces_the_themes_and_wraps():
    maze, long = generate(size=8, seed="own"), " ".join(["Find <the> way & colour it."] * 7)
    assert pictures.texts(to_svg(maze, theme="rabbit"), "instruction") == ["Help the rabbit find the carrot."]
    assert not pictures.texts(to_svg(maze), "instruction")
    for theme in ("none", "rabbit"):
        svg = to_svg(maze, theme=theme, instruction=long)
        assert " ".join(pictures.texts(svg, "instruction")) == long and pictures.size_mm(svg)[0] <= 185


def test_a_seed_keeps_its_surprise():
    said = [pictures.texts(to_svg(generate(size=5, seed=seed), theme="any"), "instruction") for seed in "123"]
    assert said == [
        ["Help the snowman find his hat."],
        ["Drive the tractor to the barn."],
        ["Help the rabbit find the carrot."],
    ]
