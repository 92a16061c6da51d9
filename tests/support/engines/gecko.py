"""Firefox, driven through Marionette, its built-in WebDriver."""

import json
import socket
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.engines.browser import Browser, DriverError
from tests.support.engines.processes import PATIENCE, started, until
from tests.support.programs import program

_PRINTER = "print.printer_Mozilla_Save_to_PDF."
_TRAYS = {"a4": ("iso_a4", 210, 297), "letter": ("na_letter", 215.9, 279.4), "a3": ("iso_a3", 297, 420)}
# Margins, headers and footers stay as Firefox comes.
_PREFERENCES = {
    "marionette.port": 0,
    "print.always_print_silent": True,
    "print_printer": "Mozilla Save to PDF",
    _PRINTER + "print_to_file": True,
    _PRINTER + "print_paper_size_unit": 1,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    # Marionette itself switches off updates and telemetry; these see to the rest.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_SET_PREFERENCES = """for (const [name, value] of Object.entries(arguments[0])) {
    Services.prefs[typeof value === "string" ? "setStringPref" : "setIntPref"](name, value);
}"""


class _Marionette:
    def __init__(self, stream, downloads, printouts):
        self._stream, self.downloads, self.printouts = stream, downloads, printouts
        self._receive()
        self.send("NewSession")
        self._window = self.send("GetWindowHandle")

    def send(self, command, **values):
        name = command if ":" in command else f"WebDriver:{command}"
        message = json.dumps([0, 0, name, values]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(f"{error['error']}: {error['message']}")
        return result["value"] if isinstance(result, dict) and list(result) == ["value"] else result

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        if not byte:
            raise ConnectionError("Firefox has gone")
        return json.loads(self._stream.read(int(length)))

    def configure(self, tray, dark):
        paper, width, height = _TRAYS[tray]
        preferences = {
            _PRINTER + "print_to_filename": str(self.printouts / "printed.pdf"),
            _PRINTER + "print_paper_id": paper,
            _PRINTER + "print_paper_width": str(width),
            _PRINTER + "print_paper_height": str(height),
            "layout.css.prefers-color-scheme.content-override": 0 if dark else 1,
        }
        self.send("Marionette:SetContext", value="chrome")
        self.send("ExecuteScript", script=_SET_PREFERENCES, args=[preferences])
        self.send("Marionette:SetContext", value="content")
        # Firefox shows a downloaded PDF in a tab of its own.
        self.send("SwitchToWindow", handle=self._window, focus=True)


@contextmanager
def firefox(server):
    path = program(["firefox-esr", "firefox"], "Install Firefox (apt install firefox-esr).")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        profile, downloads, printouts = folders = [home / name for name in ("profile", "saved", "printed")]
        for each in folders:
            each.mkdir()
        preferences = _PREFERENCES | {"browser.download.dir": str(downloads)}
        (profile / "user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        )
        # System access lets `configure` change preferences without a restart.
        flags = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
        with started([path, *flags, "--profile", profile], home, {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}):
            port_file = profile / "MarionetteActivePort"
            port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox to start")
            with (
                socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Browser(_Marionette(stream, downloads, printouts), server)
