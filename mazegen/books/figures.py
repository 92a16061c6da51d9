"""A maze as large as its place on a page allows."""

from mazegen.books.typography import THINNEST_LINE
from mazegen.drawing.geometry import Box
from mazegen.drawing.ink import Group, Label, Shape
from mazegen.drawing.look import LARGEST_AUTOMATIC_PITCH, NARROWEST_FOR_A_PENCIL, Look
from mazegen.drawing.themes import picture_side
from mazegen.model.maze import Maze
from mazegen.sheets.fit import figure_of

_PICTURE_SHARES = (0.72, 0.6, 0.45, 0.3)


def maze_in(box: Box, maze: Maze, look: Look, drop: float = 0.5) -> list[Shape]:
    """`drop` is the share of the spare height that goes above it. Pictures shrink to keep corridors wide."""
    left, top, right, bottom = box
    room, whole = (right - left, bottom - top), figure_of(maze, look)
    sides = [share * picture_side(room) for share in _PICTURE_SHARES]
    figure, pitch = whole.arranged_in(room)
    figure, pitch = figure.with_pictures(
        room, pitch, sides, lambda each: whole.corridor(each) >= NARROWEST_FOR_A_PENCIL
    )
    pitch = min(pitch, LARGEST_AUTOMATIC_PITCH)
    figure = figure.with_larger_pictures(room, pitch)
    width, height = figure.size(pitch)
    _, shapes = figure.draw(pitch, (left + (room[0] - width) / 2, top + (room[1] - height) * drop))
    return [_thick_enough(shape, THINNEST_LINE) for shape in shapes]


def _thick_enough(shape: Shape, least: float) -> Shape:
    if isinstance(shape, Group):
        # A format writes a width to a hundredth of the group's unit, and may round it down.
        inside = least / shape.scale + 0.005
        return shape._replace(shapes=tuple(_thick_enough(each, inside) for each in shape.shapes))
    if isinstance(shape, Label) or not shape.stroke:
        return shape
    return shape._replace(width=max(shape.width, least))
