import base64

from mazegen.formats.mask_files import mask_text
from mazegen.grids.masks import read_mask
from tests.support.colouring_pages import LOOKALIKES, PAGES, likeness
from tests.support.mask_pictures import SVG_RING, UNREADABLE, file_and_mask

CHOOSE = """(data, type) => {
    const [field, chosen] = [document.querySelector("#mask-picture"), new DataTransfer()];
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    chosen.items.add(new File([bytes], "picture", { type }));
    field.files = chosen.files;
    field.dispatchEvent(new Event("change", { bubbles: true }));
}"""
EXACT = [
    "see-through.png",
    "gamma.png",
    "turned-large.png",
    "mirrored.jpg",
    "profile.jpg",
    "turned.webp",
    "see-through.gif",
]


def open_editor(browser):
    browser.open("/?seed=own&mask=3x3.94A")
    browser.wait("document.querySelector('#mask-editor canvas').width === 600")
    browser.evaluate("document.querySelector('#mask-fill').checked = false")


def mask_after(browser, data, media_type=""):
    browser.evaluate(CHOOSE, base64.b64encode(data).decode(), media_type)
    return shown_mask(browser)


def shown_mask(browser):
    return browser.wait(
        "!document.querySelector('form[data-stale]') && new URLSearchParams(location.search).get('mask')"
    )


def test_a_picture_gives_the_commands_mask(browser, tmp_path):
    open_editor(browser)
    pictures = [file_and_mask(name, tmp_path) for name in EXACT]
    assert [path.name for path, mask in pictures if mask_after(browser, path.read_bytes()) != mask] == []


def test_a_half_see_through_picture_differs_in_under_a_hundredth(browser, tmp_path):
    open_editor(browser)
    path, mask = file_and_mask("veiled-large.png", tmp_path)
    found, expected = read_mask(mask_after(browser, path.read_bytes())).pixels, read_mask(mask).pixels
    assert sum(a != b for a, b in zip(found, expected, strict=True)) < len(expected) / 100


def test_an_svg_is_read(browser):
    open_editor(browser)
    assert mask_after(browser, SVG_RING, "image/svg+xml").startswith("100x100.")


def test_a_file_that_cannot_be_read_leaves_the_shape(browser):
    open_editor(browser)
    assert mask_after(browser, UNREADABLE["phone.heic"]()) == "3x3.94A"
    assert "Try a PNG" in browser.evaluate("document.querySelector('#mask-trouble').textContent")


def test_a_colouring_page_gives_its_figure_or_else_the_whole(browser, tmp_path):
    open_editor(browser)
    browser.evaluate("document.querySelector('#mask-fill').checked = true")
    (cat := tmp_path / "cat.png").write_bytes(LOOKALIKES["cat.png"]())
    (page := tmp_path / "page.png").write_bytes(PAGES["worksheet.png"]())
    assert likeness(mask_after(browser, page.read_bytes()), mask_text(str(cat), fill=True)) > 0.96
    browser.evaluate("document.querySelector('#mask-crop [role=slider]').focus()")
    browser.keys("Home")
    assert browser.evaluate("document.activeElement.getAttribute('aria-valuenow')") == "0"
    browser.press("Whole picture")
    assert shown_mask(browser) == mask_text(str(page), fill=True)
