"""Ordering a line's characters by Unicode's bidirectional algorithm."""

import re
import unicodedata

_RIGHT_TO_LEFT_CLASSES = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_WORD_CLASSES = frozenset({"R", "AL", "NSM", "BN", "WS"})
# A tag is a number in brackets, spelt in control characters, which the algorithm ignores.
_OPEN, _CLOSE = "\x02", "\x03"
_HIDDEN_DIGITS = str.maketrans("0123456789", "".join(map(chr, range(0x10, 0x1A))))
_TAG = re.compile("[\x02\x03][\x10-\x19]+[\x02\x03]")


def is_right_to_left(text: str) -> bool:
    """A line runs the way of its first letter."""
    if not _has_right_to_left(text):
        return False
    from bidi import get_base_level

    return bool(get_base_level(text))


def with_its_direction(text: str) -> str:
    """The line for a program that starts every line from the left. Plain words need no help there."""
    if not is_right_to_left(text) or _WORD_CLASSES.issuperset(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{RIGHT-TO-LEFT EMBEDDING}{text}\N{POP DIRECTIONAL FORMATTING}"


def visual_order(text: str) -> list[tuple[int, bool]]:
    """List the characters' indices from left to right, each with whether it runs right to left.

    python-bidi returns only the reordered text, so each character is followed by a tag with its index. The
    tag moves with its character (UAX #9, section 5.2), and comes back reversed if that runs right to left.
    """
    if not _has_right_to_left(text):
        return [(index, False) for index in range(len(text))]
    from bidi import get_display

    tags = [f"{_OPEN}{index}{_CLOSE}".translate(_HIDDEN_DIGITS) for index in range(len(text))]
    meanings = {tag[::way]: (index, way < 0) for index, tag in enumerate(tags) for way in (1, -1)}
    tagged = "".join(letter.strip(_OPEN + _CLOSE) + tag for letter, tag in zip(text, tags, strict=True))
    # Without a neutral sign after it, the last tag would count as trailing space and stay behind.
    return [meanings[tag] for tag in _TAG.findall(get_display(tagged + "!"))]


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and not _RIGHT_TO_LEFT_CLASSES.isdisjoint(map(unicodedata.bidirectional, text))
