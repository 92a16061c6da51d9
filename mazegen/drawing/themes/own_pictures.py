"""Reading `pictures`: two emoji of the teacher's own choice."""

import re

from mazegen.base import parsers
from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.drawing.lettering import clusters
from mazegen.drawing.themes.emoji import has_emoji

FIRST_PAIR = "🐧", "🏰"
_BETWEEN = re.compile(r"[\s,;]+")
_LONGEST = 60


def pictures_in(text: str) -> list[str]:
    return [each for part in _BETWEEN.split(text) for each in clusters(part)]


def read_pair(text: str) -> str:
    """Give the two with nothing between them, as a link holds them."""
    pair = pictures_in(parsers.line_of_text(_LONGEST)(re.sub(r"\s", " ", text)))
    is_writing = any(each.isascii() or each.isalpha() for each in pair)
    if len(pair) != 2 or is_writing or pictures_in("".join(pair)) != pair:
        message = phrase(
            "Type two emoji, one for the start and one for the goal, such as %(example)s.",
            example="".join(FIRST_PAIR),
        )
        raise refusal(message)
    for each in pair:
        if not has_emoji(each):
            codes = " ".join(map(parsers.code_point, each))
            message = phrase(
                "There is no drawing of “%(emoji)s” (%(code)s). Choose another emoji.", emoji=each, code=codes
            )
            raise refusal(message)
    return "".join(pair)
