"""Which way the parts of a line run, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

_MAY_TURN = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})


def is_right_to_left(text: str) -> bool:
    """A line runs the way of its first letter."""
    if not _may_turn(text):
        return False
    from bidi import get_base_level

    return bool(get_base_level(text))


def levels(text: str) -> list[int]:
    """One for each character. Odd levels run right to left."""
    if not _may_turn(text):
        return [0] * len(text)
    from bidi import get_display

    # python-bidi gives levels only in this report, one for each byte of UTF-8.
    report = str(get_display(text, debug=True)).rpartition("levels: [")[2].partition("]")[0]
    of_bytes = re.findall(r"\d+", report)
    return [int(of_bytes[end - 1]) for end in accumulate(len(letter.encode()) for letter in text)]


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The runs' indices, from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        stretches = groupby(order, key=lambda run: run_levels[run] >= level)
        order = [run for turns, runs in stretches for run in list(runs)[:: -1 if turns else 1]]
    return order


def _may_turn(text: str) -> bool:
    return not text.isascii() and not _MAY_TURN.isdisjoint(map(unicodedata.bidirectional, text))
