"""Solves a question maze from its JSON alone, with its own arithmetic, and checks what every sheet keeps to.

For a teacher's own questions, pass `is_right(question, answer)` and `value(answer)`.
"""

import ast
import operator
import re
from fractions import Fraction
from itertools import combinations, pairwise

_SIGNS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_AS_PYTHON = str.maketrans({"−": "-", "×": "*", "÷": "/", "%": "/100"})
RULES_OF_THUMB = {
    "smallest": lambda ordered: ordered[:1],
    "largest": lambda ordered: ordered[-1:],
    "middle": lambda ordered: [ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]],
}


def value_of(text):
    """The value of a question or an answer. A time counts minutes, and an equation gives its x."""
    assert re.fullmatch(r"[\d.+−×÷/()%x=:]+", text), f"{text!r} has a sign that the format lacks"
    if time := re.fullmatch(r"([1-9]|1[0-2]):([0-5]\d)", text):
        return 60 * int(time[1]) + int(time[2])
    if "=" not in text:
        return _worked_out(text)
    left, right = text.split("=")
    at_0, at_1 = (_worked_out(left, x) - _worked_out(right, x) for x in (0, 1))
    return at_0 / (at_0 - at_1)


def _worked_out(text, x=None):
    source = re.sub(r"(?<=\d)x", "*x", text.translate(_AS_PYTHON))

    def of(node):
        if isinstance(node, ast.BinOp):
            return _SIGNS[type(node.op)](of(node.left), of(node.right))
        if isinstance(node, ast.UnaryOp):
            return _SIGNS[ast.Sub if isinstance(node.op, ast.USub) else None](0, of(node.operand))
        return Fraction(x if isinstance(node, ast.Name) else source[node.col_offset : node.end_col_offset])

    return of(ast.parse(source, mode="eval").body)


def has_equal_value(question, answer):
    return value_of(question) == value_of(answer)


class Sheet:
    """A maze as `/maze.json` gives it. Only `assert_sound` reads its `solution`."""

    def __init__(self, record, is_right=has_equal_value, value=value_of):
        self.record, self.is_right, self.value = record, is_right, value
        self.questions, self.start, self.finish = record["labels"], record["entrance"], record["exit"]
        self.paths, self.mistakes = [{} for _ in record["cells"]], {}
        for (one, other), answer, mistake in zip(
            record["passages"], record["answers"], record["mistakes"], strict=True
        ):
            self.paths[one][other] = self.paths[other][one] = answer
            self.mistakes[one, other] = self.mistakes[other, one] = mistake
        self.route = self.walk(self.start)

    def right_ways(self, box):
        return [other for other, text in self.paths[box].items() if self.is_right(self.questions[box], text)]

    def walk(self, box):
        """The boxes of a pupil who answers rightly from `box` on, until Finish or until she is stuck."""
        boxes = [box]
        while boxes[-1] != self.finish and (ways := self.right_ways(boxes[-1])):
            assert len(ways) == 1, f"{self.questions[boxes[-1]]} has its answer on {len(ways)} paths"
            assert ways[0] not in boxes, f"The answer to {self.questions[boxes[-1]]} leads back"
            boxes += ways
        return boxes

    def wrong_ways(self, box):
        """At a box of the route. The path that she came by is none."""
        at = self.route.index(box)
        return [other for other in self.paths[box] if other not in self.route[max(at - 1, 0) : at + 2]]

    @property
    def letters(self):
        return "".join(self.record["letters"][box] for box in self.route)

    @property
    def route_questions(self):
        return [self.questions[box] for box in self.route[:-1]]

    @property
    def wrong_answers(self):
        """Each wrong path on the route as its question, its answer and the name of its mistake."""
        return [
            (self.questions[box], self.paths[box][other], self.mistakes[box, other])
            for box in self.route[:-1]
            for other in self.wrong_ways(box)
        ]

    def fewest_steps(self):
        reached, steps = {self.start}, 0
        while self.finish not in reached:
            reached, steps = reached | {other for box in reached for other in self.paths[box]}, steps + 1
        return steps

    def gain(self, rule):
        """The percentage points by which one of `RULES_OF_THUMB` is right more often than chance."""
        gains = []
        for box, onward in pairwise(self.route):
            values = [self.value(self.paths[box][other]) for other in (onward, *self.wrong_ways(box))]
            taken = RULES_OF_THUMB[rule](sorted(values))
            gains.append(Fraction(taken.count(values[0]), len(taken)) - Fraction(1, len(values)))
        return 100 * sum(gains) / len(gains)

    def crossings(self):
        cells = self.record["cells"]

        def parts(line, other):
            (ax, ay), (bx, by) = (cells[box] for box in line)
            first, second = (
                (bx - ax) * (cells[box][1] - ay) - (by - ay) * (cells[box][0] - ax) for box in other
            )
            return first * second < 0

        return [
            pair for pair in combinations(self.record["passages"], 2) if parts(*pair) and parts(*pair[::-1])
        ]

    def assert_sound(self):
        """All that holds whatever is asked. Repeats, guessing and mistakes' names depend on the questions."""
        url, asked = self.record["url"][:200], self.route[:-1]
        assert self.route[-1] == self.finish, f"Right answers end at {self.questions[self.route[-1]]}: {url}"
        assert self.route == self.record["solution"], url
        assert [box for box, text in enumerate(self.questions) if not text] == [self.finish], url
        for paths in self.paths:
            assert len(paths) >= 2, f"A box is a dead end at a glance: {url}"
            assert len({*map(self.value, paths.values())}) == len(paths), f"Equal values in {paths}: {url}"
        counts = [len(self.wrong_ways(box)) for box in asked]
        assert min(counts) >= 1, f"A box has no wrong path: {url}"
        assert 4 * sum(count >= 2 for count in counts) >= 3 * len(counts), f"Wrong paths {counts}: {url}"
        for astray in (self.walk(other) for box in asked for other in self.wrong_ways(box)):
            assert not {*astray} & {*self.route}, f"A wrong path rejoins the route by {astray}: {url}"
            assert len(astray) <= 2, f"A mistake shows only after {astray}: {url}"
        assert self.fewest_steps() < len(asked), f"The shortest way is the right one: {url}"
        assert not self.crossings(), url
