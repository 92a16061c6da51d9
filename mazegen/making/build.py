"""Picks the maker that the options ask for, and a seed if there is none."""

from collections.abc import Callable
from dataclasses import replace

from mazegen.base.errors import refuse_any
from mazegen.base.seeds import fresh_seed
from mazegen.making.kinds import braid, standard, unicursal, weave
from mazegen.making.rock import digger, scatter
from mazegen.making.rock.dug import dug_maze
from mazegen.making.workshop import Workshop
from mazegen.model.maze import Maze
from mazegen.model.rules import conflicts, cost
from mazegen.model.shortest_route import shortest_route
from mazegen.model.spec import Spec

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
    if spec.has_lesson:
        from mazegen.making.lessons import teach

        spec = replace(spec, seed=spec.seed or fresh_seed())
        return teach.make(spec, workshop or Workshop(spec))
    if spec.reveal:
        from mazegen.making.reveal import hide

        spec = replace(spec, seed=spec.seed or fresh_seed())
        return hide.make(spec, workshop or Workshop(spec))
    if spec.is_designed:
        from mazegen.making.designed import design  # Here, so that a plain maze starts fast.

        spec = replace(spec, seed=spec.seed or fresh_seed())
        return design.make(spec, workshop or Workshop(spec))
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
