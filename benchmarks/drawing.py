"""Making a maze and writing it as SVG, on other tilings and in other styles than the plain one."""

import compileall
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import mazegen
from benchmarks.measuring import Result, least_cpu_seconds, no_slower, peak_bytes
from mazegen.grids import TILINGS

Options = dict[str, str]

_SIDE, _LARGE_SIDE = 100, 1000
_ROUNDS = 5
# The options of the maze, those of its drawing, and how many plain cells one of its cells may cost.
_TARGETS: dict[str, tuple[Options, Options, int]] = {
    "hex": ({"grid": "hex"}, {}, 8),
    "octagon": ({"grid": "octagon"}, {}, 8),
    "rings": ({"grid": "rings"}, {}, 8),
    "rounded": ({}, {"style": "rounded"}, 8),
    "cubes": ({}, {"style": "cubes"}, 8),
    "weave": ({"kind": "weave"}, {}, 25),
}
_MOST_BYTES_A_CELL = 800


def _written(maze: Options, look: Options, seed: int) -> str:
    return mazegen.to_svg(mazegen.generate(size=_SIDE, seed=seed, **maze), **look)


def _cells(maze: Options, side: int) -> int:
    return TILINGS[maze.get("grid", "square")](side, side).count


def speed() -> Iterator[Result]:
    for name, (maze, look, target) in _TARGETS.items():
        ours, plain = least_cpu_seconds(partial(_written, maze, look), partial(_written, {}, {}), _ROUNDS)
        times = ours / _cells(maze, _SIDE) * _SIDE**2, plain
        yield no_slower(f"{name}: {_SIDE**2} cells made and written, beside plain ones", times, target)


def memory() -> Iterator[Result]:
    idle = peak_bytes("import mazegen; mazegen.to_svg(mazegen.generate(size=5, seed=1))")
    for name in ("weave", "hex"):
        maze = _TARGETS[name][0]
        made = f"mazegen.generate(size={_LARGE_SIDE}, seed=1, **{maze})"
        each = (peak_bytes(f"import mazegen; mazegen.to_svg({made})") - idle) / _cells(maze, _LARGE_SIDE)
        yield Result(
            f"{name}: peak memory for a cell at {_LARGE_SIDE}x{_LARGE_SIDE}, made and written",
            f"{each / 1000:.2f} kB",
            f"at most {_MOST_BYTES_A_CELL / 1000}",
            each <= _MOST_BYTES_A_CELL,
        )


def _run(command: Sequence[str], _seed: int) -> None:
    subprocess.run(command, check=True, capture_output=True)


def start_up() -> Iterator[Result]:
    # An installed package has its bytecode. A checkout under PYTHONDONTWRITEBYTECODE would not.
    compileall.compile_dir(Path(mazegen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        command = str(Path(sys.executable).with_name("mazegen"))
        make = [command, "make", "--size", "20", "--seed", "1", "-o", f"{folder}/x.svg"]
        times = least_cpu_seconds(partial(_run, make), partial(_run, [sys.executable, "-c", "pass"]), 21)
    yield no_slower("`mazegen make` of a 20x20 SVG, beside `python -c pass`", times, 10)
