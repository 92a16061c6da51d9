"""From a teacher's text to her questions. Only a heading is left out; any other doubt is a refusal."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase, counted, phrase
from mazegen.base.parsers import keyword, line_of_text, require_at_most
from mazegen.puzzles.questions.own.cells import Line, lines_of
from mazegen.puzzles.questions.own.question_list import PACKED, QuestionList, Row, unpacked

FEWEST_ROWS, MOST_ROWS = 6, 40
LONGEST_QUESTION, LONGEST_ANSWER, MOST_WRONG_ANSWERS = 120, 40, 3
_LONGEST_TEXT = 50_000
_FAULTS_SAID = 3

_LANGUAGES = """
    english french german spanish dutch turkish latin italian engels frans duits spaans nederlands englisch
    deutsch französisch spanisch latein inglés español francés alemán français ingilizce türkçe almanca
"""
_ASKING = (
    "question questions q term front word clue prompt vraag vragen woord begrip frage fragen wort begriff"
)
_ASKING += " vorderseite pregunta preguntas palabra término soru sorular kelime terim event"
_ANSWERING = "answer answers a definition back meaning translation correct right solution antwoord antwoorden"
_ANSWERING += (
    " betekenis vertaling juist goed antwort antworten richtige richtig lösung bedeutung übersetzung"
)
_ANSWERING += " rückseite respuesta respuestas definición significado traducción cevap cevaplar doğru yanit"
_ANSWERING += " anlam anlami tanim date year"
_HEADS_QUESTIONS, _HEADS_ANSWERS = ({*(words + _LANGUAGES).split()} for words in (_ASKING, _ANSWERING))
_HEADS_NUMBERS = {"", "#", "no", "nr", "n", "number", "nummer", "número", "sira"}
_NUMBERING = re.compile(r"(?:(\d{1,2})[.)]|[-•*]) (?=\S)")


class Reading(NamedTuple):
    lines: list[Line]
    left_out: list[str]


def read_questions(text: str) -> QuestionList:
    lines = reading_of(text).lines
    if not FEWEST_ROWS <= len(lines) <= MOST_ROWS and all(len(line.cells) > 1 for line in lines):
        raise refusal(_wrong_count(len(lines)))
    faults = [
        phrase("Line %(line)s: %(problem)s", line=line.number, problem=fault)
        for line in lines
        if (fault := next(faults_of(line.cells), None))
    ]
    if faults:
        raise MazeError(*(problem for fault in faults[:_FAULTS_SAID] for problem in refusal(fault).problems))
    return QuestionList(tuple(tuple(filter(None, line.cells)) for line in lines))


@lru_cache(maxsize=8)
def reading_of(text: str) -> Reading:
    require_at_most(_LONGEST_TEXT, text)
    if packed := PACKED.fullmatch(text.strip()):
        return Reading([Line(*each) for each in enumerate(unpacked(packed[1]), 1)], [])
    lines = lines_of(text)
    first = next((at for at, line in enumerate(lines[:3]) if len(line.cells) > 1), 0)
    left_out, lines = lines[:first], lines[first:]
    heading = [_first_word(cell) for cell in lines[0].cells] if lines else []
    has_numbers = bool(heading) and heading[0] in _HEADS_NUMBERS and _is_a_heading(heading[1:])
    if has_numbers or _is_a_heading(heading):
        left_out.append(lines.pop(0))
    if has_numbers or _has_a_column_of_numbers(lines):
        lines = [Line(number, cells[1:] or cells) for number, cells in lines]
    return Reading(_unnumbered(lines), [" | ".join(line.cells) for line in left_out])


def faults_of(row: Row) -> Iterator[Phrase]:
    question, *answers = row
    if not answers:
        yield phrase("There is no answer. Put | or a tab between the question and its answer.")
    elif not (question and answers[0]):
        yield phrase("The question or its answer is empty.")
    if len([*filter(None, answers)]) > 1 + MOST_WRONG_ANSWERS:
        yield phrase("There are more than %(most)s wrong answers.", most=MOST_WRONG_ANSWERS)
    if len(question) > LONGEST_QUESTION:
        yield phrase(
            "A question may have %(most)s characters; this has %(length)s.",
            most=LONGEST_QUESTION,
            length=len(question),
        )
    if (longest := max(map(len, answers), default=0)) > LONGEST_ANSWER:
        yield phrase(
            "An answer may have %(most)s characters; this has %(length)s.",
            most=LONGEST_ANSWER,
            length=longest,
        )
    try:
        line_of_text(_LONGEST_TEXT)("".join(row))
    except MazeError as error:
        yield error.problems[0].message


def _wrong_count(count: int) -> Phrase:
    if count > MOST_ROWS:
        return counted(
            "Use at most %(most)s questions. Take out %(count)s line.",
            "Use at most %(most)s questions. Take out %(count)s lines.",
            count - MOST_ROWS,
            most=MOST_ROWS,
        )
    return phrase(
        "Enter at least %(least)s questions, one to a line; there are %(count)s.",
        least=FEWEST_ROWS,
        count=count,
    )


def _first_word(cell: str) -> str:
    """A heading has two words at most, as `Correct answer` has."""
    words = keyword(cell).rstrip(":.").split()
    return "" if not cell else words[0] if 0 < len(words) <= 2 else "?"


def _is_a_heading(words: list[str]) -> bool:
    return len(words) > 1 and words[0] in _HEADS_QUESTIONS and words[1] in _HEADS_ANSWERS


def _has_a_column_of_numbers(lines: list[Line]) -> bool:
    """In `1 | one | two` the number is the question, so what follows it must look like one."""
    counts = all(
        len(cells) > 2 and cells[0].rstrip(".)") == str(at) for at, (_, cells) in enumerate(lines, 1)
    )
    return counts and 2 * sum(" " in cells[1] or cells[0][-1] in ".)" for _, cells in lines) > len(lines)


def _unnumbered(lines: list[Line]) -> list[Line]:
    """Numbers are dropped only if they run 1, 2, 3, and bullets only if every line has one."""
    marks = [found for line in lines if (found := _NUMBERING.match(line.cells[0]))]
    if len(marks) < len(lines) or any(mark[1] not in (None, str(at)) for at, mark in enumerate(marks, 1)):
        return lines
    return [
        Line(number, (cells[0][mark.end() :], *cells[1:]))
        for (number, cells), mark in zip(lines, marks, strict=True)
    ]
