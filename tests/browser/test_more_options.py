import io
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from mazegen import generate
from tests.support import graphs


def maze_in(page):
    return generate(
        **{name: value for name, value in parse_qsl(urlsplit(page.url).query) if name != "outline"}
    )


def after(page, action):
    before = page.url
    action()
    page.wait_for_url(lambda url: url != before and "mask=" in url)
    return maze_in(page)


@pytest.fixture
def editor(visit):
    page = visit("/?seed=own")
    page.get_by_text("More options", exact=True).click()
    after(page, page.get_by_label("Your own").check)
    return page


@pytest.mark.parametrize("word", ["H I", "🐟"])
def test_a_word_becomes_a_bitmap_in_the_link(editor, word):
    maze = after(editor, lambda: editor.fill("#mask-word", word))
    width, height = maze.spec.size
    assert graphs.is_connected(maze) and 0.3 < len(maze.cells) / (width * height) < 0.8
    assert "mask-word" not in editor.url
    editor.get_by_label("Circle").check()
    expect(editor.locator("#mask-editor")).to_have_count(0)
    assert "mask" not in editor.url


@pytest.mark.parametrize(
    ("ground", "figure"),
    [("white", "black"), ("#102040", "#ffe"), ("#0000", "white"), ("#0000", "black"), ("red", "green")],
)
def test_a_picture_keeps_its_hole_on_any_ground(editor, ground, figure):
    image, file = Image.new("RGBA", (300, 200), ground), io.BytesIO()
    ImageDraw.Draw(image).ellipse((80, 30, 220, 170), outline=figure, width=35)
    image.save(file, "PNG")
    upload = {"name": "ring.png", "mimeType": "image/png", "buffer": file.getvalue()}
    editor.uncheck("#mask-fill")
    kept = graphs.squares(after(editor, lambda: editor.set_input_files("#mask-picture", upload)))
    assert {(2, 14), (25, 14), (14, 2)} <= kept and not {(14, 14), (0, 0)} & kept


def test_cells_can_be_painted_and_nothing_gets_a_message(editor):
    editor.set_input_files("#mask-picture", {"name": "a.png", "mimeType": "image/png", "buffer": b"no"})
    expect(editor.locator("#mask-trouble")).to_contain_text("not a picture")
    editor.get_by_role("button", name="Clear").click()
    expect(editor.locator("#mask-error")).to_contain_text("empty")
    canvas = editor.locator("canvas")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    editor.mouse.move(box["x"] + 0.2 * box["width"], box["y"] + 0.52 * box["height"])
    editor.mouse.down()
    editor.mouse.move(box["x"] + 0.7 * box["width"], box["y"] + 0.52 * box["height"])
    maze = after(editor, editor.mouse.up)
    assert len({y for _, y in maze.cells}) == 1
    assert len(maze.cells) == pytest.approx(maze.spec.size[0] / 2, abs=2)


def test_fields_come_and_go_with_their_algorithm(visit):
    page = visit("/?seed=own&algorithm=digger&segments=4")
    expect(page.locator("#segments")).to_have_value("4")
    page.select_option("#algorithm", "prim")
    expect(page).to_have_url(re.compile("algorithm=prim$"))
    expect(page.locator("#segments")).to_have_count(0)
    page.select_option("#grid", "rings")
    page.get_by_label("Cells across").fill("9")
    expect(page).to_have_url(re.compile("size=9&"))


def test_a_word_outlasts_another_shape_and_follows_back(editor):
    first = editor.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    word = after(editor, lambda: editor.fill("#mask-word", "Emma"))
    editor.get_by_label("Circle").check()
    expect(editor.locator("[data-stat=cells]")).to_have_text("316")
    assert after(editor, editor.get_by_label("Your own").check) == word
    editor.get_by_role("button", name="30 teens").click()
    expect(editor.locator("#width")).not_to_have_value(str(word.spec.size[0]))
    width, height = (int(editor.input_value(side)) for side in ("#width", "#height"))
    assert width / height == pytest.approx(word.spec.size[0] / word.spec.size[1], rel=0.05)
    editor.evaluate("history.go(-4)")
    editor.wait_for_function("first => document.querySelector('canvas')?.toDataURL() === first", arg=first)
