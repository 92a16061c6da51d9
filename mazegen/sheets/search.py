"""The nearest settings that leave labels their room, at the cost of a smooth outline or a blank size."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from mazegen.base.errors import MazeError
from mazegen.base.parsers import Size
from mazegen.drawing.look import FullLargePrint, Look
from mazegen.model.puzzles import ShrinkingSize
from mazegen.model.spec import Spec
from mazegen.sheets.fit import Fit

_SIZES_TRIED = 6


class Settings(NamedTuple):
    spec: Spec
    look: Look
    per_page: int = 1
    qr: bool = False

    def with_size(self, size: Size) -> "Settings":
        return self._replace(spec=replace(self.spec, size=size))

    def with_look(self, **changes: Any) -> "Settings":
        return self._replace(look=replace(self.look, **changes))


Trial = Callable[[Settings], Fit]
"""It says how a sheet, or a pack, fits with those settings. It raises only if they give no maze."""


def nearest_fit(trial: Trial, settings: Settings) -> tuple[Settings, Fit]:
    """If nothing fits, the size stays as it was asked for, and the fit has the fault."""
    if not isinstance(settings.spec.size, ShrinkingSize):
        return smooth_or_in_steps(trial, settings)
    if settings.look.large_print:
        # The size decides the maze, so it does not depend on how far large print gives way.
        full, _ = _shrunk(trial, settings._replace(look=FullLargePrint(**vars(settings.look))))
        settings = settings._replace(spec=full.spec)
    return _shrunk(trial, settings)


def smooth_or_in_steps(trial: Trial, settings: Settings) -> tuple[Settings, Fit]:
    fit = trial(settings)
    if fit.fault == "labels too small" and settings.look.outline == "smooth":
        return smooth_or_in_steps(trial, settings.with_look(outline="steps"))
    return settings, fit


def smaller_sizes(spec: Spec, misfit: Fit) -> Iterator[Size]:
    """Give a few sizes that may leave the labels their room, from just above an estimate downwards."""
    share = misfit.plan.largest_pitch / misfit.plan.figure.least_pitch
    sizes = (size for size in spec.rules.smaller_sizes(spec) if max(size) <= max(spec.size) * share + 1)
    return islice(sizes, _SIZES_TRIED)


def _shrunk(trial: Trial, settings: Settings) -> tuple[Settings, Fit]:
    as_asked = _, misfit = smooth_or_in_steps(trial, settings)
    with suppress(MazeError):  # The puzzle needs more cells.
        for size in smaller_sizes(settings.spec, misfit) if misfit.fault == "labels too small" else ():
            smaller, fit = smooth_or_in_steps(trial, settings.with_size(size))
            if fit.fault != "labels too small":
                return as_asked if fit.fault else (smaller, fit)
    return as_asked
