"""A level for each pupil. It belongs to her line, and a link holds only the digits, in the sheets' order.

The form sends back a key for each line, group and nameless sheet, with its own level and the one shown,
and for a pupil her group.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from flask import request

from app.http.forms import digest, filled_form
from app.http.reading import came_from_a_form, query
from app.pages.packs.class_list import PostedList
from app.pages.packs.count import is_set_aside
from app.pages.packs.name_table import is_another_class, rewritten
from mazegen.base.i18n import LANGUAGES
from mazegen.class_lists.groups import GroupColumn, group_columns, likeliest
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.spec import LEVELS, Spec
from mazegen.packs.options import MOST_MAZES, PackOptions
from mazegen.packs.pupils import names_by_sheet

STATE = "names_levels"
_SHEET, _GROUP = "sheet", "group"
_ENTRY = re.compile(r"(\w{1,20})-([0-5])-([0-5])-?(\w{1,20})?", re.ASCII)
_MOST_REMEMBERED = 6 * MOST_MAZES
_ABILITIES = {
    2: "low lower support laag niedrig bajo düşük",
    3: "middle mid core midden medio",
    4: "high higher extension hoog hoch alto yüksek",
}


class Level(NamedTuple):
    """One row of buttons. Levels count from 1, and 0 is none."""

    key: str
    level: int


class Group(NamedTuple):
    name: str
    size: int
    buttons: Level


@dataclass(frozen=True)
class LevelTable:
    digits: str
    """They are blank while everyone is at the pack's level."""
    state: str
    numbers: Mapping[str, int]
    """Each pupil's line has the number of her sheet."""
    rows: Mapping[int, Level]
    """Each sheet that is shown has its buttons."""
    columns: Sequence[GroupColumn]
    column: GroupColumn | None
    groups: Sequence[Group]
    is_guessed: bool
    given_in_order: int
    """So many sheets' levels have just gone to names by their place in the list, or else 0."""

    @property
    def nameless(self) -> list[int]:
        return [number for number in self.rows if number not in self.numbers.values()]


@dataclass
class _Memory:
    own: dict[str, int] = field(default_factory=dict)
    """With 0, it follows the pack's level."""
    shown: dict[str, int] = field(default_factory=dict)
    groups: dict[str, str] = field(default_factory=dict)

    @property
    def lines(self) -> list[str]:
        return [key for key in self.own if not key.startswith((_SHEET, _GROUP))]

    def clicked(self) -> dict[str, int]:
        sent = {key: request.form.get(f"names_level_{key}", "") for key in self.shown}
        return {
            key: int(digit)
            for key, digit in sent.items()
            if re.fullmatch("[1-5]", digit) and int(digit) != self.shown[key]
        }


def without_levels(options: PackOptions) -> PackOptions:
    """A link's levels set its count. In a form, the count has a field of its own."""
    typed = filled_form([PackOptions], query()).readable.get("count")
    count = typed if isinstance(typed, int) and came_from_a_form() else options.count
    return replace(options, pupil_levels="", count=count)


def level_table(posted: PostedList, spec: Spec, options: PackOptions) -> LevelTable:
    """`options` has the final count, and no levels."""
    link = filled_form([PackOptions], query()).understood(PackOptions).pupil_levels
    usual = LEVELS.index(spec.difficulty) + 1
    pupils = {row.key: row.line for row in posted.rows if row.line.is_pupil}
    if len(pupils) > MOST_MAZES or is_set_aside(posted.class_list, options.count):
        pupils = {}
    numbers = {key: number for number, key in enumerate(names_by_sheet([*pupils], options), 1) if key}
    # The names of a few lost sheets say nothing about the class, and take those sheets' levels.
    is_for_lost_sheets = bool(options.sheets) and len(pupils) <= len(options.sheet_numbers) < options.count
    members = {} if is_for_lost_sheets else numbers
    lines = [row.key for row in posted.rows] if members else []

    memory = _posted_memory()
    clicked = memory.clicked()
    is_new_class = _follow_the_lines(memory, lines, rewritten(posted.rows))
    if link_counts := _link_counts(memory, link, usual, members, is_new_class):
        are_for_this_pack = came_from_a_form() or link == request.form.get("names_levels_of")
        memory, clicked = _Memory(), clicked if are_for_this_pack else {}
    if is_for_lost_sheets or link_counts:
        memory.own |= {f"{_SHEET}{number}": int(digit) for number, digit in enumerate(link, 1)}

    can_group = members and posted.option == "names" and not posted.is_side_by_side
    columns = group_columns(posted.text, posted.class_list) if can_group else []
    column = _chosen_column(columns, is_new_class)
    group_of = {key: column.groups.get(pupils[key].number, "") for key in members} if column else {}
    guesses = _guessed_levels(column.group_names if column else [])
    if is_new_class and came_from_a_form():
        memory.own |= {_group_key(name): level for name, level in guesses.items()}

    own, is_by_place = memory.own | clicked, False
    for key, number in members.items():
        sheet, group = f"{_SHEET}{number}", _group_key(group_of.get(key, ""))
        if key not in memory.shown and memory.groups.get(key, group) != group and own.get(group):
            own[key] = own[group]
        if not (own.get(key) or key in memory.shown):
            takes_the_sheet = is_new_class or link_counts or sheet in memory.shown
            is_by_place |= takes_the_sheet and sheet in own and len({*link}) > 1
            own[key] = (takes_the_sheet and own.get(sheet)) or own.get(group, 0)
        if group in clicked and key not in clicked:
            own[key] = clicked[group]

    keys = {number: f"{_SHEET}{number}" for number in range(1, options.count + 1)}
    keys |= {number: key for key, number in members.items()}
    rows = {number: Level(key, own.get(key) or usual) for number, key in sorted(keys.items())}
    digits = "".join(str(rows[number].level) for number in range(1, options.count + 1))
    # Levels make plain mazes designed ones, so a link that has them for that keeps them.
    if {*digits} == {str(usual)} and (digits != link or spec.lays_route_first):
        digits = ""
    if not any(level for key, level in own.items() if key.startswith(_SHEET)):
        rows = {number: rows[number] for number in numbers.values() if number in rows}
    groups = [
        _group(name, [own.get(key) or usual for key in group_of if group_of[key] == name], own, usual)
        for name in sorted(column.group_names if column else (), key=lambda each: guesses.get(each, 0))
    ]
    shown = dict([*rows.values(), *(each.buttons for each in groups)])
    kept = dict.fromkeys([*shown, *lines, *(key for key in own if own[key])])
    in_group = {key: f"-{_group_key(name)}" for key, name in group_of.items()}
    state = " ".join(
        f"{key}-{own.get(key, 0)}-{shown.get(key, 0)}{in_group.get(key, '')}"
        for key in [*kept][:_MOST_REMEMBERED]
    )
    is_guessed = bool(guesses) and all(guesses[each.name] == each.buttons.level for each in groups)
    return LevelTable(
        digits, state, numbers, rows, columns, column, groups, is_guessed, len(link) * is_by_place
    )


