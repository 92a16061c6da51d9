"""From options to a maze."""

from collections.abc import Callable
from dataclasses import replace

from mazegen.base.errors import refuse_any
from mazegen.base.seeds import fresh_seed
from mazegen.fields import digger, scatter
from mazegen.fields.dug import dug_maze
from mazegen.kinds import braid, standard, unicursal, weave
from mazegen.maze import Maze
from mazegen.routes import shortest_route
from mazegen.rules import conflicts, cost
from mazegen.spec import Spec
from mazegen.workshop import Workshop

_MAKERS: dict[str, Callable[[Spec, Workshop], Maze]] = {
    "standard": standard.make,
    "braid": braid.make,
    "unicursal": unicursal.make,
    "weave": weave.make,
    "digger": digger.make,
    "scatter": scatter.make,
}
_TRIES_FOR_A_BLANK_SEED = 9
_CHEAP = 20_000


def build(spec: Spec, workshop: Workshop | None = None) -> Maze:
    refuse_any(*conflicts(spec))
    if spec.scene:
        return dug_maze(spec.scene)
    if not spec.seed:
        return _typical(spec)
    return (_MAKERS.get(spec.algorithm) or _MAKERS[spec.kind])(spec, workshop or Workshop(spec))


def _typical(spec: Spec) -> Maze:
    """Of a few fresh seeds, the one with the median route: a single try is too often untypical."""
    tries = _TRIES_FOR_A_BLANK_SEED if cost(spec) <= _CHEAP else 1
    mazes = [build(replace(spec, seed=fresh_seed())) for _ in range(tries)]
    if tries > 1:
        mazes.sort(key=lambda maze: len(shortest_route(maze)))
    return mazes[tries // 2]
