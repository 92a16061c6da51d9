"""Timing two things side by side, and reporting a figure against its target."""

import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

Work = Callable[[int], object]
"""Takes a seed."""

_PRINT_PEAK = """
import pathlib, re
print(re.search(r"VmHWM:\\s+(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


class Result(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool


def side_by_side(ours: Work, theirs: Work, rounds: int) -> tuple[float, float]:
    """Median seconds of each. They take turns, so that a busy moment hits both."""
    times = [(seconds(ours, seed), seconds(theirs, seed)) for seed in range(rounds)]
    return statistics.median(each[0] for each in times), statistics.median(each[1] for each in times)


def seconds(work: Work, seed: int) -> float:
    start = time.perf_counter()
    work(seed)
    return time.perf_counter() - start


def least_cpu_seconds(ours: Work, theirs: Work, rounds: int) -> tuple[float, float]:
    """The best round of each, with the processes that it starts. A busy machine changes this little."""
    times = [(_cpu_seconds(ours, seed), _cpu_seconds(theirs, seed)) for seed in range(rounds)]
    return min(each[0] for each in times), min(each[1] for each in times)


def _cpu_seconds(work: Work, seed: int) -> float:
    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = used()
    work(seed)
    return used() - start


def peak_bytes(program: str) -> int:
    """The resident size of a new Python that runs `program`."""
    return int(subprocess.check_output([sys.executable, "-c", program + _PRINT_PEAK])) * 1024


def faster(work: str, times: tuple[float, float], at_least: float) -> Result:
    ratio = times[1] / times[0]
    return Result(
        work, f"{ratio:.1f} times as fast ({_both(times)})", f"at least {at_least}", ratio >= at_least
    )


def no_slower(work: str, times: tuple[float, float], at_most: float) -> Result:
    ratio = times[0] / times[1]
    return Result(
        work, f"{ratio:.2f} times its time ({_both(times)})", f"at most {at_most}", ratio <= at_most
    )


def _both(times: tuple[float, float]) -> str:
    return f"{times[0] * 1000:.1f} ms against {times[1] * 1000:.1f} ms"
