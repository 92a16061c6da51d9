"""The word that the route spells."""

import unicodedata

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.base.parsers import line_of_text

FEWEST_LETTERS, MOST_LETTERS = 2, 18

_read_line = line_of_text(40)


def read_secret(text: str) -> str:
    secret = unicodedata.normalize("NFC", _read_line(" ".join(text.split())))
    if not FEWEST_LETTERS <= (count := len(secret_letters(secret))) <= MOST_LETTERS:
        message = phrase(
            "Use %(least)s to %(most)s letters; this has %(count)s.",
            least=FEWEST_LETTERS,
            most=MOST_LETTERS,
            count=count,
        )
        raise refusal(message)
    return secret


def signs_of(secret: str) -> list[str]:
    """Split it into letters with their accents, spaces and punctuation."""
    signs: list[str] = []
    for character in secret:
        if signs and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            signs[-1] += character
        else:
            signs.append(character)
    return signs


def is_letter(sign: str) -> bool:
    """Digits and emoji count too."""
    return unicodedata.category(sign[0]) == "So" or sign[0].isalnum()


def secret_letters(secret: str) -> list[str]:
    """They are capitals, where a letter has one of its own."""
    letters = filter(is_letter, signs_of(secret))
    return [each.upper() if len(each.upper()) == len(each) else each for each in letters]
