"""What winding roads cost on the page, and how that grows with the maze."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from app import create_app
from benchmarks.measuring import Result, least_cpu_seconds, no_slower

_ROUNDS = 5


def run() -> Iterator[Result]:
    client, seeds = create_app().test_client(), count()

    def page(options: str, _round: int) -> None:
        # A maze's roads are remembered, so no seed comes twice.
        if client.get(f"/?{options}&seed={next(seeds)}").status_code != 200:
            raise RuntimeError(f"{options} gave no page.")

    small, large = (partial(page, f"size={side}&style=winding") for side in (12, 30))
    times = least_cpu_seconds(small, partial(page, "size=12"), _ROUNDS)
    yield no_slower("a 12x12 page of winding roads, beside a plain one", times, 30)
    at_30, at_12 = least_cpu_seconds(large, small, _ROUNDS)
    yield no_slower(
        "a cell of winding roads at 30x30, beside one at 12x12", (at_30 / 30**2, at_12 / 12**2), 2
    )
