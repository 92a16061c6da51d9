"""Keeps its left hand on the wall. It never reaches a goal on an island, and then gives up."""

from mazegen.grids.grid import STAIRS
from mazegen.grids.square import TUNNEL_SHIFT
from mazegen.model.maze import Maze, doorways_of
from mazegen.solvers.search import VISITED, Log, without_loops


def solve(maze: Maze, log: Log) -> list[int]:
    def position(bit: int) -> int:
        """Of a side, clockwise round its cell. Stairs come last."""
        number = bit.bit_length() - 1
        return number % TUNNEL_SHIFT if maze.spec.kind == "weave" and bit != STAIRS else number

    cell = maze.entrance
    came_by = next((doorway.side for doorway in doorways_of(maze) if doorway.cell == cell), 0)
    walk, first_move = [cell], None
    while cell != maze.exit and maze.links[cell]:
        doors = sorted(
            (position(side[1]), side) for side in maze.grid.sides[cell] if maze.links[cell] & side[1]
        )
        offset, _, back = next((side for at, side in doors if at > came_by), doors[0][1])
        # Each move follows from exactly one other, so going round in a circle must bring the first one back.
        if (cell, offset) == first_move:
            break
        first_move = first_move or (cell, offset)
        cell, came_by = cell + offset, position(back)
        walk.append(cell)
    log += [(each, VISITED) for each in walk]
    return without_loops(maze, walk) if cell == maze.exit else []
