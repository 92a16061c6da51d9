"""The names that go on a pack's sheets, and their limits."""

import re
from collections.abc import Sequence

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import phrase
from mazegen.base.parsers import line_of_text, numbers, numbers_in
from mazegen.class_lists import ClassList, Line, read_class_list
from mazegen.packs.options import MOST_MAZES, PackOptions

read_name = line_of_text(60)
_read_columns = numbers(1, 999)


def class_list_from(text: str, columns: str = "") -> ClassList:
    """`columns` is the answer to which of a table's columns hold the names, such as `1,2`."""
    try:
        chosen = numbers_in(_read_columns(columns)) if columns.strip() else None
    except MazeError as error:
        raise refusal(error.problems[0].message, "name_columns") from None
    return read_class_list(text, chosen)


def exact_list(text: str) -> ClassList:
    """Each line of `pupils` that is not blank is a name as it stands."""
    lines = enumerate(map(str.strip, text.splitlines()), 1)
    return ClassList(tuple(Line(number, name, name, True) for number, name in lines if name))


def first_name(name: str) -> str:
    """It follows a comma, if there is one. An initial stays, since it tells two Emmas apart."""
    first, *others = (name.partition(",")[2].strip() or name.rstrip(",")).split() or [""]
    return " ".join([first, *others]) if len(others) == 1 and re.fullmatch(r"\w\.?", others[0]) else first


def names_by_sheet(names: Sequence[str], options: PackOptions) -> tuple[str, ...]:
    """Give a name or a blank for each sheet. A list of just the lost sheets' pupils goes on those sheets."""
    numbers = options.sheet_numbers
    nameless = sum(number > len(names) for number in numbers)
    is_for_those = nameless == len(numbers) > len(names) or len(names) == len(numbers) <= 2 * nameless
    if not (names and is_for_those):
        return tuple(names)
    given = dict(zip(numbers, names, strict=False))
    return tuple(given.get(number, "") for number in range(1, max(given) + 1))


def check_class_list(class_list: ClassList, count: int, option: str = "names") -> None:
    names = len(class_list.names)
    if class_list.columns and not names and not any(column.is_used for column in class_list.columns):
        raise refusal(phrase("Choose the columns of the class list that hold the names."), "name_columns")
    for line in class_list.lines:
        try:
            read_name(line.name if line.is_pupil else "")
        except MazeError as error:
            message = phrase(
                "Line %(line)s: %(problem)s", line=line.number, problem=error.problems[0].message
            )
            raise refusal(message, option) from None
    if names > MOST_MAZES:
        message = phrase(
            "There are %(names)s names, and a pack holds at most %(most)s mazes. Split the list.",
            names=names,
            most=MOST_MAZES,
        )
        raise refusal(message, option)
    if names > count:
        message = phrase(
            "There are more names (%(names)s) than mazes (%(mazes)s). Set the count to %(names)s.",
            names=names,
            mazes=count,
        )
        raise refusal(message, option, "count")
