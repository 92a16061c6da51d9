import json
from itertools import pairwise

from mazegen import generate, solve
from tests.support import pictures


def test_a_maze_is_changed_saved_and_found_again(browser):
    browser.open("/?seed=owl")
    browser.press("Circle")
    browser.find("svg.maze", "circle")
    browser.type("#width", "12")
    browser.find("svg.maze", "12×20")
    browser.type("#seed", "elk")
    saved = browser.downloaded(lambda: browser.press("Download SVG"))
    assert saved.name == "maze-12x20-circle-medium-elk.svg"
    browser.find("svg.maze", "seed elk")
    shown = pictures.inline_svg(browser.evaluate("document.body.innerHTML"))
    assert pictures.walls(saved.data) == pictures.walls(shown)

    browser.press("New maze")
    browser.wait("!location.search.includes('seed=elk')")
    browser.back()
    browser.find("svg.maze", "seed elk")
    browser.reload()
    assert (browser.value("#width"), browser.value("#seed")) == ("12", "elk")


def test_a_wrong_width_is_refused_and_mended(browser):
    browser.open("/?seed=owl")
    browser.type("#width", "150")
    browser.find(".error", "100")
    assert browser.value("#width") == "150"
    browser.keys("Backspace")
    browser.find("svg.maze", "15×20")
    assert not browser.shows(".error", "100")


def test_a_pasted_class_gets_a_named_pack(browser):
    browser.open("/?size=10&seed=owl")
    browser.click("main a", "Class pack")
    browser.type("#count", "2")
    browser.find(".summary", "2 mazes")
    browser.paste("#names", "Noor\nÇiğdem\nSam")
    browser.find(".pages", "Çiğdem")
    saved = browser.downloaded(lambda: browser.press("Download PDF"))
    assert saved.name == "maze-pack-3-10x10-rectangle-medium-designed-owl.pdf"
    first, second, third, *_, keys, _ = pictures.pdf_texts(saved.data)
    assert "Noor" in first and "Çiğdem" in second and "Sam" in third and "owl" in keys
    assert "count=3" in browser.url and "Noor" not in browser.url


def test_a_maze_is_traced_with_the_mouse(browser):
    browser.open("/play?size=7&seed=play")
    browser.wait("!!document.querySelector('.trail')")
    centres = json.loads(browser.evaluate("document.getElementById('data').textContent"))["centres"]
    route = solve(generate(size=7, seed="play"))
    browser.drag("#board svg", [centres[cell] for cell in route])
    browser.find("svg.maze[data-solved]")
    assert browser.text("#steps") == str(len(route))


def test_a_question_maze_is_answered_on_the_drawing_and_by_keyboard(browser):
    browser.open("/play?lesson=questions&topic=fractions&secret=owls&seed=1&theme=dog")
    maze = generate(lesson="questions", topic="fractions", secret="owls", seed="1")
    browser.find(".here")
    *tapped, last = (maze.passages.index(tuple(sorted(ends))) for ends in pairwise(solve(maze)))
    middle = "(at) => document.querySelectorAll('.answer')[at].getAttribute('transform').match(/[\\d.]+/g)"
    for passage in tapped:
        browser.drag("#board svg", [map(float, browser.evaluate(middle, passage))])
    for _ in range(8):
        if browser.evaluate("document.activeElement.dataset.passage") != str(last):
            browser.keys("ArrowRight")
    browser.keys("Enter")
    browser.find("svg.maze[data-solved]")
    browser.find(".now h2", "owls")


def test_a_maze_is_dug_kept_and_walked_by_keyboard(browser):
    browser.open("/edit?rock=7x5")
    browser.drag("#board svg", [(1.5, 1.5), (5.5, 1.5), (5.5, 3.5)])
    browser.find("#reach", "in 7 steps")
    browser.press("Fill")
    browser.drag("#board svg", [(3.5, 1.5)])
    browser.find("#reach", "cannot be reached")
    browser.click("#undo")
    browser.find("#reach", "in 7 steps")
    browser.reload()
    saved = browser.downloaded(lambda: browser.press("Save as .scn"))
    assert saved.data == b"scn 1\n#######\n#S....#\n#####.#\n#####K#\n#######\n"

    browser.press("Solve it on screen")
    browser.wait("!!document.querySelector('.trail')")
    browser.keys(*["ArrowRight"] * 4, *["ArrowDown"] * 2)
    browser.find("svg.maze[data-solved]")


def test_a_solver_is_changed_and_watched(browser):
    browser.open("/watch?size=5&kind=weave&seed=w")
    browser.wait("!!document.querySelector('.solving')")
    browser.click("#colours")
    browser.press("Depth first")
    browser.find("#about", "Follows one way")
    browser.press("Play")
    browser.find("#outcome", "found a route")
    assert browser.evaluate("document.querySelectorAll('.distances path').length") == 25
    browser.back()
    browser.find("#about", "like water")


def test_a_book_is_changed_and_downloaded(browser, client):
    browser.open("/book?seed=owl&count=4&levels=beginner")
    browser.press("Folded booklet")
    browser.type("#title", "Owls")
    saved = browser.downloaded(lambda: browser.press("Download PDF"))
    assert saved.name == "maze-book-Owls-4-owl-folded.pdf"
    assert saved.data == client.get("/book.pdf?seed=owl&count=4&levels=beginner&binding=fold&title=Owls").data
