"""Our own pictures, in `art/`: SVG paths with no commands but absolute M, L, Q, C and Z."""

import re
from collections.abc import Callable
from importlib.resources import files

from mazegen.drawing.geometry import Trace
from mazegen.drawing.pen import Pen


def strokes_of(name: str) -> list[Trace]:
    svg = (files("mazegen.drawing.themes") / "art" / f"{name}.svg").read_text()
    data = "".join(re.findall(r' d="([^"]*)"', svg))
    return [_stroke(each) for each in re.findall("M[^M]*", data)]


def _stroke(data: str) -> Trace:
    pen = Pen(trace := Trace())
    commands: dict[str, Callable[..., None]] = {
        "M": pen.moveTo,
        "L": pen.lineTo,
        "Q": pen.qCurveTo,
        "C": pen.curveTo,
        "Z": pen.closePath,
    }
    for command, text in re.findall("([A-Za-z])([^A-Za-z]*)", data):
        numbers = [*map(float, text.split())]
        commands[command](*zip(numbers[::2], numbers[1::2], strict=True))
    return trace
