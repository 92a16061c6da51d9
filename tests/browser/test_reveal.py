"""Hiding a word in the form, and finding it on screen."""

from itertools import groupby, pairwise
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from mazegen import generate, solve
from mazegen.grids.masks import read_mask
from mazegen.grids.silhouettes import SILHOUETTES, TO_HIDE
from tests.support.graphs import mask


def options(page):
    expect(page.locator("form[data-stale]")).to_have_count(0)
    return dict(parse_qsl(urlsplit(page.url).query))


def test_a_typed_word_is_hidden_at_a_size_of_its_own(visit):
    page = visit("/?seed=owl")
    page.click("#pictures > summary")
    page.check("#hide_picture")
    expect(page.locator("#reveal-editor canvas")).to_have_attribute("height", "600")
    page.fill("#reveal-word", "Hi")
    page.press("#reveal-word", "Enter")
    expect(page.locator("#width")).to_have_value("32")
    word = read_mask(options(page)["reveal"])
    # A margin all round, and no link between the letters.
    blank = [x for x in range(word.width) if not any(word.pixels[x :: word.width])]
    assert blank == [*range(9), 17, 18, 19, *range(23, 32)]
    expect(page.locator("#reveal-word")).to_have_value("Hi")
    expect(page.locator("[name=shape][value=circle]")).to_be_disabled()
    expect(page.locator(".revealed")).to_have_count(0)
    page.check("#solution")
    expect(page.locator(".revealed")).to_have_count(1)

    page.click("[name=reveal_silhouette][value=egg]")
    expect(page.locator("#reveal-word")).to_have_value("")
    assert options(page)["reveal"] == str(TO_HIDE["egg"])
    page.uncheck("#hide_picture")
    assert options(page)["size"] == "20"
    page.go_back()
    expect(page.locator("#hide_picture")).to_be_checked()
    expect(page.locator("#width")).to_have_value("26")


@pytest.mark.parametrize("waits", [True, False])
def test_the_word_is_back_when_hiding_is_ticked_again(visit, waits):
    page = visit(f"/?seed=owl&reveal={TO_HIDE['egg']}")
    expect(page.locator("#reveal-editor canvas")).to_have_attribute("height")
    page.fill("#reveal-word", "Hi")
    if waits:
        expect(page.locator("#width")).to_have_value("32")
    page.uncheck("#hide_picture")
    assert "reveal" not in options(page)
    page.check("#designed")
    assert options(page)["algorithm"] == "designed"
    page.check("#hide_picture")
    expect(page.locator("#reveal-word")).to_have_value("Hi")
    assert letters_by_line(read_mask(options(page)["reveal"])) == [2]
    expect(page.locator("#width")).to_have_value("32")


def test_the_picture_appears_once_the_maze_is_solved(visit):
    maze = generate(reveal=mask("....", ".##.", ".##.", "...."), size=8, seed="owl")
    page = visit(f"/play{maze.url[1:]}")
    keys = {1: "ArrowRight", -1: "ArrowLeft", 8: "ArrowDown", -8: "ArrowUp"}
    for cell, onward in pairwise(solve(maze)):
        assert not page.locator(".revealed").count()
        page.keyboard.press(keys[onward - cell])
    expect(page.locator(".revealed")).to_be_visible()
    page.click("#again")
    expect(page.locator(".revealed")).to_have_count(0)


def hide(page, words):
    page.fill("#reveal-word", words)
    page.press("#reveal-word", "Enter")
    return read_mask(options(page)["reveal"])


def letters_by_line(bitmap):
    def stretches(lines):
        return [list(run) for has_ink, run in groupby(lines, any) if has_ink]

    rows = [bitmap.pixels[at : at + bitmap.width] for at in range(0, len(bitmap.pixels), bitmap.width)]
    return [len(stretches(zip(*line, strict=True))) for line in stretches(rows)]


def test_a_long_greeting_keeps_its_words_whole_and_back_brings_them_back(visit):
    page = visit(f"/?seed=owl&reveal={TO_HIDE['egg']}")
    expect(page.locator("#reveal-editor canvas")).to_have_attribute("height", "589")
    assert letters_by_line(hide(page, "Happy birthday")) == [5, 8]
    assert letters_by_line(hide(page, "I love you")) == [8]
    page.go_back()
    expect(page.locator("#reveal-word")).to_have_value("Happy birthday")


CAT, TEN = "[name=mask_silhouette][value=cat]", "[data-side='10']"


@pytest.mark.parametrize(
    ("clicks", "size", "picture"),
    [
        ((CAT, TEN), "10", "mask"),
        (("#hide_picture", TEN), "10", "reveal"),
        ((CAT, TEN, CAT), f"{SILHOUETTES['cat'].width}x{SILHOUETTES['cat'].height}", "mask"),
    ],
)
def test_of_a_size_and_a_picture_on_a_slow_line_the_later_sets_the_size(visit, clicks, size, picture):
    page = visit("/?seed=owl&theme=dog&start=left")
    page.route("**/?*", lambda route: None)
    for control in clicks:
        page.click(control)
    page.unroute("**/?*")
    page.press("#seed", "Enter")
    assert options(page)["size"] == size and picture in options(page)
