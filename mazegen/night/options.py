"""The options of a night-race map."""

from dataclasses import dataclass

from mazegen.base import parsers
from mazegen.base.options import chosen, option
from mazegen.base.seeds import read_seed


@dataclass(frozen=True)
class NightSpec:
    rooms: parsers.Size = option((8, 8), parsers.size(5, 12), "Rooms across and down, 5 to 12 each.")
    room_size: parsers.Size = option(
        (7, 7), parsers.size(5, 12), "A room's fields across and down, 5 to 12 each."
    )
    players: int = option(12, parsers.whole(1, 50), "Start places wanted, up to 50.")
    broken: int = option(0, parsers.whole(0, 100), "The percentage of dead ends broken open.")
    checkpoints: int = option(0, parsers.whole(0, 9), "Checkpoints, up to 9.")
    seed: str = option("", read_seed, "Any text; the same seed gives the same map.")

    def query(self) -> dict[str, str]:
        return chosen(self, always=("rooms", "room_size", "seed"))


@dataclass(frozen=True)
class NightLook:
    view: str = option(
        "day", parsers.choice(("day", "night")), "All of the map, or what a driver first sees."
    )
    solution: bool = option(False, parsers.switch, "Draw the shortest tour of rooms (pictures only).")
