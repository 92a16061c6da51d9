"""What question mazes cost, beside the sheets that a teacher would print otherwise."""

from collections.abc import Iterator
from functools import partial

from app import create_app
from benchmarks.measuring import Result, least_cpu_seconds, no_slower
from mazegen.puzzles.questions.options import TOPICS

_SHEETS = 10
_PACK = "/pack.pdf?count=30&"


def run() -> Iterator[Result]:
    """Every topic is tried as a sheet. Packs have the usual topic, and the two with the most to draw."""
    tables = partial(_fetch, "/maze.pdf?lesson=multiples&table=7", _SHEETS)
    for topic in TOPICS:
        sheets = partial(_fetch, f"/maze.pdf?lesson=questions&topic={topic}", _SHEETS)
        times = least_cpu_seconds(sheets, tables, rounds=3)
        yield no_slower(f"{_SHEETS} sheets of {topic} as PDF, beside times-table sheets", times, 3)
    designed = partial(_fetch, f"{_PACK}difficulty=expert", 1)
    for topic in ("multiply", "fractions", "clock"):
        pack = partial(_fetch, f"{_PACK}lesson=questions&topic={topic}", 1)
        times = least_cpu_seconds(pack, designed, rounds=3)
        yield no_slower(f"a pack of 30 of {topic} with keys as PDF, beside a designed one", times, 1)


def _fetch(address: str, seeds: int, _round: int) -> None:
    client = create_app().test_client()  # A new one, which remembers no maze.
    for seed in range(seeds):
        response = client.get(f"{address}&seed={seed}")
        assert response.status_code == 200, response.text
