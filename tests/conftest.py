import signal

import pytest
from hypothesis import settings

from app import create_app
from tests.support.servers import running

# A job in the background ignores Ctrl+C, and so would the programs that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app({"TESTING": True}).test_client()


@pytest.fixture(scope="session")
def server():
    with running() as served:
        yield served.url