def _posted_memory() -> _Memory:
    memory = _Memory()
    for found in filter(None, map(_ENTRY.fullmatch, request.form.get(STATE, "").split()[:_MOST_REMEMBERED])):
        memory.own[found[1]] = int(found[2])
        if found[3] != "0" or found[1].startswith(_GROUP):
            memory.shown[found[1]] = int(found[3])
        if found[4]:
            memory.groups[found[1]] = found[4]
    return memory


def _follow_the_lines(memory: _Memory, lines: Sequence[str], earlier: Mapping[str, str]) -> bool:
    """Let changed lines keep their levels, and forget the last class. Tell whether this is another."""
    earlier = {key: earlier.get(key, key) for key in lines}
    gone = [key for key in memory.lines if key in memory.shown and key not in earlier.values()]
    new = [key for key in lines if earlier[key] not in memory.own]
    if len(gone) == len(new) == 1 < len(lines):
        earlier[new[0]] = gone[0]
    if not (lines and is_another_class(memory.lines, [*earlier.values()])):
        for key, old in earlier.items():
            if old in memory.own:
                memory.own[key] = memory.own[old]
            if old in memory.groups:
                memory.groups[key] = memory.groups[old]
        return False
    for levels in (memory.own, memory.shown):
        for key in [key for key in levels if not key.startswith(_SHEET)]:
            del levels[key]
    return True


def _link_counts(
    memory: _Memory, link: str, usual: int, members: Mapping[str, int], is_new_class: bool
) -> bool:
    """Tell whether the table's levels give way. A list that the tab brings never changes a link's pack."""
    if request.form.get("names_levels_of") != link or "without_pupil_levels" in query():
        return True
    differs = any(memory.own.get(key, 0) not in (0, usual) for key in members)
    return not came_from_a_form() and (is_new_class or not members or (differs and not link))


def _chosen_column(columns: list[GroupColumn], is_new_class: bool) -> GroupColumn | None:
    chosen = request.form.get("names_levels_column")
    if chosen is None or is_new_class:
        return likeliest(columns)
    return next((each for each in columns if str(each.number) == chosen), None)


def _guessed_levels(names: Sequence[str]) -> dict[str, int]:
    """Only groups that are all called after levels get one. Nobody knows whether 1 or A is the strongest."""
    levels = {
        CHOICE_NAMES["difficulty"][level].text(lang).casefold(): number
        for number, level in enumerate(LEVELS, 1)
        for lang in LANGUAGES
    }
    levels |= {word: level for level, words in _ABILITIES.items() for word in words.split()}
    guesses = {name: levels.get(name.casefold(), 0) for name in names}
    return guesses if all(guesses.values()) else {}


def _group(name: str, levels: Sequence[int], own: Mapping[str, int], usual: int) -> Group:
    """It shows its level while one of its pupils has that, and else the level of most of them."""
    key = _group_key(name)
    given = own.get(key) or usual
    level = given if given in levels else max(levels, key=levels.count, default=0)
    return Group(name, len(levels), Level(key, level))


def _group_key(name: str) -> str:
    return _GROUP + digest(name.casefold())
