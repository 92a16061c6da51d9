"""A pack on paper: puzzle pages, then answer keys, then the teacher's page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from mazegen.base.i18n import phrase
from mazegen.base.options import chosen, query_string
from mazegen.drawing import bands
from mazegen.drawing.caption import SEPARATOR, caption
from mazegen.drawing.ink import BLACK, GREY, Drawing, Page
from mazegen.drawing.lettering import fit_text
from mazegen.drawing.look import SMALLEST_PITCH, Look
from mazegen.drawing.paper import Room
from mazegen.drawing.themes import picture_side, settled_theme
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.spec import LEVELS, Spec
from mazegen.packs.captions import day_name, of_the_pack, pack_caption, pack_seed, pack_size
from mazegen.packs.options import TIERS, PackOptions
from mazegen.packs.overview import Overview, PupilRow, overview_heading
from mazegen.packs.pack import Entry, Pack
from mazegen.packs.pupils import first_name
from mazegen.sheets.fit import Fit, figure_of, fit_sheet
from mazegen.sheets.plan import Extras, best_plan
from mazegen.sheets.sheet import draw_sheet, filling_size
from mazegen.sheets.slots import Slots

_KEY_HEADING_HEIGHT = 14
_SMALLEST_KEY_PITCH = 0.8
# In millimetres: the most that an arrow and the gap to its picture take.
_ROUND_A_MAZE = 25
_KEPT_ON_SCREEN = ("style", "outline", "large_print", "lang", "theme", "pictures", "instruction")


@dataclass(frozen=True)
class PackPages:
    """`base_url` is where QR codes lead. With `seed_as_in_url`, the pack's seed is percent-encoded."""

    pack: Pack
    options: PackOptions
    look: Look
    names: Sequence[str] = ()
    base_url: str = ""
    before_each_sheet: Callable[[], None] = field(default=lambda: None, compare=False)
    """It may raise to stop the work."""
    seed_as_in_url: bool = False

    @cached_property
    def entries(self) -> list[Entry]:
        """These are the sheets that are printed."""
        wanted = set(self.options.sheet_numbers)
        return [entry for entry in self.pack.entries if entry.number in wanted]

    @cached_property
    def key_entries(self) -> list[Entry]:
        """Where all get the same maze, a level has one key a day."""
        if self.pack.order != "same":
            return self.entries
        keys = {(each.round, LEVELS.index(each.maze.spec.difficulty)): each for each in self.entries}
        return [keys[each] for each in sorted(keys)]

    @cached_property
    def names_not_set(self) -> list[str]:
        """These pupils get an ordinary maze, since the alphabet cannot set their names."""
        roster = self.pack.roster
        if not roster.first_names:
            return []
        named = {number: name for number in self.options.sheet_numbers if (name := self._name(number))}
        return [name for number, name in named.items() if not roster.name_spec(self.pack.spec, number)]

    @cached_property
    def tightest_fit(self) -> Fit:
        """Of all that is printed, this is the worst misfit, if there is one."""
        largest = self.pack.largest
        fits = [self.puzzle_fit(largest)]
        if self.pack.roster.first_names or not _has_room_for_any_sheet(fits[0]):
            fits = [*map(self.puzzle_fit, self.entries)] if self.options.keys != "only" else []
        # Other keys have twice the room that they need.
        if (largest.maze.labels and self.options.keys != "0") or not fits:
            fits += map(self._key_fit, self.key_entries)
        return min(
            fits, key=lambda fit: (not fit.fault, fit.plan.largest_pitch - fit.plan.figure.least_pitch)
        )

    def puzzle(self, entry: Entry) -> Drawing:
        return draw_sheet(self.puzzle_fit(entry)).drawing

    def key(self, entry: Entry) -> Drawing:
        return draw_sheet(self._key_fit(entry)).drawing

    @property
    def narrowest_corridor(self) -> float | None:
        if not self.puzzle_page_count:
            return None
        fit = self.puzzle_fit(self.pack.largest)
        return fit.plan.figure.corridor(fit.pitch)

    @property
    def filling_size(self) -> Room:
        largest = self.pack.largest
        extras = self._puzzle_extras(largest)
        return filling_size(largest.maze, self._puzzle_look, extras, int(self.options.per_page))

    def puzzle_fit(self, entry: Entry) -> Fit:
        """Words and marks give way to the maze, so that a cell that fits the least of them always fits."""
        fit = self._fit(entry, self._puzzle_look, self._puzzle_extras(entry), self.puzzle_slots)
        if fit.fault:
            return self._fit(entry, self._puzzle_look, self._least_extras(entry), self.puzzle_slots)
        return fit

    def _key_fit(self, entry: Entry) -> Fit:
        return self._fit(entry, self._key_look, self._key_extras(entry), self.key_slots)

    def _fit(self, entry: Entry, look: Look, extras: Extras, slots: Slots) -> Fit:
        self.before_each_sheet()
        if (key := (entry.maze.spec, look.solution, extras)) not in self._fits:
            smallest = _SMALLEST_KEY_PITCH if look.solution else SMALLEST_PITCH
            self._fits[key] = fit_sheet(
                entry.maze, self._themed(look, entry), extras, slots, smallest=smallest
            )
        return self._fits[key]

    @cached_property
    def _fits(self) -> dict[tuple[Spec, bool, Extras], Fit]:
        return {}

    def all_pages(self) -> Iterator[Page]:
        if self.options.keys != "only":
            yield from self.puzzle_pages()
        if self.has_blank_page:
            note = phrase("This page is empty, so that no answer is printed on the back of a puzzle.")
            yield self.key_slots.page([], self._note([(note.text(self.look.language), 3, GREY)]))
        if self.options.keys != "0":
            yield from self.key_pages()
        yield from self.overview_pages()

    def puzzle_pages(self) -> Iterator[Page]:
        for entries in _by_page(self.entries, self.puzzle_slots):
            yield self.puzzle_slots.page([self.puzzle(entry) for entry in entries])

    def key_pages(self) -> Iterator[Page]:
        for entries in self._keys_by_page:
            yield self.key_slots.page([self.key(entry) for entry in entries], self._key_heading)

    def overview_pages(self) -> list[Page]:
        return self._overview_pages if self.options.overview else []

    @property
    def puzzle_page_count(self) -> int:
        return 0 if self.options.keys == "only" else len(_by_page(self.entries, self.puzzle_slots))

    @property
    def key_page_count(self) -> int:
        return 0 if self.options.keys == "0" else len(self._keys_by_page)

    @property
    def overview_page_count(self) -> int:
        return len(self.overview_pages())

    @property
    def page_count(self) -> int:
        return self.puzzle_page_count + self.has_blank_page + self.key_page_count + self.overview_page_count

    @property
    def has_blank_page(self) -> bool:
        """Printed on both sides, the teacher's pages must start on a leaf of their own."""
        return (self.options.keys == "1" or self.options.overview) and self.puzzle_page_count % 2 == 1

    @cached_property
    def puzzle_slots(self) -> Slots:
        """Large print divides a lesson's page as ordinary print does, so that the labels lose no room."""
        self.before_each_sheet()
        largest = self.pack.largest
        figure = figure_of(largest.maze, self._themed(self._puzzle_look, largest))
        slots = best_plan(figure, self._least_extras(largest), int(self.options.per_page)).slots
        if (ordinary := self._in_ordinary_print) and ordinary.puzzle_slots != slots:
            is_refused = any(ordinary.puzzle_fit(entry).fault for entry in self.pack.entries)
            return slots if is_refused else ordinary.puzzle_slots
        return slots

    @cached_property
    def _in_ordinary_print(self) -> "PackPages | None":
        """A lesson in large print is measured against this one."""
        if self.pack.entries[0].maze.labels and self.look.large_print and self.look.gives_way_to_labels:
            return replace(self, look=replace(self.look, large_print=False))
        return None

    @cached_property
    def key_slots(self) -> Slots:
        """As many to a page as stay easy to read."""
        largest = self.pack.largest
        labelled = (entry.maze for entry in self.pack.entries if entry.maze.labels)
        for_labels = max((figure_of(maze, self._key_look).least_pitch for maze in labelled), default=0)
        figure, extras = figure_of(largest.maze, self._key_look), self._key_extras(largest)
        for per_page, enough in ((6, SMALLEST_PITCH), (4, SMALLEST_PITCH), (2, _SMALLEST_KEY_PITCH), (1, 0)):
            plan = best_plan(figure, extras, per_page, _KEY_HEADING_HEIGHT)
            # Other sheets may have longer names, so leave them some room.
            if plan.largest_pitch >= 1.15 * max(enough, for_labels):
                break
        return plan.slots

    @cached_property
    def _puzzle_look(self) -> Look:
        return replace(
            self.look,
            solution=False,
            name_line=self.look.name_line or bool(self.names) or self.options.trace_name,
        )

    @cached_property
    def _key_look(self) -> Look:
        return replace(
            self.look,
            solution=True,
            cell=None,
            wall=None,
            road=None,
            title="",
            name_line=False,
            ruler=False,
            frame=False,
            large_print=False,
        )

    def _themed(self, look: Look, entry: Entry) -> Look:
        turn = entry.round + (0 if self.pack.order == "same" else entry.number - 1)
        return replace(look, theme=settled_theme(look.theme, self.pack.spec.seed, turn))

    def _look_in_links(self, entry: Entry, names: Sequence[str]) -> dict[str, str]:
        return {
            name: value for name, value in chosen(self._themed(self.look, entry)).items() if name in names
        }

    def _puzzle_extras(self, entry: Entry) -> Extras:
        look = self._look_in_links(entry, _KEPT_ON_SCREEN)
        link = self._link(entry, look)
        # Large print lengthens the link, and a larger code would take room from the labels.
        shorter = self._in_ordinary_print._puzzle_extras(entry).link if self._in_ordinary_print else ""
        name = self.pupil(entry)
        to_trace = first_name(name).partition(" ")[0] if self.options.trace_name else None
        return Extras(self._number(entry), name, self._caption(entry), link, shorter, to_trace=to_trace)

    def _least_extras(self, entry: Entry) -> Extras:
        return self._puzzle_extras(entry)._replace(
            number=self._number(entry)._replace(is_tight=True),
            caption=self._caption(entry) if self._differs_by_pupil else self._own_caption(entry),
            qr_as_large_as=self._link(
                entry, self._look_in_links(entry, ("theme", "pictures", "instruction"))
            ),
        )

    def _caption(self, entry: Entry) -> str:
        """A sheet has its own seed only where its settings are the pack's, so that both seeds are true."""
        pack, lang = self.pack, self.look.language
        if self._differs_by_pupil or pack.order == "rising":
            return pack_caption(pack.spec, self.options, lang, seed_as_in_url=self.seed_as_in_url)
        parts = *of_the_pack(pack.spec, self.options), pack_seed(pack.spec, self.seed_as_in_url)
        return SEPARATOR.join([self._own_caption(entry), *(each.text(lang) for each in parts)])

    def _own_caption(self, entry: Entry) -> str:
        return caption(entry.maze.spec, self.look.language, with_level=self.pack.order != "tiers")

    @property
    def _differs_by_pupil(self) -> bool:
        return bool(self.pack.roster.levels or self.pack.roster.first_names)

    def _key_extras(self, entry: Entry) -> Extras:
        number, name = self._number(entry), self.pupil(entry)
        if self.pack.order == "same":
            number, name = (
                bands.Number(SEPARATOR.join(filter(None, [self._level(entry), self._day(entry)]))),
                "",
            )
        return Extras(number, name, has_instruction=False, small_pictures=True)

    def _number(self, entry: Entry) -> bands.Number:
        tier = 1 + TIERS.index(entry.maze.spec.difficulty) if self.pack.order == "tiers" else 0
        return bands.Number(SEPARATOR.join(filter(None, [str(entry.number), self._day(entry)])), tier)

    def _day(self, entry: Entry) -> str:
        return day_name(entry.round).text(self.look.language) if self.options.each > 1 else ""

    def _level(self, entry: Entry) -> str:
        return CHOICE_NAMES["difficulty"][entry.maze.spec.difficulty].text(self.look.language)

    def pupil(self, entry: Entry) -> str:
        return self._name(entry.number)

    def _name(self, number: int) -> str:
        return self.names[number - 1] if number <= len(self.names) else ""

    def _link(self, entry: Entry, look: dict[str, str]) -> str:
        query = entry.maze.spec.query() | look | {"hints": "0"}
        return f"{self.base_url.rstrip('/')}/play?{query_string(query)}" if self.options.qr else ""

    @cached_property
    def _whole_caption(self) -> str:
        lang, spec = self.look.language, self.pack.spec
        size = [] if self.pack.order == "rising" else [pack_size(self.options).text(lang)]
        return SEPARATOR.join(
            [*size, pack_caption(spec, self.options, lang, seed_as_in_url=self.seed_as_in_url)]
        )

    @cached_property
    def _key_heading(self) -> Drawing:
        heading = SEPARATOR.join(
            filter(None, [phrase("Answer keys").text(self.look.language), self.look.title])
        )
        below = [(self._whole_caption, 2.8, GREY)] if self.look.caption else []
        return self._note([(heading, 4.5, BLACK), *below])

    @cached_property
    def _keys_by_page(self) -> list[Sequence[Entry]]:
        return _by_page(self.key_entries, self.key_slots, by_day=self.pack.order != "same")

    @cached_property
    def _overview_pages(self) -> list[Page]:
        look, pages = self.look, list[Page]()
        query = self.pack.spec.query() | chosen(self._puzzle_look) | chosen(self.options, ("count",))
        link = self.base_url and f"{self.base_url.rstrip('/')}/pack?{query_string(query)}"
        for _, (*entries,) in groupby(self.entries, lambda each: each.round):
            heading = overview_heading(look.title, self._day(entries[0]), look.language)
            overview = Overview(heading, self._whole_caption, link, look.paper, look.language)
            pages += overview.pages([*map(self._pupil_row, entries)])
        return pages

    def _pupil_row(self, entry: Entry) -> PupilRow:
        letters = " ".join(figure_of(entry.maze, self.look).signs_to_write).replace("   ", " · ")
        return PupilRow(entry.number, self.pupil(entry), self._level(entry), letters)

    def _note(self, lines: list[tuple[str, float, str]]) -> Drawing:
        width = self.key_slots.room[0]
        stacked = [
            bands.text_band("note", fit_text(text, width, size, 1.3), colour) for text, size, colour in lines
        ]
        shapes, height = bands.stack(stacked, 0, width)
        return Drawing(width, height, tuple(shapes), lines[0][0], None)


def _by_page(entries: Sequence[Entry], slots: Slots, by_day: bool = True) -> list[Sequence[Entry]]:
    """A day begins on a page of its own."""
    days = [[*day] for _, day in groupby(entries, lambda each: by_day and each.round)]
    size = slots.columns * slots.rows
    return [day[first : first + size] for day in days for first in range(0, len(day), size)]


def _has_room_for_any_sheet(fit: Fit) -> bool:
    """Tell whether it would fit wherever its arrows and pictures stood, which spares fitting the others."""
    figure, slot = fit.plan.figure, fit.plan.slots.slot
    if fit.fault or figure.least_pitch or figure.look.cell or figure.look.wall or figure.look.road:
        return False
    spare = 2 * (_ROUND_A_MAZE + picture_side(slot))
    sides = zip(figure.size(SMALLEST_PITCH), fit.plan.room_left(slot), strict=True)
    return all(side + spare <= room for side, room in sides)
