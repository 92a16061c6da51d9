"""What stands on a sheet, which way its paper is turned, and how much room that leaves the maze."""

from collections.abc import Callable
from typing import NamedTuple

from mazegen.base.i18n import phrase
from mazegen.drawing import bands
from mazegen.drawing.border import ROOM_FOR_A_BORDER
from mazegen.drawing.caption import caption
from mazegen.drawing.figure import Figure
from mazegen.drawing.ink import BLACK, GREY
from mazegen.drawing.large_print import grown
from mazegen.drawing.lettering import fit_in_fixed_room, fit_text
from mazegen.drawing.paper import Room, room_on, safe_room_on
from mazegen.drawing.themes import picture_side
from mazegen.model.shortest_route import lacks_route
from mazegen.sheets.instruction import instruction_band
from mazegen.sheets.slots import Slots
from mazegen.sheets.title import title_band
from mazegen.sheets.tracing import tracing_band

_SHARES_OF_A_PICTURE = (1, 0.7, 0.45)
_SMALL_PICTURE = 0.7
ROUNDING = 0.01
_UNDER_A_NAME_LINE = 4


class Extras(NamedTuple):
    """What a pack adds to a sheet. `caption` stands in for the usual one; `link` becomes a QR code."""

    number: bands.Number = bands.Number()
    pupil: str = ""
    caption: str = ""
    link: str = ""
    qr_as_large_as: str = ""
    """A shorter link, whose code's room must do."""
    has_instruction: bool = True
    small_pictures: bool = False
    to_trace: str | None = None
    """A name, or a blank for writing lines alone."""


NO_EXTRAS = Extras()


class Plan(NamedTuple):
    figure: Figure
    slots: Slots
    above: list[bands.Band]
    below: list[bands.Band]
    largest_pitch: float
    caption: str
    extras: Extras
    grow_title: Callable[[float], list[bands.Band]] | None = None
    """It gives `above` with a title that takes up to so much more height."""

    def room_left(self, slot: Room) -> Room:
        return slot[0], slot[1] - sum(band.height for band in self.above + self.below)


def best_plan(figure: Figure, extras: Extras, per_page: int = 1, heading: float = 0) -> Plan:
    """Left to itself, the paper is turned for a wide maze, or for several that gain much by it."""
    look = figure.look
    ways = [look.orientation == "landscape"]
    if look.orientation == "auto" and (figure.is_wide or per_page > 1):
        ways.append(True)
    room = safe_room_on if look.cell is None else room_on
    padding = ROOM_FOR_A_BORDER if look.frame else 0
    plans = [
        _without_pictures(
            figure,
            extras,
            Slots(
                look.paper, turned, room(look.paper, turned), columns, per_page // columns, heading, padding
            ),
        )
        for turned in ways
        for columns in range(1, per_page + 1)
        if per_page % columns == 0
    ]
    worth_turning = 1.25 if per_page > 1 else 1

    def rank(index: int) -> tuple[float, int]:
        return plans[index].largest_pitch / (worth_turning if plans[index].slots.landscape else 1), -index

    # Placing pictures is slow and only takes room, so it is done for none but the best plan so far.
    finished = set()
    while (best := max(range(len(plans)), key=rank)) not in finished:
        plans[best] = _with_pictures(plans[best])
        finished.add(best)
    return plans[best]


def plan_in(figure: Figure, extras: Extras, slots: Slots) -> Plan:
    return _with_pictures(_without_pictures(figure, extras, slots))


def _with_pictures(plan: Plan) -> Plan:
    """They give way to labels."""
    side = picture_side(plan.slots.slot) * (_SMALL_PICTURE if plan.extras.small_pictures else 1)
    sides, least = [share * side for share in _SHARES_OF_A_PICTURE], plan.figure.least_pitch
    room = plan.room_left(plan.slots.slot)
    figure, pitch = plan.figure.with_pictures(room, plan.largest_pitch, sides, lambda pitch: pitch >= least)
    return plan._replace(figure=figure, largest_pitch=pitch)


def _without_pictures(figure: Figure, extras: Extras, slots: Slots) -> Plan:
    look, width = figure.look, slots.slot[0]
    growth = figure.growth.words_and_arrows
    scale = (1 if slots.columns * slots.rows == 1 else 0.7) * grown(1, 1.5, growth)
    above, below = [], []
    words = extras.caption or caption(figure.maze.spec, look.language)
    if title := look.title or (figure.own_title if extras.has_instruction else ""):
        above.append(heading := title_band(title, width, scale))
    if extras.to_trace is not None:
        above.insert(0, tracing_band(extras.to_trace, width, scale))
    if look.name_line:
        above.insert(0, bands.name_band(width, 4 * scale, look.language, extras.number, extras.pupil))
    elif extras.number.text:
        above.append(bands.number_band(width, 5 * scale, extras.number, extras.pupil))
    if extras.has_instruction and (instruction := figure.sentences(on_paper=True)):
        if look.name_line and not title:
            above.append(bands.space(_UNDER_A_NAME_LINE * scale))
        above.append(instruction_band(instruction, width, scale))
    above += figure.bands_above(slots.slot, scale, extras.has_instruction)
    below += figure.bands_below(slots.slot, scale, extras.has_instruction)
    if look.caption:
        block = fit_in_fixed_room(words, width, grown(2.8, 5, growth), grown(2.2, 4.2, growth))
        below.append(bands.text_band("caption", block, BLACK if look.large_print else GREY))
    if lacks_route(figure.maze):
        notice = phrase("This maze has no route.").text(look.language)
        below.append(bands.text_band("no-route", fit_text(notice, width, 4, 2.2)))
    if look.ruler:
        below.append(bands.ruler_band())
    if extras.link:
        from mazegen.sheets.qr import qr_band

        below.append(qr_band(extras.link, extras.qr_as_large_as))

    def grow_title(spare: float) -> list[bands.Band]:
        return [title_band(title, width, scale, spare) if each is heading else each for each in above]

    plan = Plan(figure, slots, above, below, 0, words, extras, grow_title if title else None)
    if any(band.width > width + ROUNDING for band in below):
        return plan
    figure, pitch = figure.arranged_in(plan.room_left(slots.slot))
    return plan._replace(figure=figure, largest_pitch=pitch)
