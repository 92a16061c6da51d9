"""From options to a maze."""

from dataclasses import replace
from functools import lru_cache

from mazegen.carvers import backtracker
from mazegen.difficulty import PERCENT_OPENED, open_dead_ends
from mazegen.errors import refusal
from mazegen.grids.grid import Grid
from mazegen.grids.square import Squares
from mazegen.maze import Maze
from mazegen.rng import Rng
from mazegen.routes import shortest_route
from mazegen.seeds import clean_seed, fresh_seed
from mazegen.shapes import cut
from mazegen.spec import Spec
from mazegen.words import phrase

_TRIES_FOR_A_BLANK_SEED = 9
_SMALL = 100 * 100


def build(spec: Spec) -> Maze:
    if not spec.seed:
        return _typical(spec)
    seed = clean_seed(spec.seed)
    small = spec.size[0] * spec.size[1] <= _SMALL
    grid = (_kept_grid if small else _grid)(spec.size, spec.shape)
    links = [0] * len(grid)
    backtracker.carve(grid, links, 0, Rng(seed, "carve"))
    open_dead_ends(grid, links, PERCENT_OPENED[spec.difficulty], Rng(seed, "open"))
    return Maze(spec, grid, tuple(links), 0, len(grid) - 1)


def _typical(spec: Spec) -> Maze:
    """Of a few fresh seeds, the one with the median route: a single try is too often untypical."""
    tries = _TRIES_FOR_A_BLANK_SEED if spec.size[0] * spec.size[1] <= _SMALL else 1
    mazes = [build(replace(spec, seed=fresh_seed())) for _ in range(tries)]
    if tries > 1:
        mazes.sort(key=lambda maze: len(shortest_route(maze)))
    return mazes[tries // 2]


def _grid(size: tuple[int, int], shape: str) -> Grid:
    grid = cut(Squares(*size), shape)
    if len(grid) < 2:
        raise refusal(phrase("This leaves too few cells for a maze. Choose a larger size."), "size", "shape")
    return grid


_kept_grid = lru_cache(maxsize=32)(_grid)
