"""Runs the benchmarks named on the command line, or all. The exit status is 1 if a target is missed."""

import os
import platform
import sys

from benchmarks import (
    books,
    carving,
    class_lists,
    designed,
    drawing,
    growth,
    packs,
    questions,
    serving,
    week,
    winding,
)

BENCHMARKS = {
    "carving": carving.run,
    "drawing": drawing.speed,
    "winding": winding.run,
    "memory": drawing.memory,
    "start-up": drawing.start_up,
    "growth": growth.run,
    "packs": packs.speed,
    "evenness": packs.evenness,
    "class-lists": class_lists.run,
    "designed": designed.speed,
    "solvers": designed.evenness,
    "books": books.run,
    "questions": questions.run,
    "week": week.run,
    "page": serving.page,
    "endurance": serving.endurance,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        print(f"No benchmark {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.", file=sys.stderr)
        return 2
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    for name in names or BENCHMARKS:
        for result in BENCHMARKS[name]():
            verdict = "ok    " if result.met else "MISSED"
            print(f"{verdict} {result.work}: {result.measured}; target {result.target}", flush=True)
            missed |= not result.met
    return int(missed)


sys.exit(main(sys.argv[1:]))
