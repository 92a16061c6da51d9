"""The page finds a picture's shape in JavaScript and the command in Python. The two must agree."""

from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from playwright.sync_api import expect

from mazegen.formats.mask_files import mask_text
from mazegen.grids.masks import read_mask
from tests.support.mask_pictures import (
    OUTLINES,
    PICTURES,
    SVG_RING,
    SVG_RING_WITHOUT_SIZE,
    UNREADABLE,
    clouds,
    file_and_mask,
    saved,
)

RING = "3x3.94A"
HOLD_THE_NEXT_PICTURE = """() => {
    const decode = createImageBitmap;
    const held = Promise.withResolvers();
    const closed = Promise.withResolvers();
    window.letThePictureGo = () => (held.resolve(), closed.promise);
    window.createImageBitmap = async (...given) => {
        window.createImageBitmap = decode;
        await held.promise;
        return Object.assign(await decode(...given), { close: () => setTimeout(closed.resolve) });
    };
}"""


@pytest.fixture
def editor(visit):
    page = visit(f"/?seed=own&mask={RING}")
    # The editor's script loads later than the page, and sizes the canvas.
    expect(page.locator("#mask-editor canvas")).to_have_attribute("width", "600")
    page.uncheck("#mask-fill")
    return page


def mask_after(page, *uploads):
    for upload in uploads:
        page.set_input_files("#mask-picture", upload)
    expect(page.locator("form[data-stale]")).to_have_count(0, timeout=30_000)
    return parse_qs(urlsplit(page.url).query)["mask"][0]


def test_a_picture_gives_the_commands_mask(editor, tmp_path):
    pictures = [file_and_mask(name, tmp_path) for name in PICTURES]
    assert [path.name for path, mask in pictures if mask_after(editor, path) != mask] == []


def test_and_so_when_it_is_filled(editor, tmp_path):
    editor.check("#mask-fill")
    others = {name: PICTURES[name] for name in ("small.png", "tiny.png")}
    for name, data in (OUTLINES | others).items():
        (path := tmp_path / name).write_bytes(data())
        assert mask_after(editor, path) == mask_text(str(path), fill=True), name


def test_the_tick_reads_the_chosen_picture_again(editor, tmp_path):
    (path := tmp_path / "outline.png").write_bytes(OUTLINES["colouring-page.png"]())
    bare = mask_after(editor, path)
    editor.check("#mask-fill")
    assert mask_after(editor) == mask_text(str(path), fill=True) != bare
    expect(editor.locator("#mask-found")).to_contain_text("shape that was found")
    editor.uncheck("#mask-fill")
    assert mask_after(editor) == bare


def test_so_does_a_picture_of_any_size(editor, tmp_path):
    @settings(max_examples=8)
    @given(st.tuples(st.integers(20, 2600), st.integers(20, 700)), st.booleans())
    def check(size, is_tall):
        path = tmp_path / f"{size}-{is_tall}.png"
        path.write_bytes(saved(clouds(size[::-1] if is_tall else size), "PNG"))
        assert mask_after(editor, path) == mask_text(str(path))

    check()


def test_a_picture_stays_on_the_device(editor, tmp_path):
    path, mask = file_and_mask("small.png", tmp_path)
    requests = []
    editor.on("request", lambda request: requests.append(request))
    assert mask_after(editor, path) == mask
    assert {request.method for request in requests} == {"GET"}


@pytest.mark.parametrize("choice", ["picture", "word", "invert"])
def test_a_later_choice_wins_over_a_picture_that_is_still_being_read(editor, tmp_path, choice):
    (slow, slow_mask), (later, _) = (file_and_mask(name, tmp_path) for name in ("small.png", "tiny.png"))
    editor.evaluate(HOLD_THE_NEXT_PICTURE)
    editor.set_input_files("#mask-picture", slow)
    {
        "picture": lambda: editor.set_input_files("#mask-picture", later),
        "word": lambda: editor.fill("#mask-word", "O"),
        "invert": lambda: editor.click("#mask-invert"),
    }[choice]()
    chosen = mask_after(editor)
    editor.evaluate("letThePictureGo()")
    assert mask_after(editor) == chosen not in (RING, slow_mask)


def test_the_same_picture_can_be_chosen_again_after_a_change(editor, tmp_path):
    path, _ = file_and_mask("small.png", tmp_path)
    mask_after(editor, path)
    editor.click("#mask-invert")
    # A browser tells of no change when the field holds that file already.
    expect(editor.locator("#mask-picture")).to_have_value("")


def test_a_file_that_cannot_be_read_leaves_the_shape_and_says_what_would_work(editor, tmp_path):
    for name, data in UNREADABLE.items():
        (tmp_path / name).write_bytes(data())
        editor.set_input_files("#mask-picture", [])
        expect(editor.locator("#mask-trouble")).to_be_empty()
        assert mask_after(editor, tmp_path / name) == RING, name
        expect(editor.locator("#mask-trouble")).to_contain_text("Try a PNG or a JPEG")
    path, mask = file_and_mask("small.png", tmp_path)
    assert mask_after(editor, path) == mask
    expect(editor.locator("#mask-trouble")).to_be_empty()


def test_a_file_over_20_mb_is_refused(editor, tmp_path):
    (path := tmp_path / "large.png").write_bytes(PICTURES["small.png"]().ljust(20 * 2**20 + 1))
    assert mask_after(editor, path) == RING
    expect(editor.locator("#mask-trouble")).to_contain_text("20 MB")


@pytest.mark.parametrize(("size", "colour"), [((1, 1), "black"), ((700, 50), "white"), ((40, 40), "#0000")])
def test_a_blank_picture_has_no_shape_in_either(editor, tmp_path, size, colour):
    Image.new("RGBA", size, colour).save(path := tmp_path / "blank.png")
    assert not mask_text(str(path)).partition(".")[2].strip("A")
    assert mask_after(editor, path) == RING
    expect(editor.locator("#mask-trouble")).to_contain_text("No shape")


@pytest.mark.parametrize("svg", [SVG_RING, SVG_RING_WITHOUT_SIZE], ids=["small", "without a size"])
def test_an_svg_is_drawn_large(editor, svg):
    mask = read_mask(mask_after(editor, {"name": "ring.svg", "mimeType": "image/svg+xml", "buffer": svg}))
    assert (mask.width, mask.height) == (100, 100)
    assert mask.pixels[5000:5100] == b"\1" * 30 + b"\0" * 40 + b"\1" * 30
