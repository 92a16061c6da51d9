"""Opening the app in the user's own browser."""

import subprocess
import sys

_SCRIPT = """
import sys, webbrowser
if not webbrowser.open(sys.argv[1]):
    print("No browser could be opened. Type", sys.argv[1], "into one.", file=sys.stderr)
"""


def open_in_a_browser(address: str) -> None:
    """Returns at once, and the browser outlives Ctrl+C.

    It is a process apart because `webbrowser` may wait until the browser closes, and a thread is not safe
    while gunicorn forks.
    """
    command = [sys.executable, "-I", "-c", _SCRIPT, address]
    subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
