"""How much time and memory a book takes."""

import statistics
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measuring import Result, no_slower, peak_bytes

_BOOK, _PACK = "/book.pdf?count=100", "/pack.pdf?count=30&algorithm=designed"
_ROUNDS, _MOST_MEGABYTES = 5, 300
_PROGRAM = """
import app, time
client = app.create_app().test_client()
client.get("/book.pdf?count=4&levels=beginner&mix=0&seed=fonts")
start = time.process_time()
assert client.get("{address}&seed={seed}").status_code == 200
seconds = time.process_time() - start
"""


def run() -> Iterator[Result]:
    books, packs = zip(
        *((_seconds(_BOOK, seed), _seconds(_PACK, seed)) for seed in range(_ROUNDS)), strict=True
    )
    times = statistics.median(books), statistics.median(packs)
    yield no_slower("a book of 100 as PDF, beside a designed pack of 30", times, 5)
    megabytes = peak_bytes(_PROGRAM.format(address=_BOOK, seed=1)) / 1e6
    is_met = megabytes < _MOST_MEGABYTES
    yield Result("memory for a book of 100", f"{megabytes:.0f} MB", f"under {_MOST_MEGABYTES}", is_met)


def _seconds(address: str, seed: int) -> float:
    """In a new process, which has its fonts loaded and no outline that an earlier round fitted."""
    program = _PROGRAM.format(address=address, seed=seed) + "print(seconds)"
    return float(subprocess.check_output([sys.executable, "-c", program]))
