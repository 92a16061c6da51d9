"""What each puzzle of a book is to be. All of this decides mazes, so none of it ever changes."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.base.rng import Rng
from mazegen.base.seeds import clean_seed
from mazegen.books.options import BookOptions
from mazegen.model.spec import Spec

# A chapter climbs through its level's four rungs. A rung is the width of a rectangle of squares.
_FIRST_RUNG = {"beginner": 5, "easy": 9, "medium": 13, "hard": 17, "expert": 21}
_RUNGS_A_LEVEL = 4
_RUNGS_PAST_THE_TOP = 2
_RUNGS_FOR_A_HEADING = 2
_IS_VARIED = (False, True, False, True, False)
_NARROWEST, _WIDEST, _TALLEST = 5, 25, 30


class _Form(NamedTuple):
    """`wide` and `high` are percents of the rung, which give every form about as many cells.

    Under `lowest` it would be hard to recognise, and over `top` too fine for a pencil on the smallest page.
    """

    shape: str
    grid: str
    wide: int
    high: int
    lowest: int
    top: int


_RECTANGLE = _Form("rectangle", "square", 100, 134, 5, 24)
_OTHER_FORMS = (
    _Form("circle", "square", 120, 140, 7, 22),
    _Form("heart", "square", 134, 145, 7, 19),
    _Form("diamond", "square", 140, 185, 8, 17),
    _Form("triangle", "square", 145, 175, 8, 18),
    _Form("star", "square", 160, 175, 10, 15),
    _Form("hexagon", "square", 135, 150, 7, 19),
    _Form("rectangle", "hex", 92, 122, 5, 24),
    _Form("rectangle", "triangle", 80, 104, 7, 19),
    _Form("rectangle", "octagon", 100, 134, 7, 13),
    _Form("circle", "rings", 140, 140, 5, 16),
)


def plan(options: BookOptions) -> list[Spec]:
    """The puzzles in order, each still without its seed."""
    levels = options.levels.split(",")
    if options.count < len(levels):
        message = phrase(
            "Each level needs a maze. Ask for at least %(least)s mazes, or for fewer levels.",
            least=len(levels),
        )
        raise refusal(message, "count", "levels")
    deck = cycle(Rng(clean_seed(options.seed), "book forms").shuffled(_OTHER_FORMS))
    specs: list[Spec] = []
    for chapter, level in enumerate(levels):
        share = options.count // len(levels) + (chapter < options.count % len(levels))
        for index in range(share):
            rung = _FIRST_RUNG[level] + index * _RUNGS_A_LEVEL // share
            is_varied = options.mix and _IS_VARIED[len(specs) % len(_IS_VARIED)]
            form = _next_form(deck, rung) if is_varied else _RECTANGLE
            specs.append(_spec(form, min(rung, form.top - (0 if index else _RUNGS_FOR_A_HEADING)), level))
    return specs


def _next_form(deck: Iterator[_Form], rung: int) -> _Form:
    return next(form for form in deck if form.lowest <= rung <= form.top + _RUNGS_PAST_THE_TOP)


def _spec(form: _Form, rung: int, level: str) -> Spec:
    width, height = rung * form.wide // 100, rung * form.high // 100
    return Spec(
        size=(min(max(width, _NARROWEST), _WIDEST), min(height, _TALLEST)),
        shape=form.shape,
        grid=form.grid,
        difficulty=level,
        algorithm="designed",
        goal="centre" if form.grid == "rings" else "opposite",
    )
