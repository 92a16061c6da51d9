"""Fingerprints of released mazes. Lines may be added to tests/golden/; none may ever change."""

import hashlib
import json
import re
import subprocess
from types import SimpleNamespace
from urllib.parse import parse_qsl

from tests.support.programs import MAZEGEN, ROOT

GOLDEN = ROOT / "tests" / "golden"


def pinned(name):
    lines = (GOLDEN / f"{name}.txt").read_text().splitlines()
    return [tuple(reversed(line.split())) for line in lines]


def options(query):
    return dict(parse_qsl(query))


def fingerprint(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def maze_fingerprint(maze):
    cells = [[round(1000 * value) for value in cell] for cell in maze.cells]
    labels = [ascii(list(maze.labels))] if getattr(maze, "labels", None) else []
    return fingerprint(
        (cells, sorted(maze.passages), maze.entrance, maze.exit, *labels, *_of_questions(maze))
    )


def _of_questions(maze):
    """A question maze's letters, and each path's answer and mistake. Other mazes have none."""
    if not getattr(maze, "answers", None):
        return []
    paths = zip(map(tuple, maze.passages), maze.answers, maze.mistakes, strict=True)
    return [ascii((list(maze.letters), sorted(paths)))]


def record_fingerprint(record):
    """Of a maze in JSON. Other keys are left out, so that the format may gain some."""
    return maze_fingerprint(SimpleNamespace(**record))


def pack_fingerprint(client, query):
    response = answer(client, f"/pack.json?{query}")
    assert response.status_code == 200, response.text
    return fingerprint([(sheet["number"], record_fingerprint(sheet)) for sheet in response.json["mazes"]])


def printed_size(client, address):
    """The size in the name of a PDF, or None if the address is refused."""
    name = answer(client, address).headers.get("Content-Disposition")
    return name and re.search(r"\d+x\d+", name)[0]


def printed_fingerprint(client, address):
    """The size that a PDF gives a lesson, and the mazes of that size."""
    size = printed_size(client, address)
    assert size, answer(client, address).text
    route, _, query = address.partition("&names=")[0].partition("?")
    if route == "/pack.pdf":
        return f"{size}:{pack_fingerprint(client, f'{query}&size={size}&paper=a3&per_page=1')}"
    return f"{size}:{record_fingerprint(client.get(f'/maze.json?{query}&size={size}').json)}"


def book_fingerprint(client, query):
    response = client.get(f"/book.json?{query}")
    assert response.status_code == 200, response.text
    return fingerprint(
        [(maze["number"], maze["page"], record_fingerprint(maze)) for maze in response.json["mazes"]]
    )


def night_fingerprint(client, query):
    return fingerprint(client.get(f"/night.txt?{query}").text)


def mask_file_fingerprint(name, *flags):
    """The mask that the command makes of a file, and its maze."""
    command = [MAZEGEN, "make", "--mask", GOLDEN / name, "--seed", "owl", "--format", "json", *flags]
    record = json.loads(subprocess.check_output(command))
    return fingerprint((options(record["url"].partition("?")[2])["mask"], record_fingerprint(record)))


def answer(client, address):
    """A class list is never in a link, so `names`, which a line holds last, goes by POST."""
    link, _, names = address.partition("&names=")
    return client.post(link, data=options(f"names={names}")) if names else client.get(link)
