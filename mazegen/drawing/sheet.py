"""One maze with its words, sized for its paper."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase, phrase, sentences
from mazegen.base.options import as_text
from mazegen.drawing import bands
from mazegen.drawing.caption import caption, description
from mazegen.drawing.figure import Figure
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, GREY, WHITE, Drawing
from mazegen.drawing.instruction import instruction_band, instruction_for
from mazegen.drawing.lettering import fit_in_fixed_room, fit_text
from mazegen.drawing.look import LARGEST_AUTOMATIC_PITCH, LARGEST_PITCH, SMALLEST_PITCH, Look
from mazegen.drawing.paper import Room, room_on, safe_room_on
from mazegen.drawing.slots import Slots
from mazegen.drawing.themes.scenery import picture_side
from mazegen.drawing.word_lines import word_bands
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.maze import Maze
from mazegen.model.shortest_route import lacks_route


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


NO_EXTRAS = Extras()
_SMALLEST_SIZE_TO_ADVISE = 5
_SMALLEST_LESSON_TO_ADVISE = 4
_SHARES_OF_A_PICTURE = (1, 0.7, 0.45)
_ROUNDING = 0.01
_UNDER_A_NAME_LINE = 4
_MOST_STRETCH = 1.5
"""A shape that is longer than this for its width is hard to recognise."""


class Sheet(NamedTuple):
    drawing: Drawing
    frame: Frame
    walls_size: Room
    slots: Slots


class _Plan(NamedTuple):
    figure: Figure
    slots: Slots
    above: list[bands.Band]
    below: list[bands.Band]
    largest_pitch: float
    caption: str
    extras: Extras


def lay_out(maze: Maze, look: Look, extras: Extras = NO_EXTRAS, *, may_outgrow: bool = False) -> Sheet:
    """A maze with a page to itself. With `may_outgrow`, the paper is no limit."""
    plan = _best_plan(Figure(maze, look), extras, 1, 0)
    if may_outgrow:
        least = plan.figure.pitch_for_labels
        if look.cell and look.cell < least:
            raise _cell_too_small(plan, least)
        return _draw(plan, max(_wanted_pitch(plan), SMALLEST_PITCH, least))
    return _draw(plan, _checked_pitch(plan, SMALLEST_PITCH))


def arrange(maze: Maze, look: Look, extras: Extras, per_page: int, heading: float = 0) -> tuple[Slots, float]:
    """The division of a page that suits this maze best, and the pitch that it allows."""
    plan = _best_plan(Figure(maze, look), extras, per_page, heading)
    return plan.slots, plan.largest_pitch


def draw_in(maze: Maze, look: Look, extras: Extras, slots: Slots, smallest: float = SMALLEST_PITCH) -> Sheet:
    plan = _plan(Figure(maze, look), extras, slots)
    return _draw(plan, _checked_pitch(plan, smallest))


def filling_size(maze: Maze, look: Look, extras: Extras = NO_EXTRAS, per_page: int = 1) -> Room:
    """The cells across and down, unrounded, that take up all the room with corridors as wide as now."""
    plan = _best_plan(Figure(maze, look), extras, per_page, 0)
    pitch = look.cell or max(plan.largest_pitch, SMALLEST_PITCH)
    (width, height), walls = plan.figure.size(pitch), plan.figure.walls_size(pitch)
    spare = plan.slots.slot[0] - width, _height_left(plan, plan.slots.slot, height)
    across, down = (1 + more / side for more, side in zip(spare, walls, strict=True))
    if maze.spec.shape != "rectangle":
        wide, high = maze.grid.tiling.span
        across = min(across, _MOST_STRETCH * down * high / wide)
        down = min(down, _MOST_STRETCH * across * wide / high)
    return maze.spec.size[0] * across, maze.spec.size[1] * down


def _best_plan(figure: Figure, extras: Extras, per_page: int, heading: float) -> _Plan:
    """Left to itself, the paper is turned for a wide maze, or for several that gain much by it."""
    look = figure.look
    ways = [look.orientation == "landscape"]
    if look.orientation == "auto" and (figure.is_wide or per_page > 1):
        ways.append(True)
    room = safe_room_on if look.cell is None else room_on
    plans = [
        _plan(
            figure,
            extras,
            Slots(look.paper, turned, room(look.paper, turned), columns, per_page // columns, heading),
        )
        for turned in ways
        for columns in range(1, per_page + 1)
        if per_page % columns == 0
    ]
    worth_turning = 1.25 if per_page > 1 else 1
    return max(plans, key=lambda plan: plan.largest_pitch / (worth_turning if plan.slots.landscape else 1))


def _plan(figure: Figure, extras: Extras, slots: Slots) -> _Plan:
    look, (width, height) = figure.look, slots.slot
    scale = (1 if slots.columns * slots.rows == 1 else 0.7) * (1.5 if look.large_print else 1)
    above, below = [], []
    words = extras.caption or caption(figure.maze.spec, look.language)
    if look.title:
        above.append(
            bands.text_band(
                "title", fit_in_fixed_room(look.title, width, 8 * scale, 5.5 * scale), space_below=1
            )
        )
    if look.name_line:
        above.insert(0, bands.name_band(width, 4 * scale, look.language, extras.number, extras.pupil))
    elif extras.number.text:
        above.append(bands.number_band(width, 5 * scale, extras.number, extras.pupil))
    if extras.has_instruction and (instruction := instruction_for(figure.maze, look)):
        if look.name_line and not look.title:
            above.append(bands.space(_UNDER_A_NAME_LINE * scale))
        above.append(instruction_band(instruction, width, scale))
    above += word_bands(figure.maze.spec, look, slots.slot, scale, extras.has_instruction)
    if look.caption:
        size, smallest, colour = (5, 4.2, BLACK) if look.large_print else (2.8, 2.2, GREY)
        below.append(bands.text_band("caption", fit_in_fixed_room(words, width, size, smallest), colour))
    if lacks_route(figure.maze):
        notice = phrase("This maze has no route.").text(look.language)
        below.append(bands.text_band("no-route", fit_text(notice, width, 4, 2.2)))
    if look.ruler:
        below.append(bands.ruler_band())
    if extras.link:
        from mazegen.drawing.qr import qr_band

        below.append(qr_band(extras.link, extras.qr_as_large_as))
    if any(band.width > width + _ROUNDING for band in below):
        return _Plan(figure, slots, above, below, 0, words, extras)
    height -= sum(band.height for band in above + below)
    # Pictures give way to a lesson's labels.
    for share in _SHARES_OF_A_PICTURE:
        plans = (
            _Plan(each, slots, above, below, each.largest_pitch((width, height)), words, extras)
            for each in figure.arrangements(share * picture_side(slots.slot, extras.small_pictures))
        )
        best = max(plans, key=lambda plan: plan.largest_pitch)
        if best.largest_pitch >= figure.pitch_for_labels:
            break
    return best


def _wanted_pitch(plan: _Plan) -> float:
    return plan.figure.look.cell or min(plan.largest_pitch, LARGEST_AUTOMATIC_PITCH)


def _checked_pitch(plan: _Plan, smallest: float) -> float:
    least = plan.figure.pitch_for_labels
    if least > plan.largest_pitch:
        raise _labels_too_small(plan, least)
    if (plan.figure.look.cell or least) < least:
        raise _cell_too_small(plan, least)
    if not smallest <= (pitch := max(_wanted_pitch(plan), least)) <= plan.largest_pitch:
        raise _too_large(plan)
    return pitch


def _cell_too_small(plan: _Plan, least: float) -> MazeError:
    message = phrase(
        "The labels would be smaller than %(points)s pt. They need a cell of at least %(least)s mm.",
        points=plan.figure.smallest_points,
        least=least,
    )
    return refusal(message, "cell")


def _labels_too_small(plan: _Plan, least: float) -> MazeError:
    lead = phrase(
        "The labels would be smaller than %(points)s pt on %(paper)s paper.",
        points=plan.figure.smallest_points,
        paper=CHOICE_NAMES["paper"][plan.slots.paper],
    )
    remedies = dict(_room_for_labels(plan, least)) or {"size": phrase("Use fewer or shorter labels.")}
    return refusal(sentences(lead, *remedies.values()), *remedies)


def _room_for_labels(plan: _Plan, least: float) -> Iterator[tuple[str, Phrase]]:
    """Each option that would make the room by itself, and how."""
    maze, look, per_page = plan.figure.maze, plan.figure.look, plan.slots.columns * plan.slots.rows

    def fits(other: Look, per_page: int = per_page) -> bool:
        figure = Figure(maze, other)
        return figure.pitch_for_labels <= _best_plan(figure, plan.extras, per_page, 0).largest_pitch

    if fewer := next((each for each in (4, 2, 1) if each < per_page and fits(look, each)), None):
        yield "per_page", phrase("With %(number)s to a page they would fit.", number=fewer)
    # Half a cell less, because the edges and arrows do not shrink in proportion.
    size = tuple(int(side * plan.largest_pitch / least - 0.5) for side in maze.spec.dimensions)
    if min(size) >= _SMALLEST_LESSON_TO_ADVISE:
        yield "size", phrase("A size of %(size)s would fit.", size=as_text(size))
    if (look.style != "lines" or look.wall) and fits(replace(look, style="lines", wall=None)):
        yield "wall" if look.wall else "style", phrase("With thin lines for walls they would fit.")
    if look.large_print and fits(replace(look, large_print=False)):
        yield "large_print", phrase("Without large print they would fit.")
    if look.outline == "smooth" and fits(replace(look, outline="steps")):
        yield "outline", phrase("Without the smooth outline they would fit.")
    if paper := next(
        (each for each in ("a4", "a3") if each != look.paper and fits(replace(look, paper=each))), None
    ):
        yield "paper", phrase("On %(paper)s paper they would fit.", paper=CHOICE_NAMES["paper"][paper])


def _too_large(plan: _Plan) -> MazeError:
    paper, largest = CHOICE_NAMES["paper"][plan.slots.paper], plan.largest_pitch
    if largest >= SMALLEST_PITCH:
        message = phrase(
            "This is too big for %(paper)s paper. The largest cell that fits is %(largest)s mm.",
            paper=paper,
            largest=min(largest, LARGEST_PITCH),
        )
        return refusal(message, "cell")
    shared = plan.slots.columns * plan.slots.rows > 1
    at_fault = ("per_page", "size") if shared else ("size", "paper")
    wanted = plan.figure.look.cell or SMALLEST_PITCH
    # One less, because the edges and arrows do not shrink in proportion.
    width, height = (int(side * largest / wanted) - 1 for side in plan.figure.maze.spec.dimensions)
    if min(width, height) < _SMALLEST_SIZE_TO_ADVISE:
        at_fault = ("qr", "per_page") if plan.extras.link else at_fault
        return refusal(
            phrase("There is no room left for the maze on %(paper)s paper.", paper=paper), *at_fault
        )
    message = phrase(
        "The corridors would be narrower than 1.5 mm on %(paper)s paper. A size of %(size)s would fit.",
        paper=paper,
        size=as_text((width, height)),
    )
    return refusal(message, *at_fault)


def _height_left(plan: _Plan, slot: Room, figure_height: float) -> float:
    return slot[1] - figure_height - sum(band.height for band in plan.above + plan.below)


def _spread_out(plan: _Plan, figure_height: float) -> tuple[list[bands.Band], list[bands.Band]]:
    """A worksheet has its name line at the head of the paper, and its small print at the foot."""
    spare = max(_height_left(plan, plan.slots.safe_slot, figure_height) - _ROUNDING, 0)
    name_line, *headings = plan.above
    over, under = [name_line, bands.space(0.4 * spare), *headings], bands.space(0.6 * spare)
    # At the foot of a slot, a caption would seem to belong to the maze below.
    return over, [*plan.below, under] if plan.slots.rows > 1 else [under, *plan.below]


def _draw(plan: _Plan, pitch: float) -> Sheet:
    figure = plan.figure
    figure_width, figure_height = figure.size(pitch)
    width = max([figure_width, *(band.width for band in plan.above + plan.below)])
    over, under = plan.above, plan.below
    if figure.look.name_line:
        width = max(width, plan.slots.safe_slot[0])
        over, under = _spread_out(plan, figure_height)
    above, top = bands.stack(over, 0, width)
    frame, art = figure.draw(pitch, ((width - figure_width) / 2, top))
    below, height = bands.stack(under, top + figure_height, width)
    background = None if figure.look.style == "paths" else WHITE  # A cutter would cut it out.
    said = description(plan.caption, figure.look.language, figure.look.ink)
    drawing = Drawing(width, height, (*above, *art, *below), said, background)
    return Sheet(drawing, frame, figure.walls_size(pitch), plan.slots)
