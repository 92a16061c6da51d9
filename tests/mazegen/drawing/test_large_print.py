"""Large print on a lesson, beside the same sheet in ordinary print."""

import io
import zipfile
from urllib.parse import urlencode

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from tests.support.pictures import length, parts
from tests.support.quick_run import examples

SORT = "lesson=sort&right=cat,polar bear,whale&wrong=hen,trout,snake&instruction=Step only on mammals."
lessons = st.sampled_from(
    ["lesson=count", "lesson=multiples&table=12", "lesson=sums", "lesson=spell&words=because friend", SORT]
)
CHOICES = {
    "size": ["", "6", "9x7"],
    "grid": ["square", "hex"],
    "shape": ["rectangle", "heart"],
    "start": ["top", "left"],
    "paper": ["a4", "letter", "a3", "a5", "6x9", "8x10"],
    "orientation": ["auto", "landscape"],
    "style": ["lines", "rounded"],
    "title": ["", "Monday"],
    "name_line": ["0", "1"],
}
looks = st.fixed_dictionaries({name: st.sampled_from(values) for name, values in CHOICES.items()})
routes = st.sampled_from(
    ["/maze.svg?", *(f"/pack.zip?count=1&keys=0&{more}&" for more in ("qr=1", "per_page=2", "per_page=4"))]
)


def drawing(client, address):
    """The sheet, or the first of a pack; None if it is refused."""
    answer = client.get(f"{address}&seed=owl")
    if answer.status_code != 200:
        return None
    if not address.startswith("/pack.zip"):
        return answer.text
    archive = zipfile.ZipFile(io.BytesIO(answer.data))
    return archive.read(archive.namelist()[0]).decode()


def measure(svg, name, attribute="font-size"):
    return length(parts(svg, name)[0], attribute)


@examples(30)
@given(routes, lessons, looks)
@example("/maze.svg?", "lesson=sums", {})
@example("/maze.svg?", "lesson=sums", {"size": "14"})
@example("/maze.svg?", "lesson=spell&words=because friend", {"theme": "dog", "paper": "a5"})
@example("/pack.zip?count=1&keys=0&per_page=2&", "lesson=count", {"theme": "dog"})
@example("/maze.svg?", "lesson=sums", {"cell": "26"})
@example("/maze.svg?", "lesson=sums", {"shape": "circle", "outline": "smooth"})
def test_large_print_never_makes_a_lessons_labels_smaller(client, route, lesson, look):
    address = f"{route}{lesson}&{urlencode(look)}"
    assume(ordinary := drawing(client, address))
    large = drawing(client, f"{address}&large_print=1")
    assert large and measure(large, "label") >= measure(ordinary, "label")


@pytest.mark.parametrize("lesson", ["lesson=sums", "lesson=count&last=10"])
def test_a_lesson_in_large_print_has_thicker_walls_and_larger_words(client, lesson):
    ordinary, large = (drawing(client, f"/maze.svg?{lesson}&large_print={each}") for each in "01")
    assert measure(large, "walls", "stroke-width") > 1.5 * measure(ordinary, "walls", "stroke-width")
    assert measure(large, "caption") > 1.3 * measure(ordinary, "caption")
