"""What a user does in a browser, in WebDriver's commands."""

import base64
from pathlib import Path
from typing import NamedTuple

from tests.support.engines.processes import PATIENCE, until

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "Space": " ",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
    "Delete": "\ue017",
}
_FIND = """(selector, text) => [...document.querySelectorAll(selector)].find((each) =>
    each.getClientRects().length && (each.innerText ?? each.textContent).includes(text))"""
# In a small window, WebKit's driver can fail to scroll to an element by itself.
_BRING_IN_REACH = """(element) => {
    for (const block of ["center", "end"]) {
        const { x, y, width, height } = element.getBoundingClientRect();
        if (element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return;
        element.scrollIntoView({ block, behavior: "instant" });
    }
}"""
_TO_SCREEN = """(svg, points) => points.map(([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [Math.round(at.x), Math.round(at.y)];
})"""
_PUT_ON_CLIPBOARD = """(text) => document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    document.documentElement.dataset.copied = "";
}, { once: true })"""


class DriverError(Exception):
    """The browser refused a command."""


class Download(NamedTuple):
    name: str
    data: bytes


class Browser:
    """One window. Elements are found by a CSS selector and part of their text, once they are shown.

    `driver` is the engine's own part: `send(command, **values)`, `configure(tray, dark)`, and the
    folders `downloads` and `printouts`.
    """

    def __init__(self, driver, server):
        self._driver, self._send, self._server = driver, driver.send, server
        self._awaits_download = False

    def open(self, path, *, tray="a4", dark=False, window=(1280, 900)):
        """`tray` is the paper that the printer holds."""
        self._driver.configure(tray, dark)
        self.resize(*window)
        self._send("Navigate", url=self._server + path)

    def back(self):
        self._send("Back")

    def reload(self):
        self._send("Refresh")

    def resize(self, width, height):
        """The size of the whole window. Firefox goes no narrower than 500 pixels."""
        now = self._send("GetWindowRect")
        if (now["width"], now["height"]) != (width, height):
            self._send("SetWindowRect", width=width, height=height)

    @property
    def url(self):
        return self.evaluate("location.href")

    def evaluate(self, script, *arguments):
        """The value of an expression, or of a function called with `arguments`. A promise is awaited."""
        body = f"const it = ({script}); return typeof it === 'function' ? it(...arguments) : it;"
        return self._send("ExecuteScript", script=body, args=list(arguments))

    def wait(self, script, *arguments, patience=PATIENCE):
        """The first true value of `evaluate`."""
        refusals = []

        def value():
            try:
                return self.evaluate(script, *arguments)
            except DriverError as refusal:  # The next page may be on its way.
                refusals[:] = [refusal]

        try:
            return until(value, f"{script} {arguments}", patience)
        except TimeoutError as timeout:
            raise timeout from (refusals[0] if refusals else None)

    def find(self, selector, text=""):
        self.wait("document.readyState === 'complete'")
        return self.wait(_FIND, selector, text)

    def shows(self, selector, text=""):
        """Whether it is shown now, without waiting."""
        return bool(self.evaluate(_FIND, selector, text))

    def text(self, selector):
        return self.evaluate("(element) => element.innerText", self.find(selector))

    def value(self, selector):
        return self.evaluate("(field) => field.value", self.find(selector))

    def click(self, selector, text=""):
        element = self.find(selector, text)
        self.evaluate(_BRING_IN_REACH, element)
        if self._awaits_download:
            # After an ElementClick, Firefox waits five seconds for a page that never comes.
            self._use_mouse({"origin": element, "x": 0, "y": 0})
        else:
            self._send("ElementClick", id=element[_ELEMENT])

    def press(self, text):
        """Clicks the button, link or label with this text."""
        self.click("button, a, label, summary", text)

    def keys(self, *chords):
        """Such as "a", "Enter" or "Control+z"."""
        for chord in chords:
            keys = [_KEYS.get(key, key) for key in (chord.split("+") if len(chord) > 1 else chord)]
            downs = [{"type": "keyDown", "value": key} for key in keys]
            ups = [{"type": "keyUp", "value": key} for key in reversed(keys)]
            self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": downs + ups}])

    def type(self, selector, text):
        """Types over what the field holds."""
        self._select(selector)
        self.keys(*("Enter" if letter == "\n" else letter for letter in text) if text else ["Backspace"])

    def paste(self, selector, text):
        """Pastes over what the field holds, from the real clipboard."""
        self._select(selector)
        self.evaluate(_PUT_ON_CLIPBOARD, text)
        self.keys("Control+c")
        self.wait("'copied' in document.documentElement.dataset")
        self.evaluate("delete document.documentElement.dataset.copied")
        self.keys("Control+v")

    def _select(self, selector):
        self.click(selector)
        self.keys("Control+a")

    def drag(self, selector, points):
        """Drags the mouse through `points`, in the units of the SVG at `selector`."""
        on_screen = self.evaluate(_TO_SCREEN, self.find(selector), [list(point) for point in points])
        self._use_mouse(*({"x": x, "y": y} for x, y in on_screen))

    def _use_mouse(self, *places):
        """Presses at the first place and lets go at the last."""
        first, *rest = ({"type": "pointerMove", "duration": 0, **place} for place in places)
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self._send("PerformActions", actions=[mouse])

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))

    def downloaded(self, action):
        """The file that `action()` saves."""
        self._awaits_download = True
        try:
            return _new_file(self._driver.downloads, action, "a download")
        finally:
            self._awaits_download = False

    def printed(self, action=None):
        """The PDF that comes out of the printer after `action()`, or else after the browser's own Print."""
        action = action or (lambda: self.evaluate("void setTimeout(() => print())"))
        return _new_file(self._driver.printouts, action, "the printer").data


def _new_file(folder, action, what):
    def finished():
        files = list(folder.iterdir())
        if not files or any(file.suffix == ".part" for file in files):
            return None
        data = files[0].read_bytes()
        is_whole = data.rstrip().endswith(b"%%EOF") if files[0].suffix == ".pdf" else data
        return is_whole and Download(files[0].name, data)

    for file in folder.iterdir():
        file.unlink()
    action()
    return until(finished, what)
