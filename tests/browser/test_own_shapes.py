"""Words and ready shapes, from the form to the sheet."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from mazegen.grids.masks import read_mask
from mazegen.grids.silhouettes import SILHOUETTES
from mazegen.words import word_values


def options(page):
    expect(page.locator("form[data-stale]")).to_have_count(0)
    return dict(parse_qsl(urlsplit(page.url).query))


def open_editor(visit, lang="en"):
    page = visit(f"/?seed=own&mask=3x3.94A&lang={lang}")
    expect(page.locator("#mask-editor canvas")).to_have_attribute("width", "600")
    return page


def typed(page, word):
    page.fill("#mask-word", word)
    page.press("#mask-word", "Enter")
    return {name: value for name, value in options(page).items() if name not in ("lang", "outline")}


@pytest.mark.parametrize("has_script", [True, False])
def test_a_typed_name_travels_as_its_mask_and_a_later_size_stays(visit, has_script):
    page = visit("/?seed=own&mask=3x3.94A&outline=smooth", java_script_enabled=has_script)
    name = word_values("Søren")
    link = {"start": "top"} | typed(page, "Søren")
    assert link.items() >= name.items() and "word" not in link and "outline" not in options(page)
    page.fill("#width", "70")
    page.press("#width", "Enter")
    assert options(page)["mask"] == name["mask"] and options(page)["size"] == "70x15"


def test_a_word_that_is_refused_stays_until_it_is_mended(visit):
    page, word = open_editor(visit), "Wolfeschlegelsteinhausen"
    page.fill("#mask-word", word)
    expect(page.locator("#word-error")).to_contain_text("too long")
    page.check("#solution")
    page.reload()
    expect(page.locator("#word-error")).to_contain_text("too long")
    expect(page.locator("#mask-word")).to_have_value(word)
    assert typed(page, "Wolf")["mask"] == word_values("Wolf")["mask"]
    expect(page.locator("#mask-word")).to_have_value("Wolf")
    expect(page.locator("#word-error")).to_be_empty()


@pytest.mark.parametrize("control", ["#mask-invert", "[name=mask_silhouette][value=egg]"])
def test_a_refused_word_gives_way_to_another_shape(visit, control):
    page = open_editor(visit)
    page.fill("#mask-word", "Wolfeschlegelsteinhausen")
    expect(page.locator("#word-error")).to_contain_text("too long")
    page.click(control)
    assert options(page)["mask"] != "3x3.94A"
    expect(page.locator("#mask-word")).to_have_value("")


def test_a_word_outlives_a_mistake_in_another_field(visit):
    page = open_editor(visit)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    page.fill("#cell", "wide")
    page.fill("#mask-word", "Ida")
    expect(page.locator("#width")).to_have_value("27")
    page.fill("#width", "54")
    page.fill("#cell", "")
    page.press("#cell", "Enter")
    assert (options(page)["mask"], options(page)["size"]) == (word_values("Ida")["mask"], "54x15")
    expect(page.locator("#mask-word")).to_have_value("Ida")


def test_capitals_are_those_of_the_pages_language(visit):
    turkish, english = open_editor(visit, "tr"), open_editor(visit)
    assert typed(turkish, "ali") == typed(english, "ALİ") != typed(english, "ali")


def test_a_script_that_runs_leftwards_is_entered_on_the_right(visit):
    assert typed(open_editor(visit), "שרה")["start"] == "right"


def test_a_plain_shape_gets_its_start_back(visit):
    page = visit("/?seed=own&start=bottom")
    page.get_by_label("Your own").check()
    expect(page.locator("#start")).to_have_value("left")
    page.get_by_label("Circle").check()
    assert options(page)["start"] == "bottom"


@pytest.mark.parametrize("has_script", [True, False])
def test_a_ready_shape_is_picked_by_its_picture_and_travels_as_a_mask(visit, has_script):
    page = visit("/?seed=own", java_script_enabled=has_script)
    page.get_by_text("More options", exact=True).click()
    for name, start in ("Fish", "left"), ("Pumpkin", None):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
        link, bitmap = options(page), SILHOUETTES[name.lower()]
        assert (read_mask(link["mask"]), link.get("start"), link["seed"]) == (bitmap, start, "own")
        assert link["size"] == f"{bitmap.width}x{bitmap.height}" and "silhouette" not in page.url


def test_a_ready_shape_takes_the_place_of_a_word(visit):
    page = open_editor(visit)
    typed(page, "Emma")
    assert "outline" not in options(page)
    page.get_by_role("button", name="Egg").click()
    expect(page.locator("#mask-word")).to_have_value("")
    assert read_mask(options(page)["mask"]) == SILHOUETTES["egg"] and options(page)["outline"] == "smooth"
