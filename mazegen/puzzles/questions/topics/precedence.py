"""The order of operations. A mistake is what the same sum gives by a wrong rule."""

import re
from collections.abc import Iterator, Mapping

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.topics import mistakes
from mazegen.puzzles.questions.topics.numbers import between, divided, question

WIDEST = "(88+8)×8−88÷8", "888"
# `s` is a small number and `L` a large one. In a division, the left one is a multiple of the right one.
_PATTERNS = (
    ("s+s×s", "s+s×s", "s×s+s", "s×s−s"),
    ("L−s×s", "L+s×s", "s+s÷s", "L−s÷s", "L−s+s"),
    ("s×(s+s)", "(L−s)×s", "L−(s+s)", "s+s×s−s", "s×s+s×s", "L−s×s+s"),
    ("s+s×(s+s)", "L−s×(s−s)", "(s+s)×s−s", "L−s÷s×s", "s×(L−s×s)", "L+s÷s−s"),
    ("(L−s)×s+s÷s", "s×(s+s)−s×s", "L−(s+s×s)+s", "s+(L−s×s)×s", "(s+s)×(s−s)+s"),
)
_RIGHT = {"+": 1, "−": 1, "×": 2, "÷": 2}
_LARGEST = 200


def numbers(level: int, rng: Rng) -> tuple[str] | None:
    def small() -> int:
        return between(rng, 2, 9 if level else 6)

    def filled(found: re.Match[str]) -> str:
        if found[0] == "s÷s":
            return f"{(divisor := small()) * small()}÷{divisor}"
        return str(small() if found[0] == "s" else between(rng, 11, 40))

    text = re.sub("s÷s|[sL]", filled, rng.pick(_PATTERNS[level]))
    return (text,) if 1 < (_value(text, _RIGHT) or 0) <= _LARGEST else None


def ask(text: str) -> Question:
    return question(text, _value(text, _RIGHT) or 0, _mistakes(text))


def _mistakes(text: str) -> Iterator[tuple[int | None, Phrase]]:
    bare = re.sub("[()]", "", text)
    yield _value(bare, _RIGHT), phrase("ignored the brackets")
    yield _value(text, dict.fromkeys(_RIGHT, 1)), mistakes.LEFT_TO_RIGHT
    yield _value(text, _RIGHT | {"+": 3, "−": 3}), phrase("added or subtracted first")
    yield _value(text, {"−": 1, "+": 2, "÷": 3, "×": 3}), phrase("added before subtracting")
    yield _value(text, _RIGHT | {"×": 3}), phrase("multiplied before dividing")
    yield _value(text.replace("×", "+", 1), _RIGHT), phrase("took × for +")
    yield _value(text.replace("+", "×", 1), _RIGHT), phrase("took + for ×")
    yield _value(text.replace("−", "+", 1), _RIGHT), mistakes.ADDED
    first_step = re.search(r"\(.*?\)", text) or re.search(r"\d+[×÷]\d+", text) or re.match(r"\d+.\d+", text)
    yield _value(first_step[0], _RIGHT) if first_step else None, phrase("stopped after the first step")


def _value(text: str, ranks: Mapping[str, int]) -> int | None:
    """Signs of a higher rank go first. Give None if a step is negative or leaves a remainder."""
    while inner := re.search(r"\(([^()]*)\)", text):
        if (value := _value(inner[1], ranks)) is None:
            return None
        text = f"{text[: inner.start()]}{value}{text[inner.end() :]}"
    values, signs = [*map(int, re.findall(r"\d+", text))], re.findall(r"\D", text)
    while signs:
        at = signs.index(max(signs, key=ranks.__getitem__))
        a, b = values[at : at + 2]
        result = {"+": a + b, "−": a - b, "×": a * b, "÷": divided(a, b)}[signs.pop(at)]
        if result is None or result < 0:
            return None
        values[at : at + 2] = [result]
    return values[0]
