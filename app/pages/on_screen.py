"""What a browser needs beside the drawing to play or replay a maze. Lengths are the drawing's millimetres."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import polylines
from mazegen.drawing.marks import route_line
from mazegen.drawing.walls import cell_outline
from mazegen.formats.svg import path_data
from mazegen.grids.ends import distances
from mazegen.grids.square import Squares
from mazegen.grids.tiling import Point
from mazegen.making.recording import Opening, Recording
from mazegen.model.maze import Maze
from mazegen.solvers.search import Log


def board(maze: Maze, frame: Frame, hints: bool) -> dict[str, object]:
    """Each passage is its two cells and the points between them, or null for stairs."""
    passages = []
    for cell, other in maze.passages:
        way = frame.way(cell, other)
        passages.append((cell, other, way and [_short(point) for point in way[:-1]]))
    to_exit = distances(maze.grid, maze.links, maze.exit)
    return {
        "centres": [_short(frame.centre(cell)) for cell in range(len(maze.grid))],
        "passages": passages,
        "entrance": maze.entrance,
        "exit": maze.exit,
        "pitch": frame.pitch,
        "corridor": frame.corridor,
        "shortest": to_exit[maze.entrance] + 1,
        "toExit": to_exit if hints else None,
    }


def solving_replay(maze: Maze, frame: Frame, log: Log, route: Sequence[int]) -> dict[str, object]:
    """A step is a shape's number, its new mark, and the cells visited so far."""
    line = route_line(frame, route)
    steps = _counted(log, [(cell, cell) for cell, _ in log])
    return _cells(maze, frame) | {
        "marked": [],
        "steps": steps,
        "route": path_data(line.geometry),
        "routeWidth": line.width,
    }


def carving_replay(maze: Maze, frame: Frame) -> dict[str, object]:
    """As `solving_replay`, where the shapes are passages or squares, and mark 1 is open."""
    recording = Recording(maze.spec)
    site = replace(frame, grid=recording.grid)
    touched = [opening for opening, _ in recording.steps]
    numbers = {
        opening: number
        for number, opening in enumerate(dict.fromkeys(chain(recording.open_at_first, touched)))
    }
    steps = [(numbers[opening], int(is_open)) for opening, is_open in recording.steps]
    return _cells(maze, frame) | {
        "ground": "".join(_outline(site, cell) for cell in range(len(site.grid))),
        "openings": [_opening(site, opening) for opening in numbers],
        "width": 0
        if maze.grid.rock is not None
        else 0.8 * frame.corridor * (1 if _is_square(frame) else 0.7),
        "cap": "square" if _is_square(frame) else "round",
        "marked": list(range(len(recording.open_at_first))),
        "steps": _counted(steps, touched),
    }


def _cells(maze: Maze, frame: Frame) -> dict[str, object]:
    return {
        "cells": [_outline(frame, cell) for cell in range(len(maze.grid))],
        "distances": distances(maze.grid, maze.links, maze.entrance),
    }


def _counted(steps: list[tuple[int, int]], touched: list[Opening]) -> list[tuple[int, int, int]]:
    seen: set[int] = set()

    def newly_seen(cells: Opening) -> int:
        before = len(seen)
        seen.update(cells)
        return len(seen) - before

    return [(*step, count) for step, count in zip(steps, accumulate(map(newly_seen, touched)), strict=True)]


def _outline(frame: Frame, cell: int) -> str:
    return path_data(cell_outline(frame, cell))


def _opening(frame: Frame, opening: Opening) -> str:
    cell, other = opening
    if cell == other:
        return _outline(frame, cell)
    if way := frame.way(cell, other):
        return path_data(polylines([[frame.centre(cell), *way]]))
    return path_data(polylines([frame.centre(end)] * 2 for end in opening))


def _is_square(frame: Frame) -> bool:
    return isinstance(frame.grid.tiling, Squares)


def _short(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
