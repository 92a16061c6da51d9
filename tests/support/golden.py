"""Fingerprints of released mazes. Lines may be added to tests/golden/; none may ever change."""

import hashlib
from urllib.parse import parse_qsl

from tests.support.programs import ROOT


def pinned(name):
    lines = (ROOT / "tests" / "golden" / f"{name}.txt").read_text().splitlines()
    return [tuple(reversed(line.split())) for line in lines]


def options(query):
    return dict(parse_qsl(query))


def fingerprint(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def maze_fingerprint(maze):
    cells = [[round(1000 * value) for value in cell] for cell in maze.cells]
    return fingerprint((cells, sorted(maze.passages), maze.entrance, maze.exit))
