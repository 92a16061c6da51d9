import re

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


def test_a_file_error_goes_with_the_next_change(visit):
    page = visit("/edit?rock=5")
    page.keyboard.press("ArrowRight")
    open_file(page, b"#S#\n#?#")
    expect(page.locator("#file")).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#file-error")).to_be_empty()
    expect(page.locator("#file")).to_have_attribute("aria-invalid", "false")


def test_thin_walls_stay_while_the_squares_are_a_lattice(visit):
    page = visit("/edit")
    open_file(page, b"o---o---o---o\n| G   G     |\no---o---o   o\n| S         |\no---o---o---o\n")
    expect(page.locator("#reach")).to_contain_text("in 5 steps")
    hands.drag(page, [(3.5, 2.5)])
    expect(page.locator("#reach")).to_contain_text("in 3 steps")
    hands.drag(page, [(2.5, 2.5)])
    expect(page.locator("#walls")).to_contain_text("thick squares")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#walls")).to_contain_text("prints with thin walls")
    page.get_by_role("link", name="Print or download").click()
    expect(page.locator('[data-stat="steps"]')).to_have_text("3")


def test_a_generated_maze_says_when_it_loses_its_thin_walls(visit):
    page = visit("/edit?size=20&seed=1&cell=9")
    expect(page.locator("#walls")).to_contain_text("prints with thin walls")
    board = page.locator("#board").bounding_box()
    hands.drag(page, [(2.5, 2.5)])
    expect(page.locator("#walls")).to_contain_text("thick squares")
    expect(page.locator("#walls")).to_be_in_viewport(ratio=1)
    assert page.locator("#board").bounding_box() == board
    page.get_by_role("link", name="Print or download").click()
    expect(page.locator('[data-stat="steps"]')).to_be_visible()


def test_connection_errors_go_when_the_server_answers_again(visit):
    page = visit("/edit?rock=5")
    page.clock.install()
    page.route("**/edit*/**", lambda route: route.abort())
    page.route("**/edit?*", lambda route: route.abort())
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="Print or download").click()
    expect(page.locator("#refusal")).to_contain_text("did not answer")
    open_file(page, b"S.K")
    errors = page.get_by_text("did not answer")
    expect(errors).to_have_count(3)
    page.unroute_all()
    page.clock.fast_forward(3000)
    expect(errors).to_have_count(0)


