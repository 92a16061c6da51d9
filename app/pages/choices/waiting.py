"""Choices that wait in the address for another page or lesson, such as `book.count` and `spell.words`."""

import re
from collections import defaultdict
from collections.abc import Mapping

from app.http.forms import printable
from mazegen.base.options import query_string
from mazegen.model.puzzles import LESSONS

Values = dict[str, str]
Groups = defaultdict[str, Values]

OWN_QUESTIONS, WALLS, LEFT_BEHIND = "own_questions", "walls", "left_behind"
# `sheet` holds what suits any sheet, and `walls` what a question maze has no use for.
_GROUPS = ("maze", "lessons", "pack", "book", "night", "sheet", WALLS, OWN_QUESTIONS, *LESSONS)
# In characters. A server takes addresses of 8,190, and a form's draft has some fields more.
_LONGEST_QUERY = 7400
_NAME = re.compile(rf"({'|'.join(_GROUPS)})\.([a-z_]+)")


def waiting_in(values: Mapping[str, str]) -> Groups:
    groups: Groups = defaultdict(dict)
    for name, value in values.items():
        if value and (found := _NAME.fullmatch(name)):
            groups[found[1]][found[2]] = printable(value)
    return groups


def as_waiting(groups: Mapping[str, Values]) -> Values:
    return {f"{group}.{name}": value for group, values in groups.items() for name, value in values.items()}


def as_much_as_fits(groups: Groups, beside: Mapping[str, str], most: int = _LONGEST_QUERY) -> Values:
    """The largest groups are left behind until the rest fit in an address `beside` a page's own options."""
    room, left_behind = min(most, _LONGEST_QUERY - len(query_string(beside))), []
    while len(query_string(as_waiting(groups))) > max(room, 0):
        left_behind.append(max(groups, key=lambda name: len(query_string(groups[name]))))
        del groups[left_behind[-1]]
    return as_waiting(groups) | ({LEFT_BEHIND: ",".join(left_behind)} if left_behind else {})
