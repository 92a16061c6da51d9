"""The options of a night-race map."""

from dataclasses import dataclass

from mazegen import typed
from mazegen.options import chosen, option
from mazegen.seeds import read_seed


@dataclass(frozen=True)
class NightSpec:
    rooms: typed.Size = option((8, 8), typed.size(5, 12), "Rooms across and down, 5 to 12 each.")
    room_size: typed.Size = option(
        (7, 7), typed.size(5, 12), "A room's fields across and down, 5 to 12 each."
    )
    players: int = option(12, typed.whole(1, 50), "Start places wanted, up to 50.")
    broken: int = option(0, typed.whole(0, 100), "The percentage of dead ends broken open.")
    checkpoints: int = option(0, typed.whole(0, 9), "Checkpoints, up to 9.")
    seed: str = option("", read_seed, "Any text; the same seed gives the same map.")

    def query(self) -> dict[str, str]:
        return chosen(self, always=("rooms", "room_size", "seed"))


@dataclass(frozen=True)
class NightLook:
    view: str = option("day", typed.choice(("day", "night")), "All of the map, or what a driver first sees.")
    solution: bool = option(False, typed.switch, "Draw the shortest tour of rooms (pictures only).")
