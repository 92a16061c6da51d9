"""How far a pupil gets by a rule of thumb, such as always taking the largest answer."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from mazegen.base.rng import Rng

Choices = Sequence[Any]
"""What a rule goes by, for each path at one box. The first is that of the right path."""
Rule = Callable[[list[Any]], list[Any]]
"""It is given the choices in order, and gives those that it would toss a coin between."""

MOST_GAIN = 10
"""In percentage points over chance."""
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


BY_SIZE = smallest, middle, largest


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
    # The middle gets less than its share, since it gains if she also counts the path that she came by.
    ranks = _shared_out(paths_at, {smallest: 0, lower_middle: 2, upper_middle: 2, largest: 0}, rng)
    boxes = [
        [rank, *range(rank), *range(rank + 1, count)] for rank, count in zip(ranks, paths_at, strict=True)
    ]
    if not excess(boxes, BY_SIZE, MOST_GAIN):
        return ranks
    # A short route cannot spare it.
    return _shared_out(paths_at, dict.fromkeys(BY_SIZE, 0), rng)


def _shared_out(paths_at: Sequence[int], head_starts: dict[Rule, int], rng: Rng) -> list[int]:
    """A rule scores 2 where it is right, and 1 where it would toss a coin."""
    ranks, scores = [0] * len(paths_at), [*head_starts.values()]
    # Boxes with three paths come last, since they can even out what the others leave.
    for box in sorted(rng.shuffled(range(len(paths_at))), key=lambda each: paths_at[each] == 3):
        places = [*range(paths_at[box])]
        taken = [rule(places) for rule in head_starts]
        after = {
            rank: [
                score + 2 * each.count(rank) // len(each) for score, each in zip(scores, taken, strict=True)
            ]
            for rank in rng.shuffled(places)
        }
        ranks[box], scores = min(after.items(), key=lambda each: max(each[1]))
    return ranks
