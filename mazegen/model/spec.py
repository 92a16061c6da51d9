"""The options that decide a maze."""

from collections.abc import Callable
from dataclasses import dataclass

from mazegen.base import parsers
from mazegen.base.options import chosen, declared, option
from mazegen.base.rng import Rng
from mazegen.base.seeds import clean_seed, read_seed
from mazegen.carvers import CARVERS
from mazegen.grids import TILINGS
from mazegen.grids.difficulty import PERCENT_OPENED
from mazegen.grids.ends import GOALS, SIDES
from mazegen.grids.hidden_pictures import size_that_reads
from mazegen.grids.masks import Bitmap, read_mask, stretched
from mazegen.grids.shapes import SHAPES
from mazegen.lessons.count import LARGEST, Count, read_step
from mazegen.lessons.lesson import Lesson
from mazegen.lessons.lists import read_list, read_words
from mazegen.lessons.multiples import Multiples
from mazegen.lessons.sizes import LESSON_LEVELS, size_for
from mazegen.lessons.sort import Sort
from mazegen.lessons.spell import Spell
from mazegen.lessons.sums import LARGEST_LIMIT, Sums, read_operations
from mazegen.model.scenes import Scene, read_scene

KINDS = ("standard", "braid", "unicursal", "weave")
FIELD_ALGORITHMS = ("digger", "scatter")
ALGORITHMS = (*CARVERS, "designed", *FIELD_ALGORITHMS)
LEVELS = ("beginner", *PERCENT_OPENED, "expert")
LESSONS: dict[str, Callable[..., Lesson]] = {
    "count": Count,
    "multiples": Multiples,
    "sums": Sums,
    "spell": Spell,
    "sort": Sort,
}
LESSON_GRIDS = ("square", "hex")


def suited_size(spec: "Spec") -> parsers.Size | None:
    """What a blank size stands for, where the other options call for one of their own."""
    if spec.has_lesson and spec.grid in LESSON_GRIDS and not any(spec.subject.problems()):
        return size_for(spec.subject, LESSON_LEVELS[spec.difficulty], spec.grid, spec.shape, spec.mask)
    return size_that_reads(spec.reveal) if spec.reveal else None


def _for(*lessons: str) -> tuple[str, ...]:
    return "lesson", *lessons


@dataclass(frozen=True)
class Spec:
    size: parsers.Size = option(
        (20, 20), parsers.size(2, 2000), "Cells across and down: 20, or 30x20.", suited_size
    )
    shape: str = option("rectangle", parsers.choice(SHAPES), "The outline.")
    difficulty: str = option("medium", parsers.choice(LEVELS), "Beginner and expert are always designed.")
    seed: str = option("", read_seed, "Any text; the same seed gives the same maze.")
    grid: str = option("square", parsers.choice(TILINGS), "The tiling.")
    algorithm: str = option(
        "backtracker", parsers.choice(ALGORITHMS), "How it is carved; designed lays the route first."
    )
    kind: str = option("standard", parsers.choice(KINDS), "No dead ends, no junctions, or crossings.")
    start: str = option("top", parsers.choice((*SIDES, "any")), "The side that is entered.")
    goal: str = option("opposite", parsers.choice(GOALS, {"center": "centre"}), "Where the maze ends.")
    floors: int = option(1, parsers.whole(1, 6), "Floors joined by stairs, up to 6.")
    mask: Bitmap | None = option(None, read_mask, "A shape of your own.")
    reveal: Bitmap | None = option(None, read_mask, "A picture that the route fills; it picks a blank size.")
    lesson: str = option(
        "none", parsers.choice(("none", *LESSONS)), "Labels that pick the way; it picks a blank size."
    )
    first: int = option(1, parsers.signed(LARGEST), "For count: the first number.", only_with=_for("count"))
    step: int = option(1, read_step, "For count: the step; negative counts back.", only_with=_for("count"))
    last: int | None = option(
        None, parsers.signed(LARGEST), "For count: the last number.", only_with=_for("count")
    )
    table: int = option(5, parsers.whole(2, 100), "For multiples: the table.", only_with=_for("multiples"))
    target: int = option(10, parsers.whole(1, 1000), "For sums: what they make.", only_with=_for("sums"))
    operations: str = option(
        "add",
        read_operations,
        "For sums: a comma list of add, subtract, multiply and divide.",
        only_with=_for("sums"),
        is_list=True,
    )
    up_to: int | None = option(
        None,
        parsers.whole(1, LARGEST_LIMIT),
        "For count, multiples and sums: the largest number in a label.",
        only_with=_for("count", "multiples", "sums"),
    )
    words: str = option("", read_words, "For spell: the words.", only_with=_for("spell"), is_list=True)
    right: str = option("", read_list, "For sort: what to follow.", only_with=_for("sort"), is_list=True)
    wrong: str = option("", read_list, "For sort: what to avoid.", only_with=_for("sort"), is_list=True)
    segments: int | None = option(None, parsers.whole(0, 1_000_000), "For digger: segments off the route.")
    segment_length: int | None = option(None, parsers.whole(1, 2000), "For digger: the longest segment.")
    blocks: int | None = option(None, parsers.whole(0, 4_000_000), "For scatter: how many blocks fall.")
    repair: bool = option(True, parsers.switch, "For scatter: take blocks out again to leave a route.")
    scene: Scene | None = option(None, read_scene, "A hand-dug maze, in place of all the other options.")

    def __post_init__(self) -> None:
        if self.mask and self.shape == "rectangle":
            object.__setattr__(self, "shape", "custom")

    def query(self) -> dict[str, str]:
        """What a link to this maze holds."""
        return chosen(self, always=() if self.scene else ("size", "shape", "difficulty", "seed"))

    def hidden_cells(self) -> set[int]:
        """Those of the picture in `reveal`."""
        return stretched(TILINGS[self.grid](*self.size), self.reveal) if self.reveal else set()

    @property
    def has_lesson(self) -> bool:
        return self.lesson != "none"

    @property
    def subject(self) -> Lesson:
        """The lesson with its own options. Ask only if there is one."""
        return LESSONS[self.lesson](**{name: getattr(self, name) for name in LESSON_OPTIONS[self.lesson]})

    @property
    def is_designed_by_level(self) -> bool:
        """Outside lessons, beginner and expert always are."""
        return self.difficulty not in PERCENT_OPENED and not self.has_lesson

    @property
    def is_designed(self) -> bool:
        return self.algorithm == "designed" or self.is_designed_by_level

    @property
    def is_planned(self) -> bool:
        """Whether its route is laid first. Such mazes have their own work limit, and their own packs."""
        return self.is_designed or bool(self.reveal) or self.has_lesson

    @property
    def start_side(self) -> str:
        """The side that is entered, also where `start` leaves it to the seed."""
        return Rng(clean_seed(self.seed), "start").pick(SIDES) if self.start == "any" else self.start

    @property
    def dimensions(self) -> parsers.Size:
        return self.scene.dimensions if self.scene else self.size


LESSON_OPTIONS = {
    lesson: tuple(each.name for each in declared(Spec) if lesson in each.only_with) for lesson in LESSONS
}
