"""How far a pupil gets by a rule of thumb, such as always taking the largest answer."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from mazegen.base.rng import Rng

Choices = Sequence[Any]
"""What a rule goes by, for each path at one box. The first is that of the right path."""
Rule = Callable[[list[Any]], list[Any]]
"""It is given the choices in order, and gives those that it would toss a coin between."""

_WHOLE = 120  # Every count of paths or ties divides it.


def smallest(ordered: list[Any]) -> list[Any]:
    return ordered[:1]


def largest(ordered: list[Any]) -> list[Any]:
    return ordered[-1:]


def lower_middle(ordered: list[Any]) -> list[Any]:
    return [ordered[(len(ordered) - 1) // 2]]


def upper_middle(ordered: list[Any]) -> list[Any]:
    return [ordered[len(ordered) // 2]]


def middle(ordered: list[Any]) -> list[Any]:
    return lower_middle(ordered) + upper_middle(ordered)


def gain(boxes: Sequence[Choices], rule: Rule) -> int:
    """Give the percentage points, rounded up, by which the rule is right more often than chance."""
    total = 0
    for choices in boxes:
        taken = rule(sorted(choices))
        total += _WHOLE * taken.count(choices[0]) // len(taken) // choices.count(choices[0])
        total -= _WHOLE // len(choices)
    return -(-100 * total // (_WHOLE * len(boxes)))


def excess(boxes: Sequence[Choices], rules: Iterable[Rule], allowed: int) -> int:
    return max(0, *(gain(boxes, rule) - allowed for rule in rules))


def even_ranks(paths_at: Sequence[int], rng: Rng) -> list[int]:
    """Say for each box how many of its wrong answers should be smaller than the right one."""
    rules, ranks = (smallest, lower_middle, upper_middle, largest), [0] * len(paths_at)
    # The middle gets less than its share, since it gains if she also counts the path that she came by.
    hits = [0, 1, 1, 0]
    # Boxes with three paths come last, since they can even out what the others leave.
    for box in sorted(rng.shuffled(range(len(paths_at))), key=lambda each: paths_at[each] == 3):
        places = [*range(paths_at[box])]
        after = {
            rank: [count + (rank in rule(places)) for count, rule in zip(hits, rules, strict=True)]
            for rank in rng.shuffled(places)
        }
        ranks[box], hits = min(after.items(), key=lambda each: max(each[1]))
    return ranks
