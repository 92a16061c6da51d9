"""From a teacher's text to her questions. Only a heading is left out; any other doubt is a refusal."""

from collections.abc import Iterator
from functools import lru_cache

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase, counted, phrase
from mazegen.base.parsers import line_of_text, require_at_most
from mazegen.puzzles.questions.own.cells import exact_lines, split_lines
from mazegen.puzzles.questions.own.headings import Reading, rows_in
from mazegen.puzzles.questions.own.meaning import meaning_of
from mazegen.puzzles.questions.own.question_list import PACKED, QuestionList, Row, unpacked

FEWEST_ROWS, MOST_ROWS = 6, 40
LONGEST_QUESTION, LONGEST_ANSWER, MOST_WRONG_ANSWERS = 120, 40, 3
# As many paths meet at a box, and no two of them may say the same.
FEWEST_ANSWERS = 5
_LONGEST_TEXT = 50_000
_FAULTS_SAID = 3


def read_questions(text: str) -> QuestionList:
    lines = reading_of(text).lines
    if not FEWEST_ROWS <= len(lines) <= MOST_ROWS and all(len(line.cells) > 1 for line in lines):
        raise refusal(_wrong_count(len(lines)))
    faults = [
        phrase("Line %(line)s: %(problem)s", line=line.number, problem=fault)
        for line in lines
        if (fault := next(faults_of(line.cells), None))
    ]
    if len(faults) > 1 and not any(any(faults_of((*cells[1::-1], *cells[2:]))) for _, cells in lines):
        message = phrase(
            "The answers are longer than %(most)s characters, and the questions are not. "
            "Swap questions and answers.",
            most=LONGEST_ANSWER,
        )
        raise refusal(message)
    if (more := len(faults) - _FAULTS_SAID) > 0:
        faults[_FAULTS_SAID:] = [
            counted("%(count)s more line has a mistake.", "%(count)s more lines have a mistake.", more)
        ]
    if faults:
        raise MazeError(*(problem for fault in faults for problem in refusal(fault).problems))
    rows = tuple(tuple(filter(None, line.cells)) for line in lines)
    if (count := len({meaning_of(cell).value for row in rows for cell in row[1:]})) < FEWEST_ANSWERS:
        message = phrase(
            "The paths at a box must all differ, so a list needs %(least)s different answers; this has "
            "%(count)s. Write whole answers, not just “true” and “false”.",
            least=FEWEST_ANSWERS,
            count=count,
        )
        raise refusal(message)
    return QuestionList(rows)


@lru_cache(maxsize=8)
def reading_of(text: str) -> Reading:
    require_at_most(_LONGEST_TEXT, text)
    if packed := PACKED.fullmatch(text.strip()):
        return Reading(exact_lines(split_lines(unpacked(packed[1]))), [])
    return rows_in(text)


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
        "Enter at least %(least)s questions, one to a line; this list has %(count)s.",
        least=FEWEST_ROWS,
        count=count,
    )
