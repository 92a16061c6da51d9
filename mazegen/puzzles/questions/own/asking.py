"""A teacher's rows as questions. Other rows' answers fill in for wrong ones, unless they may be right too."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from mazegen.base.rng import Rng
from mazegen.puzzles.questions.own.meaning import Meaning, meaning_of
from mazegen.puzzles.questions.own.question_list import QuestionList, Row
from mazegen.puzzles.questions.question import Answer, Question

# For each level, the part of the other answers that is preferred: in percent, from the most alike.
_PREFERRED = ((50, 100), (25, 100), (0, 100), (0, 50), (0, 25))
_FEWEST_PREFERRED = 3


def own_questions(own: QuestionList, level: int, rng: Rng) -> list[Question]:
    questions = []
    for question, alike in _questions(own):
        first, last = (alike * percent // 100 for percent in _PREFERRED[level])
        last = min(max(last, first + _FEWEST_PREFERRED), alike)
        fillers = question.fillers
        preferred = rng.shuffled(fillers[first:last])
        questions.append(question._replace(fillers=(*preferred, *fillers[:first][::-1], *fillers[last:])))
    return questions


def unused_wrong_answers(own: QuestionList) -> list[set[str]]:
    """Give for each row those of her wrong answers that are right too."""
    asked = {question.text.lower(): question for question, _ in _questions(own)}
    return [
        {text for text in wrong if meaning_of(text).value in asked[question.lower()].also_right}
        for question, _, *wrong in own.rows
    ]


@lru_cache(maxsize=8)
def _questions(own: QuestionList) -> list[tuple[Question, int]]:
    """Give each with the count of its fillers that are of its answer's kind. Those come first."""
    meanings = {text: meaning_of(text) for row in own.rows for text in row[1:]}
    by_question: dict[str, list[Row]] = defaultdict(list)
    for row in own.rows:
        by_question[row[0].lower()].append(row)

    def answers(texts: list[str]) -> dict[Any, Answer]:
        found: dict[Any, Answer] = {}
        for text in texts:
            found.setdefault(meanings[text].value, Answer(meanings[text].value, text))
        return found

    stock, questions = answers([row[1] for row in own.rows]), []
    for rows in by_question.values():
        right, meaning = answers([row[1] for row in rows]), meanings[rows[0][1]]
        hers = answers([text for row in rows for text in row[2:] if meanings[text].value not in right])
        also_right = {
            each.value
            for each in meanings.values()
            if each.value not in hers and any(each.may_equal(meanings[row[1]]) for row in rows)
        }
        others = [each for value, each in stock.items() if value not in also_right and value not in hers]
        others.sort(key=lambda each: _unlikeness(meaning, meanings[each.text]))
        alike = sum(meanings[each.text].is_number == meaning.is_number for each in others)
        answer = right[meaning.value]
        questions.append(
            (Question(rows[0][0], answer, (*hers.values(),), (*others,), frozenset(also_right)), alike)
        )
    return questions


def _unlikeness(one: Meaning, other: Meaning) -> tuple[bool, Fraction | int]:
    first, second = one.value[-1], other.value[-1]
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return False, abs(first - second)
    pairs, other_pairs = ({*pairwise(f" {each} ")} for each in (first, second))
    return one.is_number != other.is_number, 100 * len(pairs ^ other_pairs) // len(pairs | other_pairs)
