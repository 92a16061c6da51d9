"""When two of a teacher's answers say the same, and when they might."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

_NUMBER = re.compile(r"([-+]?) ?(?:(?:(\d+) )?(\d+)/(0*[1-9]\d*)|(\d*[.,]?\d+))( ?%)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3})+")
_ALTERNATIVES = re.compile(r"[,;/] ?| or ")
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "⁄": "/", "’": "'", "ı": "i", "İ": "i"})


class Meaning(NamedTuple):
    value: tuple[object, ...]
    """Numbers go by their size and come first. Texts go by their length, as a guessing child sees them."""
    readings: frozenset[object]
    words: frozenset[str]

    @property
    def is_number(self) -> bool:
        return not self.value[0]

    def may_equal(self, other: "Meaning") -> bool:
        """`the dog` may be `dog`, `5 cm` may be `5`, `sofa, couch` `couch`, and `1,000` 1 or 1000."""
        is_part = self.words and other.words and (self.words <= other.words or other.words <= self.words)
        return bool(is_part) or not self.readings.isdisjoint(other.readings)


def meaning_of(text: str) -> Meaning:
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text.replace("İ", "i"))
    # Not NFKC throughout, which would make 2³ into 23.
    plain = re.sub("[¼-¾⅐-⅞！-～]", lambda found: unicodedata.normalize("NFKC", found[0]), spaced)
    plain = plain.translate(_SPELLINGS).lower().rstrip(".") or plain
    numbers = [Fraction(re.sub(r"\D", "", plain))] if _GROUPED.fullmatch(plain) else []
    if found := _NUMBER.fullmatch(plain):
        sign, whole, top, bottom, decimal, percent = found.groups()
        number = (
            int(whole or 0) + Fraction(int(top), int(bottom)) if top else Fraction(decimal.replace(",", "."))
        )
        numbers.append(number * (-1 if sign == "-" else 1) / (100 if percent else 1))
    if numbers:
        return Meaning((0, numbers[0]), frozenset(numbers), frozenset([plain]))
    key = plain.replace(" ", "")
    # In `20/07/1969` and `5 km/h` the marks part no alternatives.
    alternatives = [] if re.search(r"\d", plain) else _ALTERNATIVES.split(plain)
    readings = {key, *(each.replace(" ", "") for each in alternatives)}
    return Meaning(
        (1, len(key), key), frozenset(readings - {""}), frozenset(re.findall(r"[^\s,;()]+", plain))
    )
