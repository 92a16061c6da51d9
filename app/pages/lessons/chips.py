"""A lesson's lists as they were read: entries to remove, and what was left out, to take back.

A link holds only the entries, so what was left out waits in the address until she edits that list.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

import regex

from app.http.forms import Form, digest, printable
from app.pages.choices.waiting import Values
from mazegen.base.errors import MazeError
from mazegen.base.parsers import keyword
from mazegen.model.puzzles import LESSON_OPTIONS
from mazegen.puzzles.lessons.lists import Reading, as_an_entry, for_a_field, letters_of, reading_of
from mazegen.puzzles.lessons.options import TYPED_LISTS

# Each button has a name of its own, so that several may be pressed during one slow answer.
_BUTTON = re.compile(r"([a-z]+):(remove|restore):([0-9]{1,4})")
_ROW_OF_PICTURES = regex.compile(r"(?:(?=\p{Extended_Pictographic})\X ?){2,}")


class Chips(NamedTuple):
    text: str
    """For the field."""
    fingerprint: str
    entries: list[str]
    letters: int
    left_out: dict[str, bool]
    """With whether it can be taken back."""

    @property
    def is_one_row_of_pictures(self) -> bool:
        """It may be meant, as three apples for the number three, so it is not split."""
        return len(self.entries) == 1 and bool(_ROW_OF_PICTURES.fullmatch(self.entries[0]))


def chips_of(form: Form, values: Mapping[str, str]) -> dict[str, Chips]:
    found = {}
    for name in _lists_in(values):
        entries, left_out = _reading(name, values) or Reading([], [])
        text = form.typed.get(name) or for_a_field(name, entries)
        letters = sum(len(letters_of(entry)) for entry in entries)
        usable = {part: bool(as_an_entry(name, part)) for part in left_out}
        found[name] = Chips(text, _fingerprint(text), entries, letters, usable)
    return found


def left_out_for_the_address(values: Mapping[str, str]) -> Values:
    readings = {name: _reading(name, values) for name in _lists_in(values)}
    return {
        f"{name}_left_out": "\n".join(each.left_out)
        for name, each in readings.items()
        if each and each.left_out
    }


def after_pressed_chips(values: Mapping[str, str]) -> Values | None:
    """None if none was pressed. A button acts on the field's text, which may be newer than its chip."""
    buttons = [(found, text) for name, text in values.items() if (found := _BUTTON.fullmatch(name))]
    if not buttons:
        return None
    changed = {
        printable(name): printable(text) for name, text in values.items() if not _BUTTON.fullmatch(name)
    }
    for name in _lists_in(values):
        pressed = [(int(found[3]), found[2], text) for found, text in buttons if found[1] == name]
        if pressed and (reading := _reading(name, values)):
            entries, left_out = _after(name, reading, pressed)
            changed |= {name: for_a_field(name, entries), f"{name}_left_out": "\n".join(left_out)}
            changed.pop(f"{name}_shown", None)
    return changed


def _after(name: str, reading: Reading, pressed: list[tuple[int, str, str]]) -> Reading:
    entries, left_out = map(list, reading)
    # From the last to the first, so that the others keep their places.
    for index, action, text in sorted(pressed, reverse=True):
        if action == "remove" and text in entries:
            del entries[index if entries[index : index + 1] == [text] else entries.index(text)]
    for _, action, text in sorted(pressed):
        if action == "restore" and text in left_out and (entry := as_an_entry(name, text)):
            left_out.remove(text)
            entries.append(entry)
    return Reading(entries, left_out)


def _reading(name: str, values: Mapping[str, str]) -> Reading | None:
    """With what was left out before. None if the field holds no ordinary text, or far too much."""
    text, earlier = values.get(name, ""), values.get(f"{name}_left_out", "")
    try:
        entries, left_out = reading_of(name, text)
    except MazeError:
        return None
    if values.get(f"{name}_shown") in (None, _fingerprint(text)):
        left_out = [*printable(earlier).splitlines(), *left_out]
    return Reading(entries, [part for part in dict.fromkeys(left_out) if part.strip()])


def _lists_in(values: Mapping[str, str]) -> list[str]:
    return [name for name in LESSON_OPTIONS.get(keyword(values.get("lesson", "")), ()) if name in TYPED_LISTS]


def _fingerprint(text: str) -> str:
    """Tells whether the field still holds what the page put in it. Browsers differ in their line breaks."""
    return digest([line.split() for line in text.strip().splitlines()])
