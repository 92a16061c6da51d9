"""A maze as data."""

import json
from dataclasses import asdict

from mazegen.model.maze import CELL_TEXTS, PASSAGE_TEXTS, Maze
from mazegen.model.solution import solution_of
from mazegen.model.statistics import stats
from mazegen.sheets.resolve import Worksheet


def write(worksheet: Worksheet) -> bytes:
    return json.dumps(maze_record(worksheet.maze), separators=(",", ":")).encode() + b"\n"


def maze_record(maze: Maze) -> dict[str, object]:
    return {
        "format": 1,
        "url": maze.url,
        "cells": maze.cells,
        "passages": maze.passages,
        "entrance": maze.entrance,
        "exit": maze.exit,
        "solution": solution_of(maze),
        "stats": asdict(stats(maze)),
    } | {name: texts for name in (*CELL_TEXTS, *PASSAGE_TEXTS) if (texts := getattr(maze, name))}
