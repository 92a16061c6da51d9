"""Where a maze ends. It always begins in its first cell."""

from collections.abc import Sequence

from mazegen.grids.grid import Grid

GOALS = ("opposite", "centre", "farthest")
ENTRANCE = 0


def aimed_exit(floor: Grid, goal: str) -> int:
    """The exit on a flat grid, as far as it is known before carving."""
    if goal != "centre":
        return floor.tiling.opposite(floor.places)
    w, h = floor.tiling.extent

    def off_centre(cell: int) -> int:
        x, y = floor.tiling.spot(floor.places[cell])
        return (2 * x - w) ** 2 + (2 * y - h) ** 2

    return min(range(1, len(floor)), key=off_centre)


def final_exit(grid: Grid, links: Sequence[int], goal: str, aimed: int) -> int:
    """`farthest` is the cell in the top floor's outer wall with the longest way from the entrance."""
    if goal != "farthest":
        return aimed
    steps = distances(grid, links, ENTRANCE)
    ranked = sorted(range(len(grid)), key=steps.__getitem__, reverse=True)
    top = grid.floors - 1
    return next(
        (cell for cell in ranked if steps[cell] > 0 and grid.floor(cell) == top and grid.outer_sides(cell)),
        aimed,
    )


def distances(grid: Grid, links: Sequence[int], start: int) -> list[int]:
    """The moves from `start` to each cell; -1 where there is no way."""
    steps = [-1] * len(grid)
    steps[start] = 0
    queue = [start]
    for cell in queue:
        for offset in grid.offsets[cell][links[cell]]:
            if steps[cell + offset] < 0:
                steps[cell + offset] = steps[cell] + 1
                queue.append(cell + offset)
    return steps
