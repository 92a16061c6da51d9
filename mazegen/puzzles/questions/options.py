"""A question maze's own options. Every command reads this file, so it imports no topic."""

from typing import TYPE_CHECKING

from mazegen.base import parsers
from mazegen.base.i18n import phrase
from mazegen.base.options import Option

if TYPE_CHECKING:
    from mazegen.model.spec import Spec

LESSONS = {"questions": phrase("question maze")}
TOPICS = {
    "add": phrase("addition"),
    "subtract": phrase("subtraction"),
    "multiply": phrase("multiplication"),
    "divide": phrase("division"),
    "integers": phrase("negative numbers"),
    "fractions": phrase("fractions"),
    "decimals": phrase("decimals"),
    "percent": phrase("percentages"),
    "precedence": phrase("order of operations"),
    "equations": phrase("equations"),
    "clock": phrase("telling the time"),
}
USUAL_TOPIC = "multiply"
TOPICS_WITH_TABLES = ("multiply", "divide")
LARGEST_TABLE = 20


def is_asked_for(spec: "Spec") -> bool:
    return spec.lesson in LESSONS


def _read_questions(text: str) -> object:
    from mazegen.puzzles.questions.own.reader import read_questions

    return read_questions(text)


def _left_out(text: str) -> list[str]:
    from mazegen.puzzles.questions.own.reader import reading_of

    return reading_of(text).left_out


def _read_secret(text: str) -> str:
    from mazegen.puzzles.questions.secret import read_secret

    return read_secret(text)


_OURS = "lesson", "questions"

OPTIONS = (
    Option(
        "topic",
        USUAL_TOPIC,
        parsers.choice(TOPICS),
        "For questions: what is asked.",
        _OURS,
        phrase("Topic"),
        choices=TOPICS,
    ),
    Option(
        "tables",
        "",
        parsers.numbers(1, LARGEST_TABLE),
        "For multiply and divide: 7, or 6,7,8, or 2-5; else by level.",
        _OURS,
        phrase("Times tables"),
        is_list=True,
    ),
    Option(
        "questions",
        None,
        _read_questions,
        "Your own, in place of a topic: lines of question | answer | wrong answers.",
        _OURS,
        phrase("Your questions"),
        is_list=True,
        is_free_text=True,
        has_rows=True,
        unpacked=lambda questions: str(questions.text),
        left_out=_left_out,
    ),
    Option(
        "secret",
        "",
        _read_secret,
        "For questions: a word that the route's boxes spell.",
        _OURS,
        phrase("Secret word"),
        is_free_text=True,
    ),
)
