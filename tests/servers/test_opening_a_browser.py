"""`mazegen serve --open`, with a script for a browser."""

import socket
import subprocess
import sys

import pytest

from tests.support.servers import SERVERS, fetch, running

# Like a real one, it stays open. It closes when the test does.
BROWSER = """
import socket, sys, urllib.request
with urllib.request.build_opener(urllib.request.ProxyHandler({{}})).open(sys.argv[1]) as answer:
    seen = sys.argv[1].encode(), b"maze" if b'class="maze"' in answer.read() else b"nothing"
with socket.create_connection(("127.0.0.1", {port})) as test:
    test.sendall(b" ".join(seen) + b"\\n")
    test.recv(1)
"""


def with_browser(folder, script):
    (browser := folder / "browser").write_text(f"#!{sys.executable}\n{script}")
    browser.chmod(0o755)
    # With no screen or terminal, there is no other browser to fall back on.
    return {"BROWSER": str(browser), "DISPLAY": "", "WAYLAND_DISPLAY": "", "TERM": "", "WEB_CONCURRENCY": "1"}


@pytest.mark.parametrize("kind", SERVERS)
def test_the_browser_opens_on_a_maze(kind, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        env = with_browser(tmp_path, BROWSER.format(port=listener.getsockname()[1]))
        with running(SERVERS[kind], env, flags=["--open"]) as served, listener.accept()[0] as browser:
            assert browser.recv(100).decode() == f"{served.url}/ maze\n"
            assert fetch(served.url + "/healthz").status == 200


def test_without_a_browser_it_says_so_and_serves(tmp_path):
    # xdg-open fails with 3, which from a child of gunicorn would mean that a worker could not start.
    env = with_browser(tmp_path, "raise SystemExit(3)")
    with running(env=env, flags=["--open"], stderr=subprocess.PIPE) as served:
        assert (
            served.process.stderr.readline() == f"No browser could be opened. Type {served.url}/ into one.\n"
        )
        assert fetch(served.url + "/healthz").status == 200
