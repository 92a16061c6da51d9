"""How much time and memory a book takes."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measuring import Result, least_cpu_seconds, no_slower, peak_bytes

_BOOK, _PACK = "/book.pdf?count=100", "/pack.pdf?count=30&algorithm=designed"
_MOST_MEGABYTES = 300


def run() -> Iterator[Result]:
    """Each in a new process, so that neither finds shapes or fonts that an earlier round left ready."""
    times = least_cpu_seconds(lambda seed: _fetch(_BOOK, seed), lambda seed: _fetch(_PACK, seed), rounds=3)
    start_up = least_cpu_seconds(lambda seed: _fetch("/healthz?", seed), lambda seed: None, rounds=3)[0]
    work = times[0] - start_up, times[1] - start_up
    yield no_slower("a book of 100 as PDF, beside a designed pack of 30", work, 5)
    megabytes = peak_bytes(_program(_BOOK, 1)) / 1e6
    yield Result(
        "memory for a book of 100",
        f"{megabytes:.0f} MB",
        f"under {_MOST_MEGABYTES}",
        megabytes < _MOST_MEGABYTES,
    )


def _fetch(address: str, seed: int) -> None:
    subprocess.run([sys.executable, "-c", _program(address, seed)], check=True)


def _program(address: str, seed: int) -> str:
    return (
        f"import app\nassert app.create_app().test_client().get('{address}&seed={seed}').status_code == 200\n"
    )
