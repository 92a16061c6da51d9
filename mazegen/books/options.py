"""The options of a book. Only `seed`, `count`, `levels` and `mix` decide its mazes."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mazegen.base import parsers
from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.base.options import declared, option
from mazegen.base.seeds import read_seed
from mazegen.drawing.look import Look
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.spec import LEVELS

FEWEST_MAZES, MOST_MAZES = 4, 200

_AS_IN_A_LOOK: dict[str, Callable[[str], Any]] = {each.name: each.read for each in declared(Look)}
_TO = re.compile(r"\s*(?:[-–—]|\.\.+|\bto\b)\s*")
_APART = re.compile(r"(?:[\s,;+/&]|\band\b)+")


def read_levels(text: str) -> str:
    """Names, ranges such as `easy-hard`, or `all`. They come back easiest first."""
    plain = _TO.sub("-", parsers.keyword(text))
    parts = [f"{LEVELS[0]}-{LEVELS[-1]}"] if plain == "all" else filter(None, _APART.split(plain))
    ranges = [part.split("-") for part in parts]
    if not ranges:
        raise refusal(phrase("Choose at least one level."))
    if not all(name in LEVELS for names in ranges for name in names):
        raise refusal(phrase("Choose one or more of: %(choices)s.", choices=", ".join(LEVELS)))
    ends = [sorted(map(LEVELS.index, names)) for names in ranges]
    return ",".join(
        level for rank, level in enumerate(LEVELS) if any(each[0] <= rank <= each[-1] for each in ends)
    )


@dataclass(frozen=True)
class BookOptions:
    title: str = option("", _AS_IN_A_LOOK["title"], "On the title page.")
    author: str = option("", parsers.line_of_text(80), "Under the title.")
    seed: str = option("", read_seed, "Any text; the same seed gives the same book.")
    count: int = option(40, parsers.whole(FEWEST_MAZES, MOST_MAZES), "How many mazes, from 4 to 200.")
    levels: str = option("easy,medium,hard", read_levels, f"A chapter for each, of: {', '.join(LEVELS)}.")
    mix: bool = option(True, parsers.switch, "Vary shapes and tilings.")
    binding: str = option(
        "spine", parsers.choice(CHOICE_NAMES["binding"]), "A paperback, a folded booklet, or loose pages."
    )
    keys: bool = option(True, parsers.switch, "Solutions at the back.")
    caption: bool = option(True, parsers.switch, "Print Mazegen's name and the seed under the contents.")
    paper: str = option("a4", _AS_IN_A_LOOK["paper"], "The paper; folded, a page is half of it.")
    theme: str = option("none", _AS_IN_A_LOOK["theme"], "Pictures at the start and the goal.")
    pictures: str = option(
        "", _AS_IN_A_LOOK["pictures"], "Two emoji, in place of a theme's pictures.", is_list=True
    )
    ink: str = option("black", _AS_IN_A_LOOK["ink"], "Black leaves only black and greys.")
    lang: str = option("", _AS_IN_A_LOOK["lang"], "The language of the printed words.")

    @property
    def language(self) -> str:
        return self.lang or "en"

    @property
    def printed_title(self) -> str:
        return self.title.strip() or phrase("My maze book").text(self.language)
