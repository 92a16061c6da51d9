"""Facts about a maze, worked out from its public cells and passages alone."""

import base64


def ways(maze):
    found = [[] for _ in maze.cells]
    for one, other in maze.passages:
        found[one].append(other)
        found[other].append(one)
    return found


def steps_from(maze, start):
    around, steps, queue = ways(maze), {start: 1}, [start]
    for cell in queue:
        for other in around[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def is_connected(maze):
    return len(steps_from(maze, maze.entrance)) == len(maze.cells)


def is_perfect(maze):
    return is_connected(maze) and len(maze.passages) == len(maze.cells) - 1


def squares(maze):
    return {(int(x), int(y)) for x, y in maze.cells}


def mask(*rows):
    """The text of a bitmap, written from docs/shapes.md."""
    bits = "".join("1" if pixel == "#" else "0" for row in rows for pixel in row)
    data = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    return f"{len(rows[0])}x{len(rows)}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"
