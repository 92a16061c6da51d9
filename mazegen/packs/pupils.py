"""Which name goes on which sheet."""

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import phrase
from mazegen.base.parsers import numbers, numbers_in
from mazegen.class_lists import ClassList, read_class_list
from mazegen.packs.options import MOST_MAZES

_read_columns = numbers(1, 999)


def class_list_from(text: str, columns: str = "") -> ClassList:
    """`columns` is the answer to which of a table's columns hold the names, such as `1,2`."""
    try:
        chosen = numbers_in(_read_columns(columns)) if columns.strip() else None
    except MazeError as error:
        raise refusal(error.problems[0].message, "name_columns") from None
    return read_class_list(text, chosen)


def check_class_list(class_list: ClassList, count: int) -> None:
    names = len(class_list.names)
    if class_list.columns and not any(column.is_used for column in class_list.columns):
        raise refusal(phrase("Choose the columns of the class list that hold the names."), "name_columns")
    if names > MOST_MAZES:
        message = phrase(
            "There are %(names)s names, and a pack holds at most %(most)s mazes. Split the list.",
            names=names,
            most=MOST_MAZES,
        )
        raise refusal(message, "names")
    if names > count:
        message = phrase(
            "There are more names (%(names)s) than mazes (%(mazes)s). Set the count to %(names)s.",
            names=names,
            mazes=count,
        )
        raise refusal(message, "names", "count")
