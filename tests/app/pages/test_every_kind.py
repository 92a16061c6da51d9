import html
import io
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter

from mazegen.model.display_names import CHOICE_NAMES
from tests.support import pictures
from tests.support.choices import EVERY_KIND, RING_AND_BAR, ROW_CARVERS
from tests.support.pages import error_beside, figures, is_chosen
from tests.support.quick_run import examples, sampled


@sampled("kind", EVERY_KIND, every=3)
def test_every_kind_has_figures_formats_and_packs(client, kind):
    query = f"size=10&seed=all&solution=1&caption=0&cell=6&{kind}"
    record, svg = client.get(f"/maze.json?{query}").get_json(), client.get(f"/maze.svg?{query}").text
    assert figures(client.get(f"/?{query}").text)["steps"] == len(record["solution"]) > 1
    assert client.get(record["url"].replace("/?", "/maze.json?")).get_json() == record
    assert (pictures.route(svg)[0], pictures.route(svg)[-1]) == (
        pictures.dot(svg, "entrance"),
        pictures.dot(svg, "exit"),
    )
    png = Image.open(io.BytesIO(client.get(f"/maze.png?{query}").data))
    difference = ImageChops.difference(
        pictures.ink(png, 128), pictures.ink(pictures.render(svg, 300 / 25.4), 128)
    )
    assert sum(difference.filter(ImageFilter.MinFilter(5)).histogram()[1:]) < (400 if "floors" in kind else 1)
    for order in ("even", "rising"):
        assert len(pictures.pdf_sizes(client.get(f"/pack.pdf?{query}&count=2&order={order}").data)) == 3


OPTIONS = {
    name: st.sampled_from(list(CHOICE_NAMES[name]))
    for name in ("shape", "grid", "algorithm", "kind", "goal", "floors", "style", "difficulty")
} | {
    "mask": st.sampled_from([RING_AND_BAR, "1x1.gA", "9x1.gIA"]),
    "wall": st.just("1"),
    "repair": st.just("0"),
}


def clashes(options, size):
    """The pairs that docs/options.md rules out, written from its table."""
    given = {"shape": "rectangle", "grid": "square", "algorithm": "backtracker", "kind": "standard"}
    given |= {"floors": "1", "style": "lines"} | options
    if "mask" in given and given["shape"] == "rectangle":
        given["shape"] = "custom"
    shape, grid, algorithm, kind, floors, style = map(
        given.get, ("shape", "grid", "algorithm", "kind", "floors", "style")
    )
    in_rows, in_rock = algorithm in ROW_CARVERS, algorithm in ("digger", "scatter")
    is_outer = given.get("difficulty") in ("beginner", "expert")
    if is_outer:
        in_rows = in_rock = False
    rules = {
        "difficulty, algorithm": is_outer and algorithm not in ("backtracker", "designed"),
        "difficulty, kind": is_outer and algorithm != "designed" and kind != "standard",
        "algorithm, grid": (in_rows or in_rock) and grid != "square",
        "algorithm, floors": (in_rows or in_rock) and floors != "1",
        "algorithm, shape": in_rows and shape != "rectangle",
        "algorithm, kind": (in_rock or algorithm == "designed") and kind != "standard",
        "kind, grid": kind in ("unicursal", "weave") and grid != "square",
        "style, grid": style in ("blocks", "cubes") and grid != "square",
        "wall, style": style in ("blocks", "cubes") and "wall" in given,
        "grid, shape": grid == "rings" and shape not in ("rectangle", "circle"),
        "size, grid": grid == "rings" and "x" in size,
        "mask, shape": ("mask" in given) != (shape == "custom"),
        "repair, algorithm": "repair" in given and algorithm != "scatter",
    }
    return {pair for pair, is_broken in rules.items() if is_broken}


@examples(400)
@given(
    st.lists(st.sampled_from(list(OPTIONS)), max_size=4).flatmap(
        lambda names: st.fixed_dictionaries({name: OPTIONS[name] for name in names})
    ),
    st.sampled_from(["10", "11", "10x16", "17x10"]),
)
def test_any_combination_is_a_maze_unless_the_docs_rule_it_out(client, options, size):
    # Specks are too thin for a braid, which the next test covers.
    assume(options.get("mask") != "9x1.gIA" or options.get("kind") != "braid")
    query = options | {"size": size, "seed": "any", "solution": "1"}
    page, file = (client.get(path, query_string=query) for path in ("/", "/maze.svg"))
    if expected := clashes(options, size):
        assert {line.partition(":")[0] for line in file.text.splitlines()} == expected
    assert (page.status_code, 'class="maze"' in page.text) == ((400, False) if expected else (200, True))


