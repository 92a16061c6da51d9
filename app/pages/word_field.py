"""What the script of a word field must know of the alphabet."""

from mazegen.words import word_values
from mazegen.words.spelling import CHARACTERS, MOST_CHARACTERS

_EXAMPLE = "ABC"

WORD_FIELD = {
    "characters": CHARACTERS,
    "most": MOST_CHARACTERS,
    "example": _EXAMPLE,
    "example_values": {"mask": word_values(_EXAMPLE), "reveal": word_values(_EXAMPLE, hidden=True)},
}
