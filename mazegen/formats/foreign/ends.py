"""The start and the end of a sketch: its marks, or else the gaps in its outer wall."""

from bisect import bisect_left
from contextlib import suppress
from itertools import groupby

from mazegen.base.errors import MazeError, refusal, refusal_at
from mazegen.base.i18n import Phrase, phrase, sentences
from mazegen.formats.foreign.sketch import GOAL_AREA, STARTS, Sketch, edge
from mazegen.grids.ends import distances
from mazegen.grids.masks import Bitmap
from mazegen.making.rock.dug import dug_maze
from mazegen.model.scenes import Scene
from mazegen.model.shortest_route import shortest_route


def with_ends(sketch: Sketch) -> Scene:
    starts, goals = _marked(sketch)
    if not starts or not goals:
        gaps = unmarked_gaps(sketch.floor, {*starts, *goals})
        if len(gaps) != (not starts) + (not goals):
            raise refusal(_why_unclear(bool(starts), bool(goals), len(gaps)))
        starts, goals = starts or gaps[:1], goals or gaps[-1:]
    scene = Scene(sketch.floor, starts[0], _nearest(sketch.floor, starts[0], goals))
    return _as_cells(scene) if sketch.has_thin_walls else scene


def has_route(sketch: Sketch) -> bool:
    with suppress(MazeError):
        return bool(shortest_route(dug_maze(with_ends(sketch))))
    return False


def _as_cells(scene: Scene) -> Scene:
    """Turn squares into cells. A picture may omit posts that no wall touches, so an end may lie on one."""
    width, height = scene.size
    pixels = bytearray(scene.floor.pixels)
    for start in range(0, len(pixels), 2 * width):
        pixels[start : start + width : 2] = bytes(width // 2 + 1)

    def off_a_post(end: int) -> int:
        column, row = scene.cell_at(end)
        return end if pixels[end] else (2 * row + 1) * width + 2 * column + 1

    floor = Bitmap(width, height, bytes(pixels))
    cells = Scene(floor, off_a_post(scene.start), off_a_post(scene.key), suffix="cells")
    if not cells.has_thin_walls:
        raise refusal(phrase("The start and the end are in the same cell."))
    return cells


def _why_unclear(has_start: bool, has_goal: bool, gaps: int) -> Phrase:
    if has_goal:
        return phrase("There is no start. Mark it with S.")
    if has_start:
        return phrase("There is no end. Mark it with E.")
    found = {
        0: phrase("The ends are not marked, and the outer wall has no gaps."),
        1: phrase("The ends are not marked, and the outer wall has only one gap."),
    }.get(gaps, phrase("The ends are not marked, and the outer wall has %(gaps)s gaps.", gaps=gaps))
    return sentences(found, phrase("Leave two gaps, or in text mark the ends with S and E."))


def _marked(sketch: Sketch) -> tuple[list[int], list[int]]:
    starts = [mark for mark in sketch.marks if mark.letter in STARTS]
    goals = [mark for mark in sketch.marks if mark.letter not in STARTS]
    for mark in starts:
        if mark.square != starts[0].square:
            raise refusal_at(mark.line, mark.column, phrase("This is a second start."))
    for mark in goals:
        if mark.square != goals[0].square and not mark.letter == goals[0].letter == GOAL_AREA:
            message = phrase("This is a second end. Keep one, or mark each square of a goal area with G.")
            raise refusal_at(mark.line, mark.column, message)
        if starts and mark.square == starts[0].square:
            raise refusal_at(mark.line, mark.column, phrase("The start and the end are in the same cell."))
    return [mark.square for mark in starts], [mark.square for mark in goals]


def unmarked_gaps(floor: Bitmap, marked: set[int]) -> list[int]:
    """List the middle square of each unmarked gap, in reading order. An edge of mostly floor has none."""
    around = edge(floor.width, floor.height)
    tones = [floor.pixels[square] for square in around]
    if 2 * sum(tones) > len(tones):
        return []
    first_wall = tones.index(0)
    runs = groupby(around[first_wall:] + around[:first_wall], floor.pixels.__getitem__)
    gaps = [list(run) for is_floor, run in runs if is_floor]
    return sorted(gap[len(gap) // 2] for gap in gaps if not _is_marked(gap, floor.width, marked))


def _is_marked(gap: list[int], width: int, marked: set[int]) -> bool:
    """Tell whether a mark stands in the gap or just inside it."""
    return any(
        abs(square % width - other % width) + abs(square // width - other // width) <= 1
        for square in gap
        for other in marked
    )


def _nearest(floor: Bitmap, start: int, goals: list[int]) -> int:
    if len(goals) == 1:
        return goals[0]
    maze = dug_maze(Scene(floor, start, goals[0]))
    steps = distances(maze.grid, maze.links, maze.entrance)
    reached = [(far, goal) for goal in goals if (far := steps[bisect_left(maze.grid.places, goal)]) >= 0]
    return min(reached)[1] if reached else goals[0]
