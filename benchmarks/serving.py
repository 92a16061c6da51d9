"""The page under gunicorn, loaded by wrk on loopback. Memory is read from /proc, so this needs Linux."""

import gzip
import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urldefrag, urljoin
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.measuring import Result

_NEW_SEEDS = Path(__file__).with_name("new-seeds.lua")
_LOADED = re.compile(
    r'<(?:link|script|img)[^>]* (?:href|src)="([^"]+)"|^import .* from "([^"]+)"', re.MULTILINE
)
_NOISE_MEGABYTES = 2


def _as_in_the_container() -> dict[str, str]:
    dockerfile = (Path(__file__).parents[1] / "Dockerfile").read_text()
    return dict(os.environ) | dict(re.findall(r"^ENV (GLIBC_TUNABLES)=(.*)", dockerfile, re.MULTILINE))


@contextmanager
def _server() -> Iterator[tuple[str, int]]:
    if not shutil.which("wrk"):
        sys.exit("These benchmarks need wrk (apt install wrk).")
    command = [str(Path(sys.executable).with_name("mazegen")), "serve", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=_as_in_the_container()
    ) as process:
        try:
            assert process.stdout
            url = re.findall(r"http://[\d.:]+", process.stdout.readline())[0]
            _load(url, 8, 2)
            yield url, process.pid
        finally:
            process.send_signal(signal.SIGINT)


def _load(url: str, connections: int, seconds: int, path: str = "") -> tuple[float, int]:
    """Requests a second, and how many failed."""
    target = [url + path] if path else ["-s", str(_NEW_SEEDS), url]
    report = subprocess.check_output(
        ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", "--timeout", "10s", *target], text=True
    )
    failures = "".join(re.findall(r"(?:Socket errors|responses):.*", report))
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", report)[0]), sum(
        map(int, re.findall(r"\d+", failures))
    )


def _workers(master: int) -> list[int]:
    return [int(pid) for pid in Path(f"/proc/{master}/task/{master}/children").read_text().split()]


def _megabytes(master: int) -> float:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in (master, *_workers(master)))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _first_visit(url: str) -> int:
    """The bytes of the page and of all that it names, headers included."""
    opener, addresses, total = build_opener(ProxyHandler({})), [url + "/"], 0
    for address in addresses:
        with opener.open(Request(address, headers={"Accept-Encoding": "gzip"})) as answer:
            body = answer.read()
        total += len(body) + len(str(answer.headers))
        text = (gzip.decompress(body) if answer.headers["Content-Encoding"] else body).decode()
        named = {urldefrag(urljoin(address, "".join(found))).url for found in _LOADED.findall(text)}
        addresses += sorted(named.difference(addresses))
    return total


def page() -> Iterator[Result]:
    with _server() as (url, _):
        rounds = [(*_load(url, 16, 4), *_load(url, 16, 4, "/healthz")) for _ in range(5)]
        ours, failed, health, _ = (statistics.median(column) for column in zip(*rounds, strict=True))
        measured = f"{ours / health:.3f} of its requests a second ({ours:.0f} against {health:.0f})"
        yield Result(
            "the 20x20 page, beside /healthz", measured, "at least 0.05", ours >= health / 20 and not failed
        )
        kilobytes = _first_visit(url) / 1000
        yield Result("a first visit, compressed", f"{kilobytes:.1f} kB", "under 70", kilobytes < 70)


def endurance() -> Iterator[Result]:
    with _server() as (url, master):
        _load(url, 200, 15)  # Until every thread has started.
        before = _megabytes(master)
        rate, failed = _load(url, 200, 60)
        after = _megabytes(master)
        yield Result(
            "200 connections for a minute",
            f"{failed} errors at {rate:.0f} requests a second",
            "0",
            not failed,
        )
        measured = f"{before:.1f} MB before, {after:.1f} MB after"
        yield Result(
            "memory over that minute",
            measured,
            f"within {_NOISE_MEGABYTES} MB",
            after - before < _NOISE_MEGABYTES,
        )
        workers = _workers(master)
        threading.Timer(5, os.kill, (workers[0], signal.SIGKILL)).start()
        _, lost = _load(url, 200, 15)
        rate, failed = _load(url, 200, 5)
        is_replaced = len(_workers(master)) == len(workers) and workers[0] not in _workers(master)
        measured = f"{lost} of its connections lost, then {failed} errors at {rate:.0f} requests a second"
        yield Result(
            "a worker killed under that load",
            measured,
            "replaced, and no more errors",
            is_replaced and not failed,
        )
