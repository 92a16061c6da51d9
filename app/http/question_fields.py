"""A question maze's fields. Her own list is typed in `questions_text`, and an address holds it packed."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import counted
from mazegen.base.options import Readers, query_string
from mazegen.base.parsers import keyword
from mazegen.puzzles.questions.options import TOPICS_WITH_TABLES, USUAL_TOPIC
from mazegen.puzzles.questions.own.question_list import QuestionList, Row
from mazegen.puzzles.questions.own.reader import read_questions, reading_of

TYPED = "questions_text"
# Her tables wait here while the topic has none.
TABLES_BEFORE = "tables_before"
# It is refused as too few questions, where a blank would stand for a topic.
_NO_QUESTIONS = "|"
# In characters of an address: for the list alone, and for it with her other words.
_LONGEST_LIST, _ALL_WORDS = 6000, 7000
_OTHER_WORDS = ("title", "instruction", "seed", "secret")


def settle_question_fields(values: dict[str, str]) -> dict[str, str]:
    if TYPED in values:
        if values.pop("swap_questions", None) and (rows := _rows_in(values[TYPED])):
            values[TYPED] = QuestionList(tuple((*row[1::-1], *row[2:]) for row in rows)).text
        values["questions"] = values[TYPED] if values[TYPED].strip() else _NO_QUESTIONS
    if "update" in values:
        tables = values.pop("tables", values.pop(TABLES_BEFORE, ""))
        has_tables = keyword(values.get("topic", USUAL_TOPIC)) in TOPICS_WITH_TABLES
        values |= {"tables" if has_tables else TABLES_BEFORE: tables} if tables else {}
    return values


def question_readers(values: Mapping[str, str]) -> Readers:
    return {"questions": partial(_read_within, _room_beside(values))} if values.get("questions") else {}


def packed_for_an_address(values: Mapping[str, str]) -> dict[str, str]:
    """A list with mistakes is packed too. One that no address can hold leaves an empty list."""
    found = {name: value for name, value in values.items() if name != TYPED}
    if (text := found.get("questions", "")).strip():
        packed = str(QuestionList(rows)) if (rows := _rows_in(text)) else _NO_QUESTIONS
        found["questions"] = packed if len(packed) <= _room_beside(values) else _NO_QUESTIONS
    return found


def text_for_the_field(values: Mapping[str, str]) -> str:
    text = values.get("questions", "")
    if TYPED in values or text == _NO_QUESTIONS:
        return values.get(TYPED, "")
    return QuestionList(rows).text if (rows := _rows_in(text)) else text


def _rows_in(text: str) -> tuple[Row, ...]:
    with suppress(MazeError, UnicodeError):
        text.encode()
        return tuple(line.cells for line in reading_of(text).lines)
    return ()


def _room_beside(values: Mapping[str, str]) -> int:
    words = {name: values.get(name, "")[:200].encode(errors="replace").decode() for name in _OTHER_WORDS}
    return min(_LONGEST_LIST, _ALL_WORDS - len(query_string(words)))


def _read_within(room: int, text: str) -> QuestionList:
    rows = (questions := read_questions(text)).rows
    fitting = next(
        count for count in range(len(rows), -1, -1) if len(str(QuestionList(rows[:count]))) <= room
    )
    if too_many := len(rows) - fitting:
        message = counted(
            "This is too long for a link. Take out %(count)s line at the end, or as much text elsewhere.",
            "This is too long for a link. Take out %(count)s lines at the end, or as much text elsewhere.",
            too_many,
        )
        raise refusal(message)
    return questions
