"""From typed text to the capitals of the alphabet."""

import re
import unicodedata

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.words.alphabet import ABOVE, BELOW, LETTERS

MOST_CHARACTERS = 30
_MOST_ACCENTS = 2
_WRITTEN_AS = str.maketrans(
    {"Ð": "Đ", "ẞ": "SS", "Ĳ": "IJ", "Ŀ": "L.", "·": ".", "Ǥ": "G"}
    | dict.fromkeys("’‘ʼʻ`´", "'")
    | dict.fromkeys("‐‑–—", "-")
    # These come along unseen when a name is pasted.
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\ufeff", "")
)
CHARACTERS = "".join([*LETTERS, *map(chr, _WRITTEN_AS)])
"""All that can be set, in capitals and without spaces and accents."""
_ONLY_TURKIC = frozenset("ıİğĞəƏ")


def capitals(text: str, lang: str, option: str) -> list[str]:
    """Each is a space, or a letter followed by its accents. Turkish keeps the dot on its i."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > MOST_CHARACTERS:
        raise refusal(
            phrase(
                "Use at most %(most)s characters; this has %(length)s.",
                most=MOST_CHARACTERS,
                length=len(text),
            ),
            option,
        )
    if lang == "tr" or not _ONLY_TURKIC.isdisjoint(text):
        text = text.replace("i", "İ")
    plain = unicodedata.normalize("NFD", text.translate(_WRITTEN_AS).upper().translate(_WRITTEN_AS))
    found: list[str] = re.findall(".[\u0300-\u036f]*", " ".join(plain.split()))
    if lacking := next((each for each in found if not _is_known(each)), None):
        message = phrase(
            "There is no block letter for “%(letter)s”. Use Latin letters, digits, spaces and - ' . !",
            letter=_shown(lacking),
        )
        raise refusal(message, option)
    if not any(each[0].isalnum() or each == "!" for each in found):
        raise refusal(phrase("Type at least one letter or digit."), option)
    return found


def _is_known(capital: str) -> bool:
    letter, accents = capital[0], capital[1:]
    if not accents:
        return letter == " " or letter in LETTERS
    takes_accents = letter in LETTERS and letter.isalpha() and len(accents) <= _MOST_ACCENTS
    return takes_accents and all(accent in ABOVE or accent in BELOW for accent in accents)


def _shown(capital: str) -> str:
    return unicodedata.normalize("NFC", capital) if capital.isprintable() else f"U+{ord(capital[0]):04X}"
