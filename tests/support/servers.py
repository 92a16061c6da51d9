import os
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from typing import NamedTuple

from tests.support.programs import MAZEGEN

_WITHOUT_GUNICORN = "import sys; sys.modules['gunicorn'] = None; from mazegen.cli import main; main()"
SERVERS = {"gunicorn": (MAZEGEN,), "waitress": (sys.executable, "-c", _WITHOUT_GUNICORN)}

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Served(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def running(command=(MAZEGEN,), env=None, flags=(), **popen):
    """`mazegen serve` on a free port, at the address that it prints."""
    with subprocess.Popen(
        [*command, "serve", "--port", "0", *flags],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | (env or {}),
        **popen,
    ) as process:
        try:
            yield Served(re.search(r"http://[\d.:]+", process.stdout.readline())[0], process)
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(30)
            finally:
                process.kill()


def fetch(url, data=None, headers=None, timeout=60):
    try:
        return _direct.open(urllib.request.Request(url, data, headers or {}), timeout=timeout)
    except urllib.error.HTTPError as refusal:
        return refusal
