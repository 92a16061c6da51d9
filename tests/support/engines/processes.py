"""Starting programs, and waiting for them."""

import os
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 60


def until(condition, what, patience=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {patience} s for {what}")
        time.sleep(0.02)
    return value


@contextmanager
def started(command, home, env=None, **popen):
    """A program that keeps its files in `home`, and ends with the block."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    own = {"HOME": str(home), "LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    settings = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | popen
    with subprocess.Popen(command, env=inherited | own | (env or {}), **settings) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
