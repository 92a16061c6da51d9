"""The table of names. Her corrections belong to their lines, and hold when the rest of the list changes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from flask import request

from app.http.forms import digest, printable
from mazegen.base.errors import MazeError
from mazegen.class_lists import ClassList, Line
from mazegen.class_lists.cells import without_numbering
from mazegen.packs.pupils import read_name

ROWS = "names_rows"
# A form without scripts may send 1,000 fields.
_MOST_PUPILS_SHOWN, _MOST_LEFT_OUT_SHOWN = 300, 100


class TableRow(NamedTuple):
    line: Line
    stamp: str
    """The form sends back which line it is, what was proposed for it, and whether it was shown ticked."""
    is_new: bool
    """It was not in the table that she last saw."""

    @property
    def key(self) -> str:
        return self.stamp.partition("-")[0]

    @property
    def is_wrong(self) -> bool:
        try:
            read_name(self.line.name)
        except MazeError:
            return self.line.is_pupil
        return False


def corrected(
    proposal: ClassList, *, is_her_own: bool = False, is_another_list: bool = False
) -> list[TableRow]:
    """Give a row for each line. With `is_her_own`, the whole proposal counts as her corrections."""
    keys, posted, rows = [*_keys(proposal)], dict(_posted()), []
    if is_another_list or is_another_class(posted, keys):
        posted = {}
    for key, line in zip(keys, proposal.lines, strict=True):
        name = printable(line.name)
        proposed = f"{key}-{digest('' if is_her_own else name)}-{line.is_pupil and not is_her_own:d}"
        if key in posted:
            her_name, is_ticked = posted[key]
            line = line if her_name is None else line._replace(name=her_name, cut_from="")
            line = line if is_ticked is None else line._replace(is_pupil=is_ticked)
        rows.append(TableRow(line, f"{proposed}-{line.is_pupil:d}", key not in posted))
    return rows


def is_another_class(before: Collection[str], keys: Collection[str]) -> bool:
    """Another class has a Tom too, so most of the lines must be the same."""
    return 2 * len({*before} & {*keys}) <= min(len(before), len(keys))


def rewritten(rows: Iterable[TableRow]) -> dict[str, str]:
    """Give the earlier key of each new line whose name stood on a line that is gone."""
    names = {row.key: row.stamp.split("-")[1] for row in rows}
    before = {each[0]: each[1] for each in _posted_stamps() if len(each) > 1}
    gone = [key for key in before if key not in names]
    earlier = {}
    for key in names:
        if key not in before and (old := next((each for each in gone if before[each] == names[key]), None)):
            earlier[key] = old
            gone.remove(old)
    return earlier


def shown(rows: list[TableRow]) -> list[TableRow]:
    if sum(row.line.is_pupil for row in rows) > _MOST_PUPILS_SHOWN:
        return []
    hidden = {row.key for row in [row for row in rows if not row.line.is_pupil][_MOST_LEFT_OUT_SHOWN:]}
    return [row for row in rows if row.key not in hidden]


def _keys(class_list: ClassList) -> Iterator[str]:
    """A line is known by its words, whatever its number in the list."""
    seen = Counter[str]()
    for line in class_list.lines:
        seen[words := without_numbering(line.text)] += 1
        yield digest(f"{seen[words]} {words}")


def _posted() -> Iterator[tuple[str, tuple[str | None, bool | None]]]:
    """Give each line's key with her name and her tick, or None for one that she left as it was proposed."""
    form, ticked = request.form, {*request.form.getlist("names_ticked")}
    fields = {"1": iter(form.getlist("pupils")), "0": iter(form.getlist("names_left_out"))}
    for stamp in _posted_stamps():
        match stamp:
            case [key, proposed_name, proposed_tick, "0" | "1" as shown_tick]:
                name, is_ticked = next(fields[shown_tick], "").strip(), key in ticked
                her_name = None if digest(name) == proposed_name else name
                yield key, (her_name, None if f"{is_ticked:d}" == proposed_tick else is_ticked)


def _posted_stamps() -> list[list[str]]:
    return [each.split("-") for each in request.form.get(ROWS, "").split()]
