"""A line on what each choice gives, for the form and the gallery. A module's docstring says only how."""

from mazegen.base.i18n import Phrase, phrase

DESCRIPTIONS: dict[str, dict[str, Phrase]] = {
    "lesson": {
        "questions": phrase("From 3+4 to equations. It checks itself."),
        "own_questions": phrase("Vocabulary, dates, science: paste your list."),
        "count": phrase("In ones, in steps or backwards."),
        "multiples": phrase("Follow its numbers, or answer 7×8."),
        "sums": phrase("Follow those that make one number."),
        "spell": phrase("Your words, letter by letter."),
        "sort": phrase("Nouns, mammals, primes: your own lists."),
    },
    "algorithm": {
        "backtracker": phrase("Long, winding corridors and few dead ends."),
        "prim": phrase("Many short dead ends around a direct route."),
        "kruskal": phrase("An even texture with no grain."),
        "wilson": phrase("Every possible maze is equally likely."),
        "aldous-broder": phrase("As fair as Wilson’s, made by one aimless walk."),
        "hunt-and-kill": phrase("Long corridors and very few dead ends."),
        "growing-tree": phrase("Winding corridors with frequent forks."),
        "eller": phrase("Short runs across and down, made row by row."),
        "sidewinder": phrase("One long corridor along the top."),
        "binary-tree": phrase("A strong diagonal grain; easy from the exit."),
        "division": phrase("Long walls and rooms within rooms."),
        "wall-adder": phrase("Walls that branch inwards like roots."),
        "designed": phrase("The route is laid first, and each wrong way is planted on purpose."),
        "digger": phrase("Straight tunnels through solid rock."),
        "scatter": phrase("Blocks dropped on an open field."),
    },
    "difficulty": {
        "beginner": phrase("Every dead end can be seen at a glance."),
        "easy": phrase("A few real choices, and the wrong ways point away from the goal."),
        "medium": phrase("About twice as many real choices."),
        "hard": phrase("The direction of the goal is little help."),
        "expert": phrase("Many real choices, and the wrong ways look right."),
    },
    "show": {
        "breadth-first": phrase("Spreads out like water, and so finds a shortest route."),
        "depth-first": phrase("Follows one way to its end before it tries the next."),
        "a-star": phrase("Tries the most promising cell first, and finds a shortest route."),
        "wall-follower": phrase("Keeps its left hand on the wall, which fails for a goal on an island."),
        "tremaux": phrase("Marks each passage with chalk, and never walks one three times."),
        "dead-end-filling": phrase("Fills in every dead end, then follows what is left."),
    },
    "kind": {
        "braid": phrase("No dead ends: every wrong turn is a loop."),
        "unicursal": phrase("No junctions: one path through every cell."),
        "weave": phrase("Passages cross over and under each other."),
    },
    "start": {"any": phrase("The seed picks the side, so the sheets of a pack differ.")},
    "goal": {
        "centre": phrase("Find the way to the middle."),
        "farthest": phrase("The exit is as far from the entrance as can be."),
    },
    "style": {
        "rounded": phrase("Soft, thick walls."),
        "blocks": phrase("Walls as wide as the passages."),
        "cubes": phrase("A shaded cube on every wall square."),
        "paths": phrase("Only the centre lines, for plotters and cutters."),
        "winding": phrase("Curving roads on a tinted ground, for young children."),
    },
}
