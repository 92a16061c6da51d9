"""The options of a pack, beside those of its mazes."""

from dataclasses import dataclass

from mazegen.base import parsers
from mazegen.base.options import option
from mazegen.grids.difficulty import PERCENT_OPENED

MOST_MAZES = 100
TIERS = tuple(PERCENT_OPENED)

_KEYS = {word: str(int(value)) for word, value in parsers.SWITCH_WORDS.items()}


@dataclass(frozen=True)
class PackOptions:
    count: int = option(30, parsers.whole(1, MOST_MAZES), "How many mazes.")
    per_page: str = option("1", parsers.choice(("1", "2", "4", "6")), "Mazes to a page.")
    order: str = option(
        "even",
        parsers.choice(("even", "rising", "tiers")),
        "Equally hard, ever harder, or each at three levels.",
    )
    keys: str = option("1", parsers.choice(("1", "0", "only"), _KEYS), "Answer keys after the puzzles.")
    qr: bool = option(False, parsers.switch, "A QR code on each sheet that opens its maze.")
    sheets: str = option("", parsers.numbers(1, MOST_MAZES), "Only these sheets: 17, 3-5 or 2,9; blank: all.")

    @property
    def sheets_a_maze(self) -> int:
        return sheets_a_maze(self.order)

    @property
    def sheet_numbers(self) -> list[int]:
        return parsers.numbers_in(self.sheets or f"1-{self.count}")


def sheets_a_maze(order: str) -> int:
    return len(TIERS) if order == "tiers" else 1
