"""A school's own server has no HTTPS, and there Chrome blocks downloads."""

import base64

import pytest
from playwright.sync_api import expect

from tests.support import pictures
from tests.support.programs import program

HOST = "mazes.school.test"
NOTICE = "#download-notice"
# A page may not fetch a blob, so the test notes each one as it is made.
NOTE_FILES = """() => {
    const make = URL.createObjectURL;
    window.files = {};
    URL.createObjectURL = (file) => { const address = make(file); files[address] = file; return address };
}"""
READ_FILE = """(address) => new Promise((onload) => {
    Object.assign(new FileReader(), { onload }).readAsDataURL(files[address]);
}).then(({ target }) => target.result.split(",")[1])"""


@pytest.fixture(scope="module")
def browser(browser):
    """The headless shell neither blocks a download nor shows a PDF."""
    path = program(
        ["chromium", "chromium-browser", "google-chrome"], "Install Chromium (apt install chromium)."
    )
    launched = browser.browser_type.launch(
        executable_path=path,
        args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
        ignore_default_args=["--disable-popup-blocking"],
    )
    yield launched
    launched.close()


@pytest.fixture(scope="module")
def server(server):
    return server.replace("127.0.0.1", HOST)


def text_in_new_tab(page, action):
    page.evaluate(NOTE_FILES)
    with page.context.expect_page() as opened:
        action()
    opened.value.wait_for_function("() => document.contentType === 'application/pdf'")
    return " ".join(pictures.pdf_texts(base64.b64decode(page.evaluate(READ_FILE, opened.value.url))))


@pytest.mark.parametrize("path", ["/lessons?lesson=count&seed=owl", "/book?seed=owl&count=4"])
def test_a_pdf_opens_in_a_tab(visit, path):
    page = visit(f"{path}&title=Monday")
    assert "Monday" in text_in_new_tab(page, page.locator(".actions").get_by_text("Download PDF").click)
    expect(page.locator(NOTICE)).to_contain_text("new tab")
    page.click("[name=new]")
    expect(page.locator(NOTICE)).to_have_count(0)


def test_a_named_pack_that_comes_too_late_for_a_pop_up_waits_behind_a_button(visit):
    page, addresses = visit("/pack?seed=owl&size=8&count=2"), []
    page.on("request", lambda request: addresses.append(request.url))
    page.evaluate("() => { window.open = () => null }")
    page.fill("#names", "Noor\nSam")

    def ask_then_open():
        page.click("#pdf")
        expect(page.locator(NOTICE)).to_contain_text("The PDF is ready")
        page.get_by_role("link", name="Open the PDF").click()

    assert "Noor" in text_in_new_tab(page, ask_then_open)
    assert "Noor" not in "".join(addresses)


@pytest.mark.parametrize(
    ("path", "words"),
    [("/?seed=owl", "Download SVG"), ("/pack?seed=owl&count=1", "ZIP"), ("/night", "SVG"), ("/edit", ".scn")],
)
@pytest.mark.parametrize("has_script", [True, False])
def test_for_any_other_file_the_page_says_what_to_press(visit, path, words, has_script):
    page = visit(path, java_script_enabled=has_script)
    advice = page.locator(f"{NOTICE}, .actions").get_by_text("press “Keep”").locator("visible=true")
    if has_script:
        expect(advice).to_have_count(0)
    with page.expect_download():
        page.locator(".actions").get_by_text(words).click()
    expect(advice).to_be_in_viewport()
