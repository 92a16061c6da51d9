"""Hiding a word in the form, and finding it on screen."""

from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from mazegen import generate, solve
from mazegen.grids.masks import read_mask
from mazegen.grids.silhouettes import TO_HIDE
from tests.support.graphs import mask


def options(page):
    expect(page.locator("form[data-stale]")).to_have_count(0)
    return dict(parse_qsl(urlsplit(page.url).query))


def test_a_typed_word_is_hidden_at_a_size_of_its_own(visit):
    page = visit("/?seed=owl")
    page.click("#pictures summary")
    page.check("#hide_picture")
    expect(page.locator("#reveal-editor canvas")).to_have_attribute("height", "600")
    page.fill("#reveal-word", "Hi")
    page.press("#reveal-word", "Enter")
    expect(page.locator("#width")).to_have_value("22")
    word = read_mask(options(page)["reveal"])
    # A margin all round, and no link between the letters.
    blank = [x for x in range(word.width) if not any(word.pixels[x :: word.width])]
    assert blank == [0, 1, 10, 11, 12, 20, 21]
    expect(page.locator("#reveal-word")).to_have_value("Hi")
    expect(page.locator("[name=shape][value=circle]")).to_be_disabled()
    expect(page.locator(".revealed")).to_have_count(0)
    page.check("#solution")
    expect(page.locator(".revealed")).to_have_count(1)

    page.click("[name=reveal_silhouette][value=egg]")
    expect(page.locator("#reveal-word")).to_have_value("")
    assert options(page)["reveal"] == str(TO_HIDE["egg"])
    page.uncheck("#hide_picture")
    expect(page.locator("#width")).to_have_value("20")
    page.go_back()
    expect(page.locator("#hide_picture")).to_be_checked()
    expect(page.locator("#width")).to_have_value("26")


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
