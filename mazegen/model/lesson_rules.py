"""Which options go with a lesson."""

from collections.abc import Iterator

from mazegen.base.errors import Problem
from mazegen.base.i18n import phrase
from mazegen.lessons.sizes import SMALLEST_SIDE
from mazegen.model.spec import LESSON_GRIDS, Spec

_DEFAULTS = Spec()


def lesson_conflicts(spec: Spec) -> Iterator[Problem]:
    yield from spec.subject.problems()
    message = phrase(
        "A lesson needs a standard maze on one floor, with no algorithm chosen and no hidden picture. "
        "Change this option, or leave the lesson out."
    )
    for name in ("algorithm", "kind", "floors", "reveal"):
        if getattr(spec, name) != getattr(_DEFAULTS, name):
            yield Problem((name, "lesson"), message)
    if spec.grid not in LESSON_GRIDS:
        yield Problem(("grid", "lesson"), phrase("Labels need room. Choose squares or hexagons."))
    if spec.goal == "farthest":
        yield Problem(("goal", "lesson"), phrase("A lesson ends on the opposite side or in the centre."))
    if min(spec.size) < SMALLEST_SIDE:
        message = phrase("A lesson needs at least %(least)s cells across and down.", least=SMALLEST_SIDE)
        yield Problem(("size", "lesson"), message)
