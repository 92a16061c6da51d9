"""The shortest way through a maze."""

from mazegen.model.maze import Maze


def shortest_route(maze: Maze) -> list[int]:
    """The cells from entrance to exit, found breadth first; empty if there is no route."""
    offsets, links, goal = maze.grid.offsets, maze.links, maze.exit
    came_from = [-1] * len(links)
    came_from[maze.entrance] = maze.entrance
    queue = [maze.entrance]
    for cell in queue:
        if cell == goal:
            break
        for offset in offsets[cell][links[cell]]:
            if came_from[cell + offset] < 0:
                came_from[cell + offset] = cell
                queue.append(cell + offset)
    else:
        return []
    route = [goal]
    while cell != maze.entrance:
        cell = came_from[cell]
        route.append(cell)
    route.reverse()
    return route


def lacks_route(maze: Maze) -> bool:
    """Only rock, or walls from a file, can cut the exit off, so no other maze is searched."""
    return (maze.grid.rock is not None or maze.gaps is not None) and not shortest_route(maze)
