"""Real Firefox and real WebKit, as Debian ships them, behind one interface: `Browser`.

with running() as served, firefox(served.url) as browser:
    browser.open("/?seed=owl")
    browser.type("#width", "40")
    pdf = browser.printed(lambda: browser.click("#print"))
"""

from tests.support.engines.browser import Browser
from tests.support.engines.gecko import firefox
from tests.support.engines.webkitgtk import webkit

ENGINES = {"firefox": firefox, "webkit": webkit}

__all__ = ["ENGINES", "Browser", "firefox", "webkit"]
