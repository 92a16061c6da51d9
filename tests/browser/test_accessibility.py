import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_mask_pictures import RING, mask_after
from tests.support import colouring_pages, hands, pictures

PAGES = [
    "/?seed=1&solution=1&large_print=1",
    "/?seed=1&mask=3x3.94A&algorithm=scatter",
    "/?size=abc&cell=nan&shape=blob",
    "/?scene=5x5.A4TgAA.6.16",
    "/pack?seed=1&count=2&qr=1&theme=any",
    "/pack?count=0",
    "/pack?seed=1&lesson=questions&pupil_levels=14",
    "/book?seed=1&count=4&binding=fold&theme=any",
    "/book?count=0&levels=x",
    "/play?seed=1&size=8&floors=2&theme=dog",
    "/play?lesson=questions&topic=clock&secret=well+done&seed=1&large_print=1",
    "/watch?seed=1&size=8",
    "/edit?",
    "/edit?size=99&seed=1",
    "/night?seed=1&solution=1&checkpoints=2",
    "/night?rooms=1",
    "/gallery?",
    "/lessons?seed=1",
    "/lessons?lesson=spell&words=Week+3:+river,+cloud&seed=1",
    "/lessons?lesson=sums&operations=,&seed=1",
    "/?lesson=sort&right=a,b&wrong=c,d&instruction=Go&start=left&seed=1",
    "/pack?lesson=spell&words=cat,dog&count=2&seed=1",
    "/?seed=1&size=6&style=winding&road=8&pictures=🐧🏰&frame=1",
    "/lessons?lesson=questions&topic=fractions&seed=1",
    "/lessons?lesson=questions&questions=a|1%0Ab|2%0Ac|3%0Ad|4%0Ae|5%0Af|6&seed=1",
    "/guide?",
    "/nowhere?",
]
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def violations(page):
    found = Axe().run(page, options={"runOnly": RULES, "resultTypes": ["violations"]}).response["violations"]
    return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing(visit, path, scheme, width):
    page = visit(path, color_scheme=scheme, viewport={"width": width, "height": 800})
    hands.unfold(page)
    assert violations(page) == []


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_in_a_class_list_or_a_crop(visit, tmp_path, scheme, width):
    page = visit("/pack?seed=1&size=6&count=3", color_scheme=scheme, viewport={"width": width, "height": 800})
    page.fill("#names", "Name\tGroup\nMila\tred\nBen\tblue\nNoor\tred")
    page.get_by_role("radiogroup", name="Level for the group red").locator("[value='2']").check()
    expect(page).to_have_url(re.compile("pupil_levels=232"))
    expect(page.locator("form[data-stale]")).to_have_count(0)
    assert violations(page) == []
    page.goto(f"/?seed=1&mask={RING}")
    picture = tmp_path / "heading.png"
    picture.write_bytes(colouring_pages.PAGES[picture.name]())
    mask_after(page, picture)
    expect(page.get_by_role("slider")).to_have_count(4)
    assert violations(page) == []


@pytest.mark.parametrize("lang", ["en", "nl", "tr", "es", "de"])
def test_nothing_scrolls_sideways_or_spills_out_at_320_pixels(visit, lang):
    page = visit("/healthz", viewport={"width": 320, "height": 640})
    for path in PAGES:
        page.goto(f"{path}&lang={lang}")
        hands.unfold(page)
        page.click("#languages summary")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        spilling = (
            "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.textContent)"
        )
        assert (
            page.locator(".button, .choice span, .sizes button, .gallery a").evaluate_all(spilling) == []
        ), path


@pytest.mark.parametrize(
    "path",
    [
        "/lessons?lesson=sums",
        "/?seed=1&mask=3x3.94A",
        "/pack?seed=1&count=1",
        "/play?seed=1",
        "/watch?seed=1",
        "/edit",
        "/night",
    ],
)
def test_tab_reaches_every_control_with_a_visible_focus(visit, path):
    page = visit(path)
    page.wait_for_load_state("networkidle")
    hands.unfold(page)
    fields = "select, textarea, input:enabled:not([type=radio]), input:enabled:checked"
    controls = f"a, button:enabled:not([tabindex]), summary, [tabindex='0'], {fields}"
    expected = page.locator(controls).evaluate_all("all => all.filter(each => each.checkVisibility()).length")
    outlined = """() => {
        const focused = document.activeElement;
        const shown = focused.matches('.choice input') ? focused.nextElementSibling : focused;
        return focused !== document.body && getComputedStyle(shown).outlineStyle === 'solid';
    }"""
    for _ in range(expected):
        page.keyboard.press("Tab")
        assert page.evaluate(outlined), page.evaluate("document.activeElement.outerHTML.slice(0, 100)")


def test_the_maze_has_a_text_alternative_and_errors_are_announced(visit):
    page = visit("/?seed=owl", locale="nl-NL")
    expect(page.get_by_role("img", name=re.compile("doolhof.*20×20.*owl", re.I))).to_be_visible()
    page.fill("#width", "2")
    expect(page.locator("#status")).to_contain_text("100")
    expect(page.locator("#width")).to_have_attribute("aria-invalid", "true")


def test_the_switcher_keeps_a_maze_made_since_the_page_loaded(visit):
    page = visit("/?seed=owl")
    page.get_by_label("Circle").check()
    expect(page).to_have_url(re.compile("circle"))
    page.click("#languages summary")
    page.get_by_role("link", name="Türkçe").click()
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    expect(page.locator("[data-stat=cells]")).to_have_text("316")


@pytest.mark.parametrize(("motion", "pieces"), [("reduce", 0), ("no-preference", 1)])
def test_the_celebration_respects_reduced_motion(visit, motion, pieces):
    page = visit("/play?scene=2x1.wA.0.1", reduced_motion=motion)
    page.clock.pause_at("2030-01-01")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#result")).to_be_visible()
    assert page.locator(".confetti").count() == pieces
    page.clock.resume()
    page.wait_for_function("() => document.getAnimations().every(each => each.playState !== 'running')")
    assert violations(page) == []


def test_paper_is_black_on_white_in_dark_mode(visit):
    pdfs = [visit("/?seed=1", color_scheme=scheme).pdf(print_background=True) for scheme in ("light", "dark")]
    light, dark = (pictures.pdf_pages(pdf, 2)[0] for pdf in pdfs)
    assert dark.tobytes() == light.tobytes() and dark.getpixel((5, dark.height - 40)) == (255, 255, 255)


@pytest.mark.parametrize("query", ["size=20", "size=40x15&grid=hex"])
def test_large_print_gives_wide_corridors_thick_walls_and_big_marks(visit, query):
    page = visit(f"/?seed=1&{query}")
    hands.unfold(page)
    with page.expect_response(
        lambda answer: answer.ok and "large_print" in answer.url and query[:7] not in answer.url
    ):
        page.get_by_label("Large print", exact=True).check()
    expect(page.locator("#corridor")).to_have_text(re.compile(r"^1[2-9]"))
    svg = pictures.inline_svg(page.content())
    assert float(pictures.parts(svg, "walls")[0].get("stroke-width")) >= 2
    assert float(pictures.parts(svg, "entrance")[0].get("r")) >= 5
    assert pictures.length(pictures.parts(svg, "caption")[0], "font-size") >= 4.2
    page.get_by_label("Large print", exact=True).uncheck()
    expect(page).to_have_url(re.compile(query.partition("&")[0] + "&"))
