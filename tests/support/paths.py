"""Reading an SVG path of lines and cubic curves. Points are complex numbers."""

import re


def strokes(data):
    """Each stroke is a list of pieces, and a piece is its start, any control points and its end."""
    found = []
    for step, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [*map(float, re.findall(r"-?[\d.]+", text))]
        points = [*map(complex, numbers[::2], numbers[1::2])]
        if step == "M":
            found.append([[points.pop(0)]])
        size = {"M": 1, "L": 1, "C": 3, "Z": 1}[step]
        for at in range(0, len(points), size):
            found[-1].append([found[-1][-1][-1], *points[at : at + size]])
    return [stroke[1:] for stroke in found]


def flattened(stroke, parts=4):
    points = [stroke[0][0]]
    for piece in stroke:
        if len(piece) == 4:
            a, b, c, d = piece
            shares = ((1 - part / parts, part / parts) for part in range(1, parts))
            points += [a * s**3 + 3 * b * s * s * t + 3 * c * s * t * t + d * t**3 for s, t in shares]
        points.append(piece[-1])
    return points
