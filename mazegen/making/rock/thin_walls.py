"""Turning a scene with a square for each cell, wall and post into cells with thin walls."""

from mazegen.grids.grid import connect
from mazegen.grids.square import Squares
from mazegen.model.maze import Maze
from mazegen.model.scenes import Scene
from mazegen.model.spec import Spec


def thin_walled_maze(scene: Scene) -> Maze:
    """Make a scene's maze. Gaps in the outer wall that are at neither end are closed."""
    width, pixels = scene.floor.width, scene.floor.pixels
    tiling, squares = Squares(*scene.dimensions), scene.cells
    grid = connect(tiling, [square // width // 2 * tiling.width + square % width // 2 for square in squares])
    steps = (-width, 1, width, -1)

    def cell_of(end: int) -> int:
        return squares.index(scene.cells_beside(end)[0])

    def gap_at(end: int) -> list[tuple[int, int]]:
        cell = cell_of(end)
        beyond = {side: squares[cell] + steps[side] for side in grid.outer_sides(cell)}
        gaps = [(cell, side) for side, square in beyond.items() if pixels[square]]
        return sorted(gaps, key=lambda gap: beyond[gap[1]] != end)[:1]

    entrance, exit_ = cell_of(scene.start), cell_of(scene.key)
    links = tuple(
        sum(bit for _, bit, _ in sides if pixels[square + steps[bit.bit_length() - 1]])
        for square, sides in zip(squares, grid.sides, strict=True)
    )
    gaps = (*gap_at(scene.start), *gap_at(scene.key))
    return Maze(Spec(scene=scene), grid, links, entrance, exit_, gaps)
