"""What a class list does to the count of mazes."""

from flask import request

from app.http.reading import came_from_a_form
from mazegen.class_lists import ClassList
from mazegen.packs.options import MOST_MAZES, PackOptions


def count_asked_for(options: PackOptions) -> int:
    """The count of before names raised it, for as long as nobody types another or asks for a lost sheet."""
    count = options.count
    if options.sheets:
        return count
    before, _, raised = request.form.get("raised", "").partition("-")
    return next((each for each in range(1, count) if (str(each), str(count)) == (before, raised)), count)


def count_for(class_list: ClassList, options: PackOptions) -> int:
    """Only names that she has just pasted raise the count, and not where another count gives other mazes."""
    names, form = len(class_list.names), request.form
    is_pasted = came_from_a_form() and (form.get("raised") or form.get("names_shown") != str(names))
    may_raise = "names_shown" not in form or (is_pasted and options.order != "rising")
    return max(options.count, names) if may_raise and names <= MOST_MAZES else options.count


def is_set_aside(class_list: ClassList, count: int) -> bool:
    """A list that the tab brings to a smaller pack's link leaves that pack as it is, and is not printed."""
    names, form = len(class_list.names), request.form
    was_brought = "names_shown" in form and not came_from_a_form()
    return count < names <= MOST_MAZES and (was_brought or form.get("names_aside") == str(names))
