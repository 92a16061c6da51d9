"""What the form of a question maze shows: an example for each level, and her own list as it was read."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from app.http.forms import Form, printable
from app.http.question_fields import TABLES_BEFORE, TYPED, packed_for_an_address, text_for_the_field
from app.pages.choices.waiting import Values
from mazegen.base.errors import MazeError
from mazegen.base.rng import Rng
from mazegen.model.spec import LEVELS, Spec
from mazegen.puzzles.questions.choices import choices_of
from mazegen.puzzles.questions.figure.text import in_a_line
from mazegen.puzzles.questions.options import TOPICS_WITH_TABLES
from mazegen.puzzles.questions.own.asking import unused_wrong_answers
from mazegen.puzzles.questions.own.headings import Reading
from mazegen.puzzles.questions.own.reader import MOST_ROWS, faults_of, reading_of
from mazegen.puzzles.questions.topics import draw_questions

_LEFT_OUT = "questions_left_out"
_EXAMPLES_COMPARED, _MOST_CELLS_SHOWN = 9, 6


class ShownRow(NamedTuple):
    number: int
    cells: list[str]
    is_faulty: bool
    unused: set[str]
    """Her wrong answers that are right too."""


class OwnList(NamedTuple):
    text: str
    packed: str
    length: int
    rows: list[ShownRow]
    left_out: list[str]


def own_list(form: Form, values: Mapping[str, str]) -> OwnList:
    lines, own = _reading(values).lines, choices_of(form.understood(Spec)).own
    unused = unused_wrong_answers(own) if own else [set[str]()] * len(lines)
    rows = [
        ShownRow(number, [*map(printable, cells[:_MOST_CELLS_SHOWN])], any(faults_of(cells)), right_too)
        for (number, cells), right_too in zip(lines[: 2 * MOST_ROWS], unused, strict=False)
    ]
    left_out = _left_out(values).get(_LEFT_OUT, "").splitlines()
    packed = packed_for_an_address(values).get("questions", "")
    return OwnList(printable(text_for_the_field(values)), packed, len(lines), rows, left_out)


def beside_the_options(values: Mapping[str, str]) -> Values:
    """Give what the address holds beside the options."""
    tables = values.get(TABLES_BEFORE, "")
    return _left_out(values) | ({TABLES_BEFORE: printable(tables)[:100]} if tables else {})


def _left_out(values: Mapping[str, str]) -> Values:
    """A link holds only the questions, so what was left out waits beside them until she sends the list."""
    earlier = [] if TYPED in values or not values.get("questions") else values.get(_LEFT_OUT, "").splitlines()
    parts = [printable(part)[:40] for part in _reading(values).left_out or earlier]
    return {_LEFT_OUT: "\n".join(parts)} if parts else {}


def level_examples(spec: Spec, lang: str) -> dict[str, str]:
    topic, tables, *_ = choices_of(spec)
    examples = _examples(topic, tuple(tables) if topic in TOPICS_WITH_TABLES else ())
    return {level: in_a_line(text, lang) for level, text in zip(LEVELS, examples, strict=True)}


@lru_cache(maxsize=64)
def _examples(topic: str, tables: tuple[int, ...]) -> list[str]:
    """Each is one that the level below does not ask, if there is such a one, and of a usual length."""
    examples, earlier = [], set[str]()
    for level in range(len(LEVELS)):
        asked = [each.text for each in draw_questions(topic, tables, level, 60, Rng("", "example"))]
        fresh = ([text for text in asked if text not in earlier] or asked)[:_EXAMPLES_COMPARED]
        examples.append(sorted(fresh, key=len)[len(fresh) // 2])
        earlier.update(asked)
    return examples


def _reading(values: Mapping[str, str]) -> Reading:
    with suppress(MazeError):
        return reading_of(values.get("questions", ""))
    return Reading([], [])
