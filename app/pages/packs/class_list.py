"""The pack form's class list: the teacher's answer about its columns, and what it does to the count."""

import hashlib

from flask import g, request

from mazegen.class_lists import ClassList, read_class_list
from mazegen.packs.options import MOST_MAZES
from mazegen.packs.pupils import class_list_from


def posted_class_list() -> tuple[ClassList, str]:
    """Also a stamp for its columns. Ticks count only with that stamp, so they never pass to another list."""
    if "class_list" not in g:
        g.class_list = _read_with_its_ticks()
    found: tuple[ClassList, str] = g.class_list
    return found


def _read_with_its_ticks() -> tuple[ClassList, str]:
    form, text = request.form, request.form.get("names", "")
    unasked = read_class_list(text)
    columns = [(each.heading, each.examples[:1], each.is_used, each.is_doubtful) for each in unasked.columns]
    stamp = hashlib.sha256(ascii(columns).encode()).hexdigest()[:12]
    ticked = ",".join(form.getlist("name_columns"))
    if form.get("name_columns_of", stamp) != stamp:
        return unasked, stamp
    if ticked:
        return class_list_from(text, ticked), stamp
    return read_class_list(text, ()) if "name_columns_of" in form and columns else unasked, stamp


def count_asked_for(count: int) -> int:
    """The count of before names raised it, for as long as nobody types another."""
    before, _, raised = request.form.get("raised", "").partition("-")
    return next((each for each in range(1, count) if (str(each), str(count)) == (before, raised)), count)


def count_for(class_list: ClassList, count: int) -> int:
    """Never lowered, since in a rising pack another count gives other mazes."""
    return max(count, len(class_list.names)) if len(class_list.names) <= MOST_MAZES else count
