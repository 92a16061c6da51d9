"""Finding the columns that sort a class into groups, such as "red", "A" or "2"."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mazegen.class_lists.headings import heads_something_else, name_part_of
from mazegen.class_lists.reader import ClassList
from mazegen.class_lists.rows import split_rows
from mazegen.class_lists.table import find_table
from mazegen.class_lists.vocabulary import (
    CATEGORIES,
    SHORT_CATEGORIES,
    phrase_of,
    word_set,
    words_of,
)

_MOST_GROUPS = 10
# "Groep" is also a Dutch pupil's year, so a word for a level counts for more.
_LEVEL_WORDS = word_set("""
    level ability set tier band stream niveau niveaugroep aanpak stufe leistungsgruppe nivel seviye duzey
""")
_GROUP_WORDS = word_set("""
    group table team colour color groep groepje tafel kleur gruppe lerngruppe tisch farbe grupo mesa equipo
    grup grubu masa renk
""")


class GroupColumn(NamedTuple):
    number: int
    heading: str
    groups: Mapping[int, str]
    """It gives the group of each line that has one. "Red" and "red" are spelled as the first of them is."""

    @property
    def group_names(self) -> list[str]:
        return sorted({*self.groups.values()}, key=lambda name: (name.casefold().zfill(2), name))


def group_columns(text: str, class_list: ClassList) -> list[GroupColumn]:
    """List the columns that hold only a few different things, and no names. `class_list` is `text` read."""
    return list(_group_columns(text, class_list)) if class_list.columns else []


def likeliest(columns: list[GroupColumn]) -> GroupColumn | None:
    return max(filter(_likelihood, columns), key=_likelihood, default=None)


def _group_columns(text: str, class_list: ClassList) -> Iterator[GroupColumn]:
    table = find_table(split_rows(text))
    pupils = {line.number for line in class_list.lines if line.is_pupil}
    for column in class_list.columns:
        spellings: dict[str, str] = {}
        groups = {
            line: spellings.setdefault(cell.casefold(), cell)
            for line, cell in table.columns[column.number].items()
            if line in pupils
        }
        is_a_name = column.is_used or name_part_of(column.heading)
        sorts = len(spellings) > 1 or 0 < len(groups) < len(pupils)
        if sorts and len(spellings) <= _MOST_GROUPS and not is_a_name:
            found = GroupColumn(column.number, column.heading, groups)
            if len(spellings) < len(groups) or _likelihood(found):
                yield found


def _likelihood(column: GroupColumn) -> int:
    for rank, words in ((3, _LEVEL_WORDS), (2, _GROUP_WORDS)):
        if not words.isdisjoint(words_of(column.heading)):
            return rank
    names = column.group_names
    is_about_sex_or_role = {*map(phrase_of, names)} <= CATEGORIES | SHORT_CATEGORIES
    repeats = 1 < len(names) <= len(column.groups) // 2
    return int(repeats and not is_about_sex_or_role and not heads_something_else(column.heading))
