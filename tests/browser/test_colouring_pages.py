"""The page leaves out a picture's frame and text, shows what it took, and lets the teacher crop."""

import pytest
from playwright.sync_api import expect

from mazegen.formats.mask_files import mask_text
from mazegen.grids.masks import read_mask
from tests.browser.test_mask_pictures import HOLD_THE_NEXT_PICTURE, RING, mask_after
from tests.support.colouring_pages import LOOKALIKES, PAGES, SIZE, likeness
from tests.support.hands import PHONE, touch

ALIKE = 0.96
WHOLE = [0, 0, 100, 100]
# The cat's ears, flank and tail, with a little room, in hundredths of the page.
ROUND_THE_CAT = pytest.approx([25, 22, 88, 85], abs=1)


@pytest.fixture
def file(tmp_path):
    def write(name):
        (path := tmp_path / name).write_bytes((PAGES | LOOKALIKES)[name]())
        return path

    return write


@pytest.fixture
def cat(file):
    return mask_text(str(file("cat.png")), fill=True)


def open_editor(visit, **settings):
    page = visit(f"/?seed=own&mask={RING}", **settings)
    expect(page.locator("#mask-editor canvas")).to_have_attribute("width", "600")
    return page


@pytest.fixture
def page(visit):
    return open_editor(visit)


def crop(page):
    return [int(edge.get_attribute("aria-valuenow")) for edge in page.get_by_role("slider").all()]


def on_screen(page, *points):
    """Where points of the drawn page are."""
    picture = page.get_by_alt_text("Your picture")
    picture.evaluate("picture => picture.scrollIntoView({block: 'center'})")
    box = picture.bounding_box()
    return [
        (box["x"] + x * box["width"] / SIZE[0], box["y"] + y * box["height"] / SIZE[1]) for x, y in points
    ]


def drag(page, *points):
    start, end = on_screen(page, *points)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def test_the_figure_is_found(page, file, cat):
    askew = mask_text(str(file("scanned-cat.jpg")), fill=True)
    for name in PAGES:
        assert likeness(mask_after(page, file(name)), askew if name == "scan.jpg" else cat) > ALIKE, name
        assert crop(page) == ROUND_THE_CAT, name
        expect(page.locator("#mask-found")).to_contain_text("left out")


def test_what_only_looks_like_a_frame_or_a_heading_stays(page, file):
    for name in LOOKALIKES:
        assert mask_after(page, path := file(name)) == mask_text(str(path), fill=True), name
        assert crop(page) == WHOLE, name
    expect(page.get_by_role("button", name="Find the figure")).to_be_hidden()


def test_the_whole_picture_gives_the_commands_mask_and_the_figure_can_be_had_back(page, file, cat):
    found = mask_after(page, path := file("heading.png"))
    page.get_by_role("button", name="Whole picture").click()
    whole = mask_after(page)
    assert whole == mask_text(str(path), fill=True)
    assert likeness(whole, cat) < 0.7
    page.get_by_role("button", name="Find the figure").click()
    assert mask_after(page) == found
    page.go_back()
    expect(page.get_by_role("slider", name="Top edge")).to_have_attribute("aria-valuenow", "0")
    assert (mask_after(page), crop(page)) == (whole, WHOLE)


def test_a_box_is_dragged_round_one_part_and_an_empty_one_is_refused(page, file):
    mask_after(page, file("balls.png"))
    drag(page, (435, 105), (720, 400))
    ball = mask_after(page)
    assert crop(page) == pytest.approx([51, 10, 85, 36], abs=1)
    assert likeness(ball, mask_text(str(file("medal.png")), fill=True)) > ALIKE
    drag(page, (100, 850), (400, 1000))
    assert mask_after(page) == ball
    expect(page.locator("#mask-trouble")).to_contain_text("inside the crop")


@pytest.mark.parametrize("start", [(220, 250), (330, 250)])
def test_a_box_may_begin_on_the_crops_corner_or_edge_and_a_swipe_changes_nothing(page, file, start):
    mask_after(page, file("frame.png"))
    drag(page, (450, 700), (455, 400))
    assert crop(page) == ROUND_THE_CAT
    drag(page, start, (640, 620))
    corners = (*start, 640, 620)
    assert crop(page) == pytest.approx(
        [100 * at / side for at, side in zip(corners, SIZE * 2, strict=True)], abs=1
    )


def test_a_finger_moves_a_corner_and_an_outline_that_is_cut_stays_filled(visit, file):
    page = open_editor(visit, **PHONE)
    mask_after(page, file("frame.png"))
    touch(page, on_screen(page, (745, 935), (660, 760)))
    expect(page.locator("#mask-found")).not_to_contain_text("left out")
    assert crop(page) == pytest.approx([25, 22, 78, 69], abs=1)
    mask = read_mask(mask_after(page))
    assert all(mask.pixels[-mask.width :])


def test_keys_move_an_edge_and_the_crop_outlasts_a_new_size_but_not_a_new_picture(page, file, cat):
    found = mask_after(page, file("heading.png"))
    page.locator(".sides input[type=text]").first.fill("17")
    assert mask_after(page) == found
    assert crop(page) == ROUND_THE_CAT
    page.get_by_role("slider", name="Bottom edge").focus()
    for key in ["Shift+ArrowUp"] * 3 + ["ArrowUp"]:
        page.keyboard.press(key)
    head = mask_after(page)
    assert likeness(head, cat) < 0.7
    assert "size=17x" in page.url
    page.uncheck("#mask-fill")
    assert mask_after(page) != head
    assert crop(page) == pytest.approx([25, 22, 88, 54], abs=1)
    mask_after(page, file("frame.png"))
    assert crop(page) == ROUND_THE_CAT
    assert "size=17x" not in page.url
    page.fill("#mask-word", "O")
    expect(page.locator("#mask-crop")).to_be_hidden()


def test_a_crop_wins_over_a_slow_answer_and_a_slow_picture(page, file):
    page.evaluate(HOLD_THE_NEXT_PICTURE)
    page.set_input_files("#mask-picture", file("frame.png"))
    held = []
    page.route("**/?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/?*"):
        page.set_input_files("#mask-picture", path := file("heading.png"))
    page.get_by_role("button", name="Whole picture").click()
    assert mask_after(page) == mask_text(str(path), fill=True)
    held[0].continue_()
    page.evaluate("letThePictureGo()")
    assert (mask_after(page), crop(page)) == (mask_text(str(path), fill=True), WHOLE)


def test_a_hidden_picture_is_the_figure_too(visit, file):
    page = visit(f"/?seed=own&reveal={RING}")
    expect(page.locator("#reveal-editor canvas")).to_have_attribute("height")

    def hidden(name):
        page.set_input_files("#reveal-picture", file(name))
        expect(page.locator("form[data-stale]")).to_have_count(0, timeout=30_000)
        return page.input_value("#reveal")

    assert likeness(hidden("cat.png"), hidden("worksheet.png")) > ALIKE
    assert crop(page) == ROUND_THE_CAT
