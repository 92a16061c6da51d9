"""WebKitGTK, driven through its WebDriver, in the window of `webkit_window.py`."""

import json
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import URLError

from tests.support.engines.browser import Browser, DriverError
from tests.support.engines.processes import PATIENCE, started, until
from tests.support.programs import program
from tests.support.servers import fetch

# Debian's bindings are for its own Python only.
_PYTHON = "/usr/bin/python3"
_REMEDY = "Install WebKitGTK (apt install webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb)."
_POSTS = {
    "Navigate": "url",
    "Back": "back",
    "Refresh": "refresh",
    "SetWindowRect": "window/rect",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "PerformActions": "actions",
}
_GETS = {"GetWindowRect": "window/rect", "TakeScreenshot": "screenshot"}


class _WebDriver:
    def __init__(self, address, home):
        self.downloads, self.printouts = home / "saved", home / "printed"
        self.downloads.mkdir()
        self.printouts.mkdir()
        self._settings = home / "settings.json"
        self.configure("a4", dark=False)
        window = {"binary": _PYTHON, "args": ["-I", str(Path(__file__).with_name("webkit_window.py"))]}
        wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": window}}}
        self._session = f"{address}/session/{_ask(f'{address}/session', wanted)['sessionId']}"

    def send(self, command, **values):
        if command in _GETS:
            return _ask(f"{self._session}/{_GETS[command]}")
        return _ask(f"{self._session}/{_POSTS[command].format(**values)}", values)

    def configure(self, tray, dark):
        self._settings.write_text(json.dumps({"tray": tray, "dark": dark}))


def _ask(url, values=None):
    with fetch(url, None if values is None else json.dumps(values).encode(), timeout=2 * PATIENCE) as answer:
        value = json.load(answer)["value"]
        if answer.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value


def _answers(address):
    try:
        return _ask(f"{address}/status")
    except URLError:
        return False


def _has_bindings():
    check = [_PYTHON, "-I", "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    return Path(_PYTHON).exists() and subprocess.run(check, capture_output=True).returncode == 0


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def webkit(server):
    driver, xvfb = program(["WebKitWebDriver"], _REMEDY), program(["Xvfb"], _REMEDY)
    program([_PYTHON if _has_bindings() else None], _REMEDY)
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        screen = [xvfb, "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
        display = int(stack.enter_context(started(screen, home, stdout=subprocess.PIPE)).stdout.readline())
        env = {
            "DISPLAY": f":{display}",
            "GDK_BACKEND": "x11",
            "GTK_PRINT_BACKENDS": "file",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            # Without a graphics card, compositing only costs time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = _free_port()
        stack.enter_context(started([driver, f"--port={port}"], home, env))
        address = f"http://127.0.0.1:{port}"
        until(lambda: _answers(address), "WebKit's driver to start")
        yield Browser(_WebDriver(address, home), server)
