"""A question for each box, and an answer for each path. A path is read from both of its ends."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from mazegen.base.rng import Rng
from mazegen.puzzles.questions.making.guessing import even_ranks
from mazegen.puzzles.questions.making.paths import Paths
from mazegen.puzzles.questions.question import Answer, Question

_QUESTIONS_COMPARED = 6
# One in so many paths between wrong boxes carries the answer of one of them.
_LEADS_ON = 3


class Filling(NamedTuple):
    paths: Paths
    asked: dict[int, Question]
    answers: list[dict[int, Answer]]
    """For each box, by the box at the path's other end."""

    def choices(self) -> list[list[Answer]]:
        """List the answers on offer at each box of the route, the right one first."""
        return [
            [self.answers[box][other] for other in (onward, *self.paths.wrong_ways(box))]
            for box, onward in pairwise(self.paths.route)
        ]


def fill(paths: Paths, questions: Sequence[Question], keeps_mistakes: bool, rng: Rng) -> Filling | None:
    """Make one try. With `keeps_mistakes`, no filler takes a mistake's place to even out the sizes."""
    filler = _Filler(paths, questions, keeps_mistakes, rng)
    is_filled = filler.fill_the_route() and filler.ask_off_the_route() and filler.fill_the_other_paths()
    return Filling(paths, filler.asked, filler.answers) if is_filled else None


class _Filler:
    def __init__(self, paths: Paths, questions: Sequence[Question], keeps_mistakes: bool, rng: Rng) -> None:
        self._paths, self._questions, self._rng = paths, questions, rng
        self._filler_cost, self._wrong_side_cost = (3, 2) if keeps_mistakes else (2, 5)
        self._uses = Counter[str]()
        self.asked: dict[int, Question] = {}
        self.answers: list[dict[int, Answer]] = [{} for _ in paths.joined]

    def fill_the_route(self) -> bool:
        steps = [*pairwise(self._paths.route)]
        ranks = even_ranks([1 + len(self._paths.wrong_ways(box)) for box, _ in steps], self._rng)
        for (box, onward), rank in zip(steps, ranks, strict=True):
            fewest = min(self._uses[each.text] for each in self._questions)
            fresh = [each for each in self._questions if self._uses[each.text] == fewest]
            offers = []
            for question in self._rng.shuffled(fresh):
                if self._may_ask(question, box) and (offer := self._offer(question, box, rank)):
                    offers.append((*offer, question))
                    if not offer[0] or len(offers) == _QUESTIONS_COMPARED:
                        break
            if not offers:
                return False
            _, wrong, question = min(offers, key=lambda each: each[0])
            self._ask(question, box)
            for other, answer in {onward: question.answer, **wrong}.items():
                self._write(answer, box, other)
        return True

    def ask_off_the_route(self) -> bool:
        """A box gets a question whose answer is near those on its paths, but on none of them."""
        values = sorted(each.answer.value for each in self._questions)
        places = {each.text: bisect_left(values, each.answer.value) for each in self._questions}
        for box in range(len(self.answers)):
            if box in self._paths.route:
                continue
            beside = [self.asked[other].text for other in self._paths.joined[box] if other in self.asked]
            around = [bisect_left(values, each.value) for each in self.answers[box].values()]
            costs = [
                (text in beside, self._uses[text], min((abs(place - each) for each in around), default=0))
                for text, place in places.items()
            ]
            ranked = (self._questions[at] for at in sorted(range(len(costs)), key=costs.__getitem__))
            if not (question := next((each for each in ranked if self._may_ask(each, box)), None)):
                return False
            self._ask(question, box)
        return True

    def fill_the_other_paths(self) -> bool:
        """A wrong box may lead on to another, but that one leads nowhere."""
        leading, led_to = set[int](), set[int]()
        for box in self._rng.shuffled(each for each in self.asked if each not in self._paths.route):
            question = self.asked[box]
            for other in [each for each in self._paths.joined[box] if each not in self.answers[box]]:
                may_lead = other in self.asked and box not in led_to and leading.isdisjoint((box, other))
                if may_lead and not self._rng.below(_LEADS_ON) and self._may_write(question.answer, other):
                    leading.add(box)
                    led_to.add(other)
                    self._write(question.answer, box, other)
                    continue
                wrong = (*self._mistakes(question), *question.fillers)
                fitting = (
                    each for each in wrong if self._may_write(each, box) and self._may_write(each, other)
                )
                if not (answer := next(fitting, None)):
                    return False
                self._write(answer._replace(mistake=""), box, other)
        return True

    def _offer(self, question: Question, box: int, rank: int) -> tuple[int, dict[int, Answer]] | None:
        """Give wrong answers, `rank` of them smaller than the right one, and how far they fall short."""
        ways, right = self._rng.shuffled(self._paths.wrong_ways(box)), question.answer.value
        stock = [(0, each) for each in self._mistakes(question)]
        stock += [(self._filler_cost, each) for each in question.fillers]
        # 7×8 after 8×7 is hardly another question.
        cost = int(any(each.answer.value == right for each in self.asked.values()))
        wrong, taken = dict[int, Answer](), self._values_at(box)
        for place, other in enumerate(ways):
            barred = taken + self._values_at(other)
            fitting = [
                (price + self._wrong_side_cost * ((each.value < right) != (place < rank)), each)
                for price, each in stock
                if each.value not in barred
            ]
            if not fitting:
                return None
            price, wrong[other] = min(fitting, key=lambda each: each[0])
            cost += price
            taken.append(wrong[other].value)
        return cost, wrong

    def _mistakes(self, question: Question) -> list[Answer]:
        """The most typical are listed first, and tend to stay in front."""
        places = [at + self._rng.below(4) for at in range(len(question.mistakes))]
        return [question.mistakes[at] for at in sorted(range(len(places)), key=places.__getitem__)]

    def _values_at(self, box: int) -> list[Any]:
        return [each.value for each in self.answers[box].values()]

    def _may_ask(self, question: Question, box: int) -> bool:
        return not any(map(question.is_right, self.answers[box].values()))

    def _may_write(self, answer: Answer, box: int) -> bool:
        is_right = box in self.asked and self.asked[box].is_right(answer)
        return not is_right and answer.value not in self._values_at(box)

    def _ask(self, question: Question, box: int) -> None:
        self.asked[box] = question
        self._uses[question.text] += 1

    def _write(self, answer: Answer, one: int, other: int) -> None:
        self.answers[one][other] = self.answers[other][one] = answer
