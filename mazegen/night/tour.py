"""The shortest tour of rooms from the start, through every checkpoint in any order, to the finish."""

from itertools import pairwise

from mazegen.grids.ends import distances
from mazegen.night.rooms import Course


def shortest_tour(course: Course) -> list[int]:
    grid, links, finish = course.grid, course.links, len(course.grid) - 1
    to = {stop: distances(grid, links, stop) for stop in (*course.checkpoints, finish)}
    # Held and Karp: the best order for each set of checkpoints and the last of them.
    best: dict[tuple[frozenset[int], int], tuple[int, tuple[int, ...]]] = {(frozenset(), 0): (0, (0,))}
    for _ in course.checkpoints:
        longer: dict[tuple[frozenset[int], int], tuple[int, tuple[int, ...]]] = {}
        for (crossed, last), (length, stops) in best.items():
            for stop in course.checkpoints:
                if stop not in crossed:
                    state, tour = (crossed | {stop}, stop), (length + to[stop][last], (*stops, stop))
                    longer[state] = min(tour, longer.get(state, tour))
        best = longer
    _, stops = min((length + to[finish][stops[-1]], stops) for length, stops in best.values())
    rooms = [0]
    for _, stop in pairwise((*stops, finish)):
        while (room := rooms[-1]) != stop:
            doors = (room + offset for offset in grid.offsets[room][links[room]])
            rooms.append(min(doors, key=to[stop].__getitem__))
    return rooms
