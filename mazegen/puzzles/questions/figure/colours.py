"""The colours of a question maze, for each `ink`."""

from typing import NamedTuple

from mazegen.drawing.ink import BLACK, GREEN, RED, WHITE


class Colours(NamedTuple):
    line: str
    path: str
    answer: str
    start: str
    start_box: str
    finish: str
    finish_box: str
    route: str
    route_box: str
    right_answer: str


COLOURS = {
    "colour": Colours(
        "#1d3f72", "#cfe2f7", "#fffbe8", GREEN, "#e6f6ea", RED, "#fdebe9", "#ffb81f", "#ffeeb8", "#b3170f"
    ),
    "black": Colours(BLACK, "#e4e4e4", WHITE, BLACK, WHITE, BLACK, WHITE, "#555555", "#dadada", BLACK),
}