def hold_back(page, pattern):
    """The requests that wait for an answer."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def first_of(page, held):
    while not held:
        page.wait_for_timeout(20)
    return held.pop(0)


def colour(page):
    return page.locator("#reach").evaluate("(message) => getComputedStyle(message).backgroundColor")


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_the_keys_work_after_undo(visit, by_keyboard):
    page = visit("/edit?rock=5")
    page.keyboard.press("ArrowDown")
    undo = page.get_by_role("button", name="Undo")
    undo.press("Enter") if by_keyboard else undo.click()
    page.keyboard.press("k")
    assert saved(page) == "scn 1\n#####\n#S###\n#K###\n#####\n#####\n"


def test_space_digs_after_a_click_on_undo(visit):
    page = visit("/edit?rock=5")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Undo").click()
    page.keyboard.press("Space")
    assert saved(page) == "scn 1\n#####\n#S.##\n#####\n###K#\n#####\n"


def test_a_moved_mark_leaves_a_passage_open_but_no_sealed_hole(visit):
    page = visit("/edit?rock=7x5")
    hands.drag(page, [(1.5, 1.5), (3.5, 1.5)])
    for tool, square in (("Key", (4.5, 3.5)), ("Key", (1.5, 3.5)), ("Start", (3.5, 1.5))):
        page.get_by_label(tool, exact=True).check()
        hands.drag(page, [square])
    assert saved(page) == "scn 1\n#######\n#..S###\n#######\n#K#####\n#######\n"


def test_title_paper_and_name_line_survive_the_editor(visit):
    page = visit("/?size=5&seed=1&title=Owls+%26+elks&paper=letter&name_line=1")
    page.get_by_text("More options").click()
    page.get_by_role("link", name="Dig on in the editor").click()
    page.get_by_role("button", name="Start from solid rock").click()
    page.wait_for_url("**/edit?scene=21x15*")
    open_file(page, b"#####\n#S.K#\n#####\n")
    expect(page.locator("#reach")).to_contain_text("in 3 steps")
    page.reload()
    page.get_by_role("link", name="Print or download").click()
    page.fill("#title", page.input_value("#title") + "!")
    page.get_by_role("link", name="Dig on in the editor").first.click()
    page.get_by_role("link", name="Print or download").click()
    expect(page.locator("#title")).to_have_value("Owls & elks!")
    expect(page.locator("#paper")).to_have_value("letter")
    expect(page.locator("#name_line")).to_be_checked()


def test_without_a_route_playing_is_refused_on_the_spot(visit):
    page = visit("/edit?rock=5")
    play = page.get_by_role("link", name="Solve it on screen")
    play.click()
    expect(page.locator("#refusal")).to_contain_text("Dig a way")
    held = hold_back(page, "**/edit/status*")
    hands.drag(page, [(1.5, 1.5), (3.5, 1.5), (3.5, 3.5)])
    play.click()
    expect(page.locator("#refusal")).to_be_empty()
    first_of(page, held).continue_()
    page.wait_for_url("**/play?*")


def test_on_a_phone_the_refusal_comes_into_sight(visit):
    page = visit("/edit?rock=11x7&lang=de", **hands.PHONE)
    page.get_by_role("link", name="Am Bildschirm").tap()
    expect(page.locator("#refusal")).to_be_in_viewport(ratio=0.9)


def test_the_route_message_never_speaks_of_an_older_maze(visit):
    page = visit("/edit?rock=5")
    message, colours = page.locator("#reach"), [colour(page)]
    hands.drag(page, [(1.5, 1.5), (3.5, 1.5), (3.5, 3.5)])
    expect(message).to_contain_text("in 5 steps")
    colours.append(colour(page))
    held = hold_back(page, "**/edit/status*")
    page.get_by_role("button", name="Undo").click()
    assert len({*colours, colour(page)}) == 3
    expect(message).to_contain_text("Looking for")
    first_of(page, held).abort()
    expect(message).to_contain_text("did not answer")

    page.get_by_role("link", name="Print or download").click()
    first_of(page, held).abort()
    expect(page.locator("#refusal")).to_contain_text("did not answer")
    page.unroute("**/edit/status*")
    page.get_by_role("link", name="Solve it on screen").click()
    expect(message).to_contain_text("cannot be reached")
    assert "/edit?" in page.url


def test_an_action_waits_for_a_file_that_is_being_opened(visit):
    page = visit("/edit?rock=5")
    held = hold_back(page, lambda url: "/edit?scene=5x5" in url)
    save = page.get_by_role("link", name="Save as .scn")
    open_file(page, b"#S#\n#?#")
    save.click()
    first_of(page, held).continue_()
    expect(page.locator("#file")).to_be_focused()

    open_file(page, b"#####\n#S.K#\n#####\n")
    with page.expect_download() as started:
        save.click()
        first_of(page, held).continue_()
    assert started.value.path().read_text() == "scn 1\n#####\n#S.K#\n#####\n"


def test_solid_rock_can_be_undone_and_a_wrong_size_changes_nothing(visit):
    page = visit("/edit?rock=7x5")
    hands.drag(page, [(1.5, 1.5), (3.5, 1.5)])
    dug = saved(page)
    page.fill("#rock", "3")
    page.get_by_role("button", name="Start from solid rock").click()
    expect(page.locator("#rock-error")).to_contain_text("5 to 101")
    assert saved(page) == dug
    page.fill("#rock", "9x7")
    page.get_by_role("button", name="Start from solid rock").click()
    expect(page).to_have_url(re.compile("scene=9x7"))
    expect(page.locator("#rock-error")).to_be_empty()
    page.get_by_role("button", name="Undo").click()
    assert saved(page) == dug


def test_the_message_about_a_broken_link_covers_no_tool_and_goes_with_the_first_stroke(visit):
    page = visit("/edit?scene=21x15.AAA")
    message, tools = (page.locator(each).bounding_box() for each in (".problems", "#toolbar"))
    assert message["y"] + message["height"] <= tools["y"]
    hands.drag(page, [(3.5, 3.5)])
    expect(page.locator(".problems")).to_have_count(0)
