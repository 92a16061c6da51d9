import pytest
from playwright.sync_api import expect

from tests.support import hands


def saved(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Save as .scn").click()
    return started.value.path().read_text()


def open_file(page, data):
    page.set_input_files("#file", {"name": "maze.scn", "mimeType": "text/plain", "buffer": data})


@pytest.mark.parametrize(
    ("trace", "settings"), [(hands.drag, {}), (hands.swipe, hands.PHONE)], ids=["mouse", "finger"]
)
def test_a_maze_is_dug_kept_and_played(visit, trace, settings):
    page = visit("/edit?rock=7x5", **settings)
    expect(page.locator("#reach")).to_contain_text("cannot be reached")
    trace(page, [(1.5, 1.5), (5.5, 1.5), (5.5, 3.5)])
    expect(page.locator("#reach")).to_contain_text("in 7 steps")
    page.get_by_label("Fill").check()
    trace(page, [(3.5, 1.5)])
    expect(page.locator("#reach")).to_contain_text("cannot be reached")
    page.get_by_role("button", name="Undo").click()
    page.get_by_label("Key", exact=True).check()
    trace(page, [(4.5, 3.5)])
    page.reload()
    assert saved(page) == "scn 1\n#######\n#S....#\n#####.#\n####K.#\n#######\n"

    page.get_by_role("link", name="Solve it on screen").click()
    page.wait_for_selector(".trail", state="attached")
    for key in ["Right"] * 4 + ["Down"] * 2 + ["Left"]:
        page.keyboard.press(f"Arrow{key}")
    expect(page.locator("svg[data-solved]")).to_have_count(1)


def test_the_keyboard_digs_places_and_undoes(visit):
    page = visit("/edit?rock=5")
    for key in (
        "ArrowRight",
        "ArrowRight",
        "s",
        "Shift+ArrowDown",
        "Space",
        "Control+z",
        "Control+z",
        "Control+y",
    ):
        page.keyboard.press(key)
    assert saved(page) == "scn 1\n#####\n#..S#\n#####\n###K#\n#####\n"
    page.get_by_role("button", name="Redo").click()
    expect(page.locator("#reach")).to_contain_text("in 3 steps")


def test_the_largest_maze_saves_and_opens_and_a_bad_file_changes_nothing(visit):
    text = saved(visit("/edit?size=50&seed=1"))
    page = visit("/edit")
    open_file(page, text.replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator("#reach")).to_contain_text("can be reached")
    for data, said in ((b"#S#\n#?#", "Line 2, column 2"), (b"#" * 9_000_000, "too large")):
        open_file(page, data)
        expect(page.locator("#file-error")).to_contain_text(said)
    page.reload()
    assert saved(page) == text
