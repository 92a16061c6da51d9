"""A question maze's options, out of those of the whole maze."""

from typing import Any, NamedTuple

from mazegen.base.options import values_of
from mazegen.base.parsers import numbers_in
from mazegen.model.spec import Spec
from mazegen.puzzles.questions.own.question_list import QuestionList


class Choices(NamedTuple):
    topic: str
    tables: list[int]
    own: QuestionList | None
    secret: str


def choices_of(spec: Spec) -> Choices:
    values: dict[str, Any] = values_of(spec)
    return Choices(values["topic"], numbers_in(values["tables"]), values["questions"], values["secret"])
