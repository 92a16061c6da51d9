"""The refusal of a misfit. Each piece of advice is tried first, so whoever follows it gets a sheet."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from mazegen.base.errors import MazeError, Problem
from mazegen.base.i18n import Phrase, phrase, sentences
from mazegen.base.options import as_text
from mazegen.base.parsers import Size
from mazegen.drawing.look import LARGEST_PITCH, SMALLEST_PITCH
from mazegen.drawing.winding.measures import NARROWEST_ROAD
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.sheets.fit import Fit
from mazegen.sheets.search import Settings, Trial, smaller_sizes

Value = TypeVar("Value")

_SMALLEST_SIZE_TO_ADVISE = 5
_TRIES = 6


def refusal_of(misfit: Fit, asked: Settings, trial: Trial) -> MazeError:
    """`trial` must come to what a request with those settings would."""
    return MazeError(*_Adviser(misfit, asked, trial).problems())


class _Adviser:
    def __init__(self, misfit: Fit, asked: Settings, trial: Trial) -> None:
        self._misfit, self._asked, self._trial = misfit, asked, trial
        self._paper = CHOICE_NAMES["paper"][asked.look.paper]
        self._points = misfit.plan.figure.smallest_points

    def problems(self) -> Iterator[Problem]:
        """Where no single change is enough, one choice is taken back, and the rest is advised on."""
        if problem := self._one_change():
            yield problem
        elif step := self._first_step_back():
            problem, simpler = step
            yield problem
            if (fit := self._trial(simpler)).fault:
                yield from _Adviser(fit, simpler, self._trial).problems()
        elif self._misfit.fault == "labels too small":
            yield Problem(("size",), sentences(self._small_labels, phrase("Use fewer or shorter labels.")))
        else:
            message = phrase("There is no room left for the maze on %(paper)s paper.", paper=self._paper)
            yield Problem(("qr", "paper") if self._misfit.plan.extras.link else self._crowded, message)

    def _first_step_back(self) -> tuple[Problem, Settings] | None:
        if name := next((name for name in ("road", "cell", "wall") if getattr(self._asked.look, name)), None):
            message = phrase("This does not fit with the other choices. Leave it blank.")
            return Problem((name,), message), self._asked.with_look(**{name: None})
        if self._asked.per_page > 1:
            message = phrase("There is no room for several of these on a page. Choose 1.")
            return Problem(("per_page",), message), self._asked._replace(per_page=1)
        return None

    def _one_change(self) -> Problem | None:
        match self._misfit.fault:
            case "labels too small":
                said = dict(self._room_for_labels())
                return Problem(tuple(said), sentences(self._small_labels, *said.values())) if said else None
            case "cell too small":
                return self._larger_cell()
            case "wall too thick":
                return self._thinner_wall()
            case "road too wide":
                return self._narrower_road()
        return (
            self._smaller_cell() if self._misfit.plan.largest_pitch >= SMALLEST_PITCH else self._fewer_cells()
        )

    def _larger_cell(self) -> Problem | None:
        if not (least := self._measure("cell", lambda fit: fit.plan.figure.least_pitch)):
            return None
        message = phrase(
            "The labels would be smaller than %(points)s pt. They need a cell of at least %(least)s mm.",
            points=self._points,
            least=least,
        )
        return Problem(("cell",), message)

    def _smaller_cell(self) -> Problem | None:
        if not (largest := self._measure("cell", lambda fit: min(fit.plan.largest_pitch, LARGEST_PITCH))):
            return None
        message = phrase(
            "This is too big for %(paper)s paper. The largest cell that fits is %(largest)s mm.",
            paper=self._paper,
            largest=largest,
        )
        return Problem(("cell",), message)

    def _thinner_wall(self) -> Problem | None:
        def thickest(fit: Fit) -> float:
            return math.floor(round(100 * fit.plan.figure.thickest_wall(fit.pitch), 6)) / 100

        if not (most := self._measure("wall", thickest)):
            return None
        if self._asked.look.style == "winding":
            return Problem(("wall",), phrase("A road’s edge can be at most %(most)s mm here.", most=most))
        return Problem(("wall",), phrase("A wall can be at most half the cell: %(most)s mm here.", most=most))

    def _narrower_road(self) -> Problem | None:
        most = self._measure("road", lambda fit: fit.plan.figure.widest_road(fit.pitch))
        if not most or most < NARROWEST_ROAD:
            return None
        message = phrase(
            "The widest road that fits is %(most)s mm. A maze with fewer cells has room for more.", most=most
        )
        return Problem(("road",), message)

    def _measure(self, name: str, estimate: Callable[[Fit], float]) -> float | None:
        """Each estimate is tried, since it changes the layout and another sheet of a pack may need more."""
        fit = self._misfit
        for _ in range(_TRIES):
            value = estimate(fit)
            if name == "cell" and not SMALLEST_PITCH <= value <= LARGEST_PITCH:
                break
            fit = self._trial(self._asked.with_look(**{name: value}))
            if fit.fault != self._misfit.fault:
                return None if fit.fault else value
        return None

    def _fewer_cells(self) -> Problem | None:
        spec = self._asked.spec
        share = self._misfit.plan.largest_pitch / (self._asked.look.cell or SMALLEST_PITCH)
        # One less, because the edges and arrows do not shrink in proportion.
        sides = ([int(side * share * 0.92**less) - 1 for side in spec.dimensions] for less in range(_TRIES))
        sizes = ((width, height) for width, height in sides if min(width, height) >= _SMALLEST_SIZE_TO_ADVISE)
        # No option gives a dug maze another size, so that cannot be tried.
        if not (size := next(sizes, None) if spec.scene else self._first_size(sizes)):
            return None
        message = phrase(
            "The corridors would be narrower than 1.5 mm on %(paper)s paper. A size of %(size)s would fit.",
            paper=self._paper,
            size=as_text(size),
        )
        return Problem(self._crowded, message)

    def _room_for_labels(self) -> Iterator[tuple[str, Phrase]]:
        """Give each option that would make the room by itself, and how."""
        asked, look = self._asked, self._asked.look
        fewer = (each for each in (4, 2, 1) if each < asked.per_page)
        if number := self._first(fewer, lambda each: asked._replace(per_page=each)):
            yield "per_page", phrase("With %(number)s to a page they would fit.", number=number)
        if size := self._first_size(smaller_sizes(asked.spec, self._misfit)):
            yield "size", phrase("A size of %(size)s would fit.", size=as_text(size))
        if (look.style != "lines" or look.wall) and self._fits(asked.with_look(style="lines", wall=None)):
            yield "wall" if look.wall else "style", phrase("With thin lines for walls they would fit.")
        if asked.qr and self._fits(asked._replace(qr=False)):
            yield "qr", phrase("Without the QR code they would fit: the longer a link, the larger its code.")
        larger = (each for each in ("a4", "a3") if each != look.paper)
        if paper := self._first(larger, lambda each: asked.with_look(paper=each)):
            yield "paper", phrase("On %(paper)s paper they would fit.", paper=CHOICE_NAMES["paper"][paper])

    def _first_size(self, sizes: Iterable[Size]) -> Size | None:
        return self._first(sizes, self._asked.with_size)

    def _first(self, values: Iterable[Value], changed: Callable[[Value], Settings]) -> Value | None:
        return next((value for value in values if self._fits(changed(value))), None)

    def _fits(self, settings: Settings) -> bool:
        with suppress(MazeError):
            return not self._trial(settings).fault
        return False

    @property
    def _crowded(self) -> tuple[str, ...]:
        return ("per_page", "size") if self._asked.per_page > 1 else ("size", "paper")

    @property
    def _small_labels(self) -> Phrase:
        return phrase(
            "The labels would be smaller than %(points)s pt on %(paper)s paper.",
            points=self._points,
            paper=self._paper,
        )
