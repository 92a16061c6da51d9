"""WebKit refuses more than 100 changes of the address in a row. A script sends events fast enough."""

DIG_EVERY_SQUARE = """() => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let row = 0; row < 13; row++) {
        for (let step = 0; step < 18; step++) press(row % 2 ? "ArrowLeft" : "ArrowRight");
        if (row < 12) press("ArrowDown");
    }
}"""
REMEMBER_MANY_FORMS = """async () => {
    const remember = (await import("/static/js/form/history.js")).makeHistory(false, () => {});
    for (let seed = 1; seed <= 150; seed++) remember(`?seed=${seed}`, { inPlace: seed % 2 });
}"""
ADDRESS_IS_LIKE_A_LINK = 'location.search === document.querySelector("a[data-follows]").search'


def test_the_address_and_the_copied_link_keep_up_with_fast_digging(browser):
    browser.open("/edit?rock=21x15")
    browser.find("#board svg")
    browser.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    browser.evaluate(f"() => {{ ({DIG_EVERY_SQUARE})(); document.getElementById('copy').click(); }}")
    browser.wait(ADDRESS_IS_LIKE_A_LINK)
    assert browser.evaluate("window.copied") == browser.url
    browser.reload()
    saved = browser.downloaded(lambda: browser.press("Save as .scn"))
    assert saved.data.count(b".") == 19 * 13 - 2


def test_the_address_keeps_up_with_a_form_that_changes_fast(browser):
    browser.open("/gallery")
    browser.evaluate(REMEMBER_MANY_FORMS)
    browser.wait("location.search === '?seed=150'")
