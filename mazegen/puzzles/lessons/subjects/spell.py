"""Words, letter by letter."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from mazegen.base.errors import Problem
from mazegen.base.i18n import phrase
from mazegen.base.rng import Rng
from mazegen.puzzles.lessons.lists import letters_of, without_case
from mazegen.puzzles.rude_words import plain

# Letters that children mix up, by their sound or their shape.
_ALIKE = ("aeiouyıĳ", "bdpq", "ckqg", "csz", "dt", "fvw", "gj", "mn", "nu", "lr", "sß")
# Consonants that all our languages have, and that spell next to nothing.
_SPARE_LETTERS = "bdfhmnrvz"
_ALIKE_FROM, _DOUBLED_FROM = 2, 3


@dataclass(frozen=True)
class Spell:
    is_ordered: ClassVar[bool] = True
    words: str

    def problems(self) -> Iterator[Problem]:
        if len({*map(_as_heard, letters_of(self.words))}) < 2:
            message = phrase("Type the words to spell: at least two different letters.")
            yield Problem(("words",), message)

    def length(self) -> int:
        return len(letters_of(self.words))

    def most_answers(self, room: int) -> int:
        return self.length()

    def widest(self) -> Sequence[str]:
        return letters_of(self.words)

    def answers(self, count: int, rng: Rng) -> list[str]:
        return letters_of(self.words)

    def near_misses(self, answers: Sequence[str], turn: int, closeness: int, rng: Rng) -> list[str]:
        """Other letters of the words, but never the right one in the other case.

        The easier levels avoid the likely slips and the harder ones seek them: a letter that sounds or
        looks alike, and then also one doubled or left out.
        """
        right, beside = answers[turn], answers[max(turn - 1, 0) : turn + 2]

        def rank(letter: str) -> tuple[bool, bool]:
            is_a_slip = _are_alike(letter, right) or (closeness >= _DOUBLED_FROM and letter in beside)
            return is_a_slip != (closeness >= _ALIKE_FROM), letter.isupper() != right.isupper()

        others = (each for each in dict.fromkeys(answers) if _as_heard(each) != _as_heard(right))
        return sorted(rng.shuffled(others), key=rank)


class SpellWithSpareLetters(Spell):
    """Words whose own letters are too few for the wrong ways, or keep forming a rude word, borrow others."""

    def near_misses(self, answers: Sequence[str], turn: int, closeness: int, rng: Rng) -> list[str]:
        return super().near_misses(answers, turn, closeness, rng) + rng.shuffled(self.spare_letters())

    def spare_letters(self) -> list[str]:
        """Words in another alphabet get none, since they would stand out."""
        letters = "".join(letters_of(self.words))
        if not any(plain(each).isascii() for each in letters if each.isalpha()):
            return []
        spare = [each for each in _SPARE_LETTERS if each not in plain(letters)]
        return [each.upper() for each in spare] if letters.isupper() else spare


def _as_heard(letter: str) -> str:
    """The capital I is the small i in one language, and the small ı in another."""
    return without_case(letter).replace("ı", "i")


def _are_alike(one: str, other: str) -> bool:
    one, other = (unicodedata.normalize("NFD", without_case(each))[0] for each in (one, other))
    return one == other or any(one in group and other in group for group in _ALIKE)
