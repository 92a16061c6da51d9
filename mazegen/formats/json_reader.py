"""Reading our own JSON back."""

import json
import math
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any
from urllib.parse import parse_qsl

from mazegen.base.errors import MazeError, refusal, refusal_at
from mazegen.base.i18n import phrase
from mazegen.base.options import read_options
from mazegen.grids.grid import all_open, connect
from mazegen.grids.loose import Loose
from mazegen.making.build import build
from mazegen.model.extents import fewest_cells
from mazegen.model.maze import PASSAGE_TEXTS, Maze
from mazegen.model.spec import Spec

_MOST_PASSAGES_A_CELL = 9
_QUICKLY_MADE = 20_000
# A route to the centre spans half of its field, and less of one with a mask.
_SIDES_TO_A_SPAN = 4


def read_json_maze(text: str) -> Maze:
    """The cells and passages count. Where the `url` gives the same ones, it restores the walls too."""
    record = _record(text)
    cells, entrance, exit_ = record["cells"], record["entrance"], record["exit"]
    passages = {(min(pair), max(pair)) for pair in record["passages"]}
    labels, route = _lesson_in(record, passages)
    letters, on_paths = _questions_in(record) if labels else ((), {})
    put_off = None
    if spec := _spec_in(str(record.get("url")), len(cells)):
        as_saved = len(cells), entrance, exit_, passages, letters, on_paths, labels
        find_walls = partial(_made_if_the_same, spec, as_saved)
        if _is_far_larger(spec, cells):
            put_off = find_walls
        elif maze := find_walls():
            return maze
    around: list[list[int]] = [[] for _ in cells]
    for one, other in sorted(passages):
        around[one].append(other)
        around[other].append(one)
    _require(max(map(len, around)) <= _MOST_PASSAGES_A_CELL, "passages")
    around = [_clockwise(cells, cell, others) for cell, others in enumerate(around)]
    grid = connect(Loose([(cell[0], cell[1]) for cell in cells], around), range(len(cells)))
    maze = Maze(
        Spec(),
        grid,
        tuple(all_open(grid)),
        entrance,
        exit_,
        find_walls=put_off,
        labels=labels,
        lesson_route=route,
        letters=letters,
    )
    answers, mistakes = (tuple(on_paths[each][at] for each in maze.passages if on_paths) for at in (0, 1))
    return replace(maze, answers=answers, mistakes=mistakes)


def _lesson_in(
    record: dict[str, Any], passages: set[tuple[int, int]]
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Its labels and its route, which the passages alone do not tell."""
    labels, route = _texts(record, "labels", "cells"), record.get("solution")
    if not labels:
        return (), ()
    if not isinstance(route, list) or {*map(type, route)} != {int} or len(set(route)) < len(route):
        return (), ()
    is_a_way = all((min(step), max(step)) in passages for step in pairwise(route))
    has_the_ends = (route[0], route[-1]) == (record["entrance"], record["exit"])
    return (labels, tuple(route)) if is_a_way and has_the_ends else ((), ())


def _questions_in(record: dict[str, Any]) -> tuple[tuple[str, ...], dict[tuple[int, int], tuple[str, str]]]:
    """Give the boxes' letters, and each path's answer and mistake."""
    letters = _texts(record, "letters", "cells")
    answers, mistakes = (_texts(record, name, "passages") for name in PASSAGE_TEXTS)
    if not (letters and answers and mistakes):
        return (), {}
    pairs = [(min(each), max(each)) for each in record["passages"]]
    return letters, dict(zip(pairs, zip(answers, mistakes, strict=True), strict=True))


def _texts(record: dict[str, Any], key: str, beside: str) -> tuple[str, ...]:
    """In an earlier release's file the key was free for other uses, so anything else is passed over."""
    texts = record.get(key)
    return (
        tuple(texts) if isinstance(texts, list) and [*map(type, texts)] == [str] * len(record[beside]) else ()
    )


def _spec_in(url: str, cell_count: int) -> Spec | None:
    """Unless it surely gives another maze."""
    with suppress(MazeError):
        spec = read_options(Spec, dict(parse_qsl(url.partition("?")[2])))
        if (spec.seed or spec.scene) and fewest_cells(spec) <= cell_count:
            return spec
    return None


def _is_far_larger(spec: Spec, cells: list[list[float]]) -> bool:
    """Then it is long work, and hardly ever the same maze. It waits until something needs the walls."""
    span = max(max(cell[axis] for cell in cells) - min(cell[axis] for cell in cells) for axis in (0, 1))
    return math.prod(spec.size) > max(_QUICKLY_MADE, (_SIDES_TO_A_SPAN * span) ** 2)


def _made_if_the_same(spec: Spec, as_saved: tuple[object, ...]) -> Maze | None:
    with suppress(MazeError):
        maze = build(spec)
        walls = len(maze.links), maze.entrance, maze.exit, set(maze.passages)
        on_paths = dict(zip(maze.passages, zip(maze.answers, maze.mistakes, strict=True), strict=False))
        labels = maze.labels, maze.unmended_labels or maze.labels
        if as_saved in [(*walls, maze.letters, on_paths, each) for each in labels]:
            return maze
    return None


def _clockwise(cells: list[list[float]], cell: int, others: list[int]) -> list[int]:
    x, y = cells[cell][:2]
    return sorted(others, key=lambda other: math.atan2(cells[other][1] - y, cells[other][0] - x))


def _record(text: str) -> dict[str, Any]:
    try:
        record = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        raise refusal_at(error.lineno, error.colno, phrase("This is not valid JSON.")) from None
    except (RecursionError, ValueError):
        record = None
    if not isinstance(record, dict) or "mazes" in record:
        raise refusal(phrase("This JSON is not one maze as /maze.json gives it."))
    _require(type(record.get("format")) is int, "format")
    if record["format"] != 1:
        raise refusal(phrase("This Mazegen reads only version 1 of the format."), "format")
    cells, passages = record.get("cells"), record.get("passages")
    _require(isinstance(cells, list) and all(map(_is_point, cells)), "cells")

    def is_cell(value: object) -> bool:
        return type(value) is int and 0 <= value < len(record["cells"])

    def is_passage(pair: object) -> bool:
        return isinstance(pair, list) and len(pair) == 2 and all(map(is_cell, pair)) and pair[0] != pair[1]

    _require(isinstance(passages, list) and all(map(is_passage, passages)), "passages")
    for name in ("entrance", "exit"):
        _require(is_cell(record.get(name)), name)
    return record


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _is_point(cell: object) -> bool:
    if not isinstance(cell, list) or len(cell) not in (2, 3):
        return False
    return all(type(value) in (int, float) and abs(value) < 1e9 for value in cell)


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise refusal(phrase("This key is missing, or does not hold what /maze.json gives."), key)
