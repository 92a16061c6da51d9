from contextlib import ExitStack

import pytest

from tests.support.engines import ENGINES


@pytest.fixture(scope="session")
def launched(server):
    """Starts an engine when it is first asked for, since that takes seconds."""
    browsers = {}
    with ExitStack() as stack:

        def launch(name):
            if name not in browsers:
                browsers[name] = stack.enter_context(ENGINES[name](server))
            return browsers[name]

        yield launch


@pytest.fixture(params=ENGINES)
def browser(request, launched):
    """Each engine in turn. All tests share its one tab."""
    browser = launched(request.param)
    yield browser
    browser.evaluate("sessionStorage.clear()")
