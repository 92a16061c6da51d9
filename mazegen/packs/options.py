"""The options of a pack, beside those of its mazes."""

import re
from dataclasses import dataclass

from mazegen.base import parsers
from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.base.options import option
from mazegen.grids.difficulty import PERCENT_OPENED

MOST_MAZES = 100
TIERS = tuple(PERCENT_OPENED)

_KEYS = {word: str(int(value)) for word, value in parsers.SWITCH_WORDS.items()}


def _read_levels(text: str) -> str:
    digits = re.sub(r"[\s,]", "", text)
    if not re.fullmatch(f"[1-5]{{1,{MOST_MAZES}}}", digits):
        message = phrase(
            "Give a digit from 1 (beginner) to 5 (expert) for each pupil, as in 22413, for at most %(most)s.",
            most=MOST_MAZES,
        )
        raise refusal(message)
    return digits


@dataclass(frozen=True)
class PackOptions:
    count: int = option(30, parsers.whole(1, MOST_MAZES), "How many mazes.")
    per_page: str = option("1", parsers.choice(("1", "2", "4", "6")), "Mazes to a page.")
    order: str = option(
        "even",
        parsers.choice(("even", "same", "rising", "tiers")),
        "Equally hard, one maze for all at a level, ever harder, or each at three levels.",
    )
    pupil_levels: str = option(
        "",
        _read_levels,
        "A digit for each pupil, 1 (beginner) to 5 (expert), as in 22413; it sets the count.",
    )
    each: int = option(1, parsers.whole(1, 5), "Sheets for each pupil, day by day, up to 5.")
    own_name: str = option(
        "none",
        parsers.choice(("none", "shape", "hidden")),
        "Her first name as the maze's shape, or hidden in it.",
    )
    trace_name: bool = option(False, parsers.switch, "Her first name, large and hollow, to trace.")
    overview: bool = option(False, parsers.switch, "The teacher's page, after the keys.")
    keys: str = option("1", parsers.choice(("1", "0", "only"), _KEYS), "Answer keys after the puzzles.")
    qr: bool = option(False, parsers.switch, "A QR code on each sheet that opens its maze.")
    sheets: str = option("", parsers.numbers(1, MOST_MAZES), "Only these sheets: 17, 3-5 or 2,9; blank: all.")

    def __post_init__(self) -> None:
        if self.pupil_levels:
            object.__setattr__(self, "count", len(self.pupil_levels))

    @property
    def sheets_a_maze(self) -> int:
        return sheets_a_maze(self.order) * self.each

    @property
    def sheet_numbers(self) -> list[int]:
        return parsers.numbers_in(self.sheets or f"1-{self.count}")


def sheets_a_maze(order: str) -> int:
    return len(TIERS) if order == "tiers" else 1
