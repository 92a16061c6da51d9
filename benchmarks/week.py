"""What a week's pack for a class costs."""

from collections.abc import Iterator
from functools import partial

from app import create_app
from benchmarks.measuring import Result, least_cpu_seconds, no_slower, peak_bytes

_PACK = "/pack.pdf?count=30&algorithm=designed&seed=1"
_WEEK = f"{_PACK}&each=5&overview=1"
_IN_GROUPS = f"{_WEEK}&pupil_levels={'234' * 10}"
_MOST_MEGABYTES = 300


def run() -> Iterator[Result]:
    """Each further level needs a first day's series of its own, which costs up to one pack more."""
    for name, week in (("at one level", _WEEK), ("at three levels", _IN_GROUPS)):
        times = least_cpu_seconds(partial(_fetch, week), partial(_fetch, _PACK), rounds=2)
        yield no_slower(f"five sheets each for 30 pupils {name}, beside a designed pack of 30", times, 6)
    program = f"import app\nassert app.create_app().test_client().get({_IN_GROUPS!r}).status_code == 200\n"
    megabytes = peak_bytes(program) / 1e6
    yield Result(
        "memory for that week", f"{megabytes:.0f} MB", f"under {_MOST_MEGABYTES}", megabytes < _MOST_MEGABYTES
    )


def _fetch(address: str, _round: int) -> None:
    response = create_app().test_client().get(address)  # A new app, which remembers no pack.
    assert response.status_code == 200, response.text
