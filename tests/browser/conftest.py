import os

import pytest
from playwright.sync_api import sync_playwright

from tests.support.programs import program

BROWSERS = [
    os.environ.get("CHROMIUM"),
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


@pytest.fixture(scope="session")
def browser():
    path = program(
        BROWSERS, "No browser found. Install Chromium (apt install chromium), or set CHROMIUM to its path."
    )
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, server):
    """Opens a path in a fresh window. A script error or a blocked resource fails the test."""
    contexts, complaints = [], []

    def open_page(path, **settings):
        context = browser.new_context(base_url=server, **settings)
        context.set_default_timeout(15_000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on(
            "console", lambda note: "Content Security Policy" in note.text and complaints.append(note.text)
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints
