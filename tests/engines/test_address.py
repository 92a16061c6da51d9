"""WebKit refuses more than 100 changes of the address in a row. A script sends events fast enough."""

DIG_EVERY_SQUARE = """() => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let row = 0; row < 13; row++) {
        for (let step = 0; step < 18; step++) press(row % 2 ? "ArrowLeft" : "ArrowRight");
        if (row < 12) press("ArrowDown");
    }
}"""
ASK_FOR_NEW_MAPS = """async (count) => {
    const form = document.querySelector("form");
    for (let made = 0; made < count; made++) {
        form.requestSubmit(form.elements.new);
        while (form.hasAttribute("aria-busy")) await new Promise((resume) => setTimeout(resume));
    }
}"""
ADDRESS_IS_LIKE_A_LINK = """(name) => {
    const link = document.querySelector("a[data-follows]");
    return new URL(location).searchParams.get(name) === new URL(link.href).searchParams.get(name);
}"""


def test_the_address_and_the_copied_link_keep_up_with_fast_digging(browser):
    browser.open("/edit?rock=21x15")
    browser.find("#board svg")
    browser.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    browser.evaluate(f"() => {{ ({DIG_EVERY_SQUARE})(); document.getElementById('copy').click(); }}")
    browser.wait(ADDRESS_IS_LIKE_A_LINK, "scene")
    assert browser.evaluate("window.copied") == browser.url
    browser.reload()
    saved = browser.downloaded(lambda: browser.press("Save as .scn"))
    assert saved.data.count(b".") == 19 * 13 - 2


def test_the_address_keeps_up_with_a_button_that_is_held_down(browser):
    browser.open("/night?rooms=5&room_size=5&seed=1")
    browser.find("#code")
    browser.evaluate(ASK_FOR_NEW_MAPS, 110)
    browser.wait(ADDRESS_IS_LIKE_A_LINK, "seed")