@given(
    st.fixed_dictionaries({name: OPTIONS[name] for name in ("shape", "kind")}),
    st.sampled_from(["5", "6", "5x12", "13x5"]),
)
def test_a_tiny_shape_is_a_maze_or_is_told_to_grow(client, options, size):
    options |= {"mask": "9x1.gIA"} if options["shape"] == "custom" else {}
    file = client.get("/maze.svg", query_string=options | {"size": size, "seed": "any"})
    assert file.status_code == 200 or file.text.endswith("Choose a larger size.\n")


def test_the_form_offers_only_what_goes_together(client):
    def disabled(query):
        """Choices by their values, and tick boxes by their names."""
        page = client.get(f"/?seed=1&{query}").text
        found = re.findall(r'(?:name="(\w+)" value="1"|value="([\w-]+)")[^>]* disabled', page)
        return {box or choice for box, choice in found}

    assert disabled("") == set() and disabled("size=30x20") == {"rings"}
    rows = {"eller", "sidewinder", "binary-tree", "division", "wall-adder"}
    assert disabled("shape=star") == rows | {"rings", "hide_picture"}
    on_squares = {"digger", "scatter", "weave", "unicursal", "blocks", "cubes", "hide_picture"}
    assert disabled("grid=hex") == rows | on_squares
    assert disabled("wall=1") == {"blocks", "cubes"}
    assert "no effect" in client.get("/?seed=1&kind=braid").text


def test_a_greyed_out_choice_names_what_rules_it_out(client):
    assert "With bridges (not with Grid: hexagons)" in client.get("/?seed=1&grid=hex").text
    assert "Rings (not with Size: 30x20)" in client.get("/?seed=1&size=30x20&cell=wrong").text
    page = client.get("/?seed=1&algorithm=eller").text
    assert "Circle, Diamond, Triangle – not with Algorithm: eller" in page


@pytest.mark.parametrize("path", ["/", "/pack"])
def test_rings_are_shown_as_round(client, path):
    page = client.get(f"{path}?seed=1&grid=rings&shape=rectangle&count=1").text
    assert is_chosen(page, "shape", "circle") and not is_chosen(page, "shape", "rectangle")


@pytest.mark.parametrize(
    "query",
    [
        "grid=hex&kind=weave",
        "grid=hex&style=cubes",
        "grid=rings&size=9x8",
        "algorithm=eller&floors=2",
        "algorithm=digger&kind=braid",
        "style=blocks&wall=1",
        "segments=3",
    ],
)
def test_a_conflict_says_what_to_change(client, query):
    assert re.search(r"\. (Choose|Make|Leave) ", client.get(f"/maze.svg?seed=1&{query}").text)


def test_a_conflict_names_both_options(client):
    assert "Kind + Grid" in error_beside(client.get("/?grid=hex&kind=weave").text, "kind")
    assert client.get("/pack.json?algorithm=scatter&repair=0").text.startswith("repair: ")
    assert client.get("/pack.json?kind=braid&order=tiers").text.startswith("order, kind: ")


def test_too_much_work_is_told_a_size_that_fits(client):
    query = "/maze.json?seed=1&kind=weave&floors=6&size="
    size = re.search(r"at most (\w+)", client.get(query + "100").text)[1]
    assert client.get(query + size).status_code == 200


def test_scatter_counts_its_pockets_and_admits_no_route(client):
    page = client.get("/?size=5&algorithm=scatter&blocks=23&repair=0&seed=1&solution=1").text
    assert "1 pocket is sealed off" in page and page.count("This maze has no route") == 2
    assert figures(page)["steps"] == 0 and 'class="solution"' not in page


@pytest.mark.slow
def test_every_gallery_picture_opens_its_form(client):
    below_the_ideas = client.get("/gallery").text.partition('id="kinds"')[2]
    exhibits = re.findall(r'<a href="([^"]*)">\s*<img src="([^"]*)"', below_the_ideas)
    assert len(exhibits) == 8 + 5 + 6 + 3 + 2 + 2 + 4 + 15
    for address, picture in exhibits:
        page = client.get(html.unescape(address) + "&caption=0&cell=6").text
        assert pictures.walls(pictures.inline_svg(page)) == pictures.walls(client.get(picture).text)
