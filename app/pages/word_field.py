"""What the script of a word field must know of the alphabet."""

from functools import cache

from mazegen.words import word_values
from mazegen.words.spelling import CHARACTERS, MOST_CHARACTERS

_EXAMPLE = "ABC"


@cache
def example_values(field: str) -> dict[str, str]:
    return word_values(_EXAMPLE, hidden=field == "reveal")


WORD_FIELD = {
    "characters": CHARACTERS,
    "most": MOST_CHARACTERS,
    "example": _EXAMPLE,
    "example_values": example_values,
}
