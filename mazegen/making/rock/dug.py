"""The maze in a hand-dug scene."""

from mazegen.grids.grid import all_open, connect
from mazegen.grids.square import Squares
from mazegen.making.rock.solid import with_rock
from mazegen.making.rock.thin_walls import thin_walled_maze
from mazegen.model.maze import Maze
from mazegen.model.scenes import Scene
from mazegen.model.spec import Spec


def dug_maze(scene: Scene) -> Maze:
    if scene.has_thin_walls:
        return thin_walled_maze(scene)
    pixels = scene.floor.pixels
    field = connect(Squares(*scene.size), range(len(pixels)))
    grid = with_rock(field, [square for square, is_floor in enumerate(pixels) if is_floor])
    entrance, exit_ = (pixels.count(1, 0, square) for square in (scene.start, scene.key))
    return Maze(Spec(scene=scene), grid, tuple(all_open(grid)), entrance, exit_)
