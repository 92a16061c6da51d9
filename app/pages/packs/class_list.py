"""The pack form's class list: as pasted or chosen as a file, with her answer about its columns."""

from typing import NamedTuple

from flask import g, request

from app.http.forms import digest
from app.pages.packs.name_table import ROWS, TableRow, corrected, shown
from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase, phrase
from mazegen.class_lists import LONGEST_LIST, ClassList, read_class_list, side_by_side_lines
from mazegen.formats.list_files import TOO_LARGE, ListFile, read_list_file
from mazegen.packs.pupils import class_list_from, exact_list

_FILE = "names_file"


class PostedList(NamedTuple):
    text: str = ""
    class_list: ClassList = ClassList()
    """It holds her corrections."""
    rows: tuple[TableRow, ...] = ()
    columns_stamp: str = ""
    """Ticks on columns count only with this, so they never pass to another list."""
    remark: Phrase | None = None
    is_side_by_side: bool = False
    option: str = "names"


def posted_list() -> PostedList:
    if "posted_list" not in g:
        # If a file is refused, the page still shows the list that she had.
        g.posted_list = PostedList(request.form.get("names", ""))
        try:
            file = uploaded_list()
        except MazeError:
            g.posted_list = _read(None)
            raise
        g.posted_list = _read(file)
    found: PostedList = g.posted_list
    return found


def uploaded_list() -> ListFile | None:
    if not (upload := request.files.get(_FILE)):
        return None
    file = read_list_file(upload.stream)
    if len(file.text) > LONGEST_LIST:
        raise refusal(TOO_LARGE, "names")
    if not file.text.strip():
        raise refusal(phrase("This file is empty."), "names")
    return file


def refuse_unseen_guesses(posted: PostedList) -> None:
    """A download shows nothing. Without scripts, the form can ask for one before the table was shown."""
    new = [row.line for row in posted.rows if row.is_new]
    has_guess = any(line.name != line.text or not line.is_pupil for line in new)
    if ROWS in request.form and (has_guess or (new and posted.class_list.repeats)):
        raise refusal(phrase("Check the names that were read, and then download again."), "names")
    if ROWS not in request.form and new and not posted.class_list.names:
        raise refusal(phrase("No names were found in this list."), "names")


def _read(file: ListFile | None) -> PostedList:
    form = request.form
    if ROWS not in form and (text := "\n".join(form.getlist("pupils"))).strip():
        exact = exact_list(text)
        return PostedList(text, exact, (*shown(corrected(exact, is_her_own=True)),), option="pupils")
    text, remark = file or (form.get("names", ""), None)
    proposal, stamp = _with_her_columns(text)
    used = [column.number for column in proposal.columns if column.is_used]
    if is_side_by_side := len(used) > 1 and form.get("name_columns_apart") == stamp:
        proposal = proposal._replace(lines=side_by_side_lines(text, used))
    rows = corrected(proposal, is_another_list=bool(file))
    return PostedList(
        text,
        proposal._replace(lines=tuple(row.line for row in rows)),
        (*shown(rows),),
        stamp,
        remark,
        is_side_by_side,
    )


def _with_her_columns(text: str) -> tuple[ClassList, str]:
    # A program cannot be asked, so it keeps the guess that two neighbouring columns are one name.
    form = request.form
    unasked = read_class_list(text, may_join=ROWS not in form and request.endpoint != "packs.page")
    columns = [(each.heading, each.examples[:1], each.is_used, each.is_doubtful) for each in unasked.columns]
    stamp = digest(columns)
    ticked = ",".join(form.getlist("name_columns"))
    if form.get("name_columns_of", stamp) != stamp:
        return unasked, stamp
    if ticked:
        return class_list_from(text, ticked), stamp
    return read_class_list(text, ()) if "name_columns_of" in form and columns else unasked, stamp
