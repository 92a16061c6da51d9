"""The options that decide a maze."""

from dataclasses import dataclass

from mazegen import typed
from mazegen.difficulty import PERCENT_OPENED
from mazegen.options import chosen, option
from mazegen.seeds import read_seed
from mazegen.shapes import SHAPES


@dataclass(frozen=True)
class Spec:
    size: typed.Size = option((20, 20), typed.size(2, 2000), "Cells across and down: 20, or 30x20.")
    shape: str = option("rectangle", typed.choice(SHAPES), "The outline.")
    difficulty: str = option("medium", typed.choice(PERCENT_OPENED), "How many dead ends stay.")
    seed: str = option("", read_seed, "Any text; the same seed gives the same maze.")

    def query(self) -> dict[str, str]:
        """What a link to this maze holds."""
        return chosen(self, always=("size", "shape", "difficulty", "seed"))
