"""What stands round a teacher's rows: a title, a heading, and numbers or bullets."""

import re
from typing import NamedTuple

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.base.options import EXACT_ROWS
from mazegen.base.parsers import keyword
from mazegen.puzzles.questions.own.cells import MARKDOWN_RULE, Line, exact_lines, guessed_lines, split_lines

_LANGUAGES = """
    english french german spanish dutch turkish latin italian engels frans duits spaans nederlands englisch
    deutsch französisch spanisch latein inglés español francés alemán français ingilizce türkçe almanca
"""
_QUESTION = "question questions q vraag vragen frage fragen pregunta preguntas soru sorular"
_ANSWER = "answer answers a antwoord antwoorden antwort antworten respuesta respuestas cevap cevaplar yanit"
_ASKING = """
    term front word clue prompt event woord begrip wort begriff vorderseite palabra término kelime terim
    country land país ülke element elemento singular enkelvoud einzahl tekil infinitive infinitiv
"""
_ANSWERING = """
    definition back meaning translation correct right solution date year betekenis vertaling juist goed
    richtige richtig lösung bedeutung übersetzung rückseite definición significado traducción doğru anlam
    anlami tanim capital hoofdstad hauptstadt başkent symbol symbool símbolo plural meervoud mehrzahl çoğul
    synonym opposite antonym jaartal jahr datum año fecha yil tarih
"""
_HEADS_QUESTIONS = {*f"{_QUESTION} {_ASKING} {_LANGUAGES}".split()}
_HEADS_ANSWERS = {*f"{_ANSWER} {_ANSWERING} {_LANGUAGES}".split()}
_HEADS_NUMBERS = {"", "#", "no", "nr", "n", "number", "nummer", "número", "sira"}
_NUMBERING = re.compile(r"(?:(\d{1,2})[.)]|[-•·*\uf0b7]) (?=\S)")
_MOST_TITLE_LINES = 2


class Reading(NamedTuple):
    lines: list[Line]
    left_out: list[str]


def rows_in(text: str) -> Reading:
    typed = split_lines(text)
    if EXACT_ROWS in typed:
        return Reading(exact_lines("" if line == EXACT_ROWS else line for line in typed), [])
    lines = guessed_lines(typed)
    first = next((at for at, line in enumerate(lines[: _MOST_TITLE_LINES + 1]) if not _is_a_title(line)), 0)
    left_out, lines = lines[:first], lines[first:]
    if not lines:
        return Reading([], [])
    heading = [*map(_first_word, lines[0].cells)]
    if order := _named_columns(heading):
        rows = [Line(number, _in_order(cells, order)) for number, cells in lines[1:]]
        return Reading(_unnumbered(rows), [" | ".join(line.cells) for line in (*left_out, lines[0])])
    has_numbers = heading[0] in _HEADS_NUMBERS and _is_a_heading(heading[1:])
    has_heading = has_numbers or _is_a_heading(heading) or _heads_a_markdown_table(lines[0], typed)
    if has_heading:
        left_out.append(lines.pop(0))
    if has_numbers or (not _is_a_heading(heading) and _has_a_column_of_numbers(lines)):
        lines = [Line(number, cells[1:] or cells) for number, cells in lines]
    lines = _unnumbered(lines)
    return Reading(lines, [" | ".join(line.cells) for line in left_out])


def _named_columns(heading: list[str]) -> list[int]:
    """Where it says `Question` and `Answer`, give those columns first, and none for numbering."""
    named = [
        [at for at, word in enumerate(heading) if word in words.split()][:1] for words in (_QUESTION, _ANSWER)
    ]
    if not all(named):
        return []
    first = [at for (at,) in named]
    return first + [
        at for at, word in enumerate(heading) if at not in first and (at or word not in _HEADS_NUMBERS)
    ]


def _in_order(cells: tuple[str, ...], order: list[int]) -> tuple[str, ...]:
    """A line that was not split stays whole, and cells past the heading stay at the end."""
    if len(cells) == 1:
        return cells
    found = [*("".join(cells[at : at + 1]) for at in order), *cells[max(order) + 1 :]]
    return (*found[:2], *filter(None, found[2:]))


def _is_a_title(line: Line) -> bool:
    """A question that lacks its answer is none."""
    return len(line.cells) == 1 and not re.search("[?؟？]", line.cells[0])


def _first_word(cell: str) -> str:
    """A heading has two words at most, as `Correct answer` has. The A of `a dog` is none."""
    if not cell:
        return ""
    words = keyword(cell).rstrip(":.").split()
    return words[0] if len(words) == 1 or (len(words) == 2 and len(words[0]) > 1) else "?"


def _is_a_heading(words: list[str]) -> bool:
    pairs = (words[:2], words[1::-1]) if len(words) > 1 else ()
    return any(one in _HEADS_QUESTIONS and other in _HEADS_ANSWERS for one, other in pairs)


def _heads_a_markdown_table(line: Line, typed: list[str]) -> bool:
    below = "".join(typed[line.number : line.number + 1])
    return "|" in below and bool(MARKDOWN_RULE.fullmatch(below.strip()))


def _has_a_column_of_numbers(lines: list[Line]) -> bool:
    """In `1 | one | two` the number may be the question."""
    rows = [line.cells for line in lines]
    if not rows or any(len(row) < 3 or row[0].rstrip(".)") != str(at) for at, row in enumerate(rows, 1)):
        return False
    if 2 * sum(" " in row[1] or row[0][-1] in ".)" for row in rows) > len(rows):
        return True
    message = phrase(
        "The first column counts 1, 2, 3. Take it out, or, if these are the questions, "
        "put the line “Question | Answer” above them."
    )
    raise refusal(message)


def _unnumbered(lines: list[Line]) -> list[Line]:
    """Numbers are dropped only if they count up by one, and bullets only if every line has one."""
    marks = [found for line in lines if (found := _NUMBERING.match(line.cells[0]))]
    starts = {int(mark[1]) - at if mark[1] else None for at, mark in enumerate(marks)}
    if len(marks) < len(lines) or len(starts) > 1:
        return lines
    return [
        Line(number, (cells[0][mark.end() :], *cells[1:]))
        for (number, cells), mark in zip(lines, marks, strict=True)
    ]
