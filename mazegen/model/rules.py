"""Which options go together. A refusal may later become a maze; a maze never becomes a refusal."""

from collections.abc import Iterator

from mazegen.base.errors import Problem
from mazegen.base.i18n import Phrase, phrase, sentences
from mazegen.base.options import chosen
from mazegen.carvers import CARVERS
from mazegen.model.spec import FIELD_ALGORITHMS, Spec

MOST_CELLS = 2000 * 2000
BELONGS_TO = {
    "segments": ("algorithm", "digger"),
    "segment_length": ("algorithm", "digger"),
    "blocks": ("algorithm", "scatter"),
    "repair": ("algorithm", "scatter"),
    "mask": ("shape", "custom"),
}
"""Options that mean something only with one choice of another."""
LEAVES_WITH = BELONGS_TO | {"road": ("style", "winding")}
"""The same, with the options of a drawing."""

_DEFAULTS = Spec()
_MOST_UNICURSAL_CELLS = 40_000
_MOST_DESIGNED_CELLS = 250_000
_ROUTE_FIRST_WEIGHT = 100
_REMEDIES = {
    "grid": phrase("Choose the square grid or another algorithm."),
    "floors": phrase("Choose one floor or another algorithm."),
    "kind": phrase("Choose the standard kind or another algorithm."),
    "shape": phrase("Choose the rectangle or another algorithm."),
}
_KIND_WEIGHTS = {"standard": 0, "braid": 5, "weave": 6, "unicursal": 9}
_FIELD_WEIGHTS = {"digger": 16, "scatter": 8}


def conflicts(spec: Spec) -> Iterator[Problem]:
    if spec.scene:
        message = phrase("A hand-dug maze takes the place of the other options. Leave one of the two out.")
        yield from (Problem(("scene", name), message) for name in chosen(spec) if name != "scene")
        return
    for name, (owner, choice) in BELONGS_TO.items():
        if getattr(spec, name) != getattr(_DEFAULTS, name) and getattr(spec, owner) != choice:
            yield only_with(name, owner, choice)
    if spec.shape == "custom" and not spec.mask:
        yield Problem(("mask", "shape"), phrase("Type a word, choose a picture or paint some cells."))
    if spec.puzzle:
        yield from spec.rules.conflicts(spec)
    elif spec.is_designed:
        yield from _against_design(spec)
    elif spec.algorithm in FIELD_ALGORITHMS:
        message = phrase("This algorithm makes standard mazes on one floor of squares.")
        yield from _too_much_for_the_algorithm(spec, message, "grid", "floors", "kind")
    elif CARVERS[spec.algorithm].rectangle_only:
        message = phrase("This algorithm needs a rectangle of squares on one floor.")
        yield from _too_much_for_the_algorithm(spec, message, "grid", "floors", "shape")
    if spec.kind in ("unicursal", "weave") and spec.grid != "square":
        message = phrase("This kind needs the square grid. Choose that grid or another kind.")
        yield Problem(("kind", "grid"), message)
    if spec.grid == "rings" and spec.shape not in ("rectangle", "circle"):
        yield Problem(("grid", "shape"), phrase("Rings are always round. Choose the circle or another grid."))
    if spec.grid == "rings" and spec.size[0] != spec.size[1]:
        message = phrase("Rings are round. Make width and height equal, or choose another grid.")
        yield Problem(("size", "grid"), message)
    yield from _over_a_limit(spec)


def only_with(name: str, owner: str, choice: str) -> Problem:
    needed = f"{owner}={choice}"
    message = phrase("This goes only with %(choice)s. Choose that, or leave this out.", choice=needed)
    return Problem((name, owner), message)


def text_conflicts(spec: Spec) -> Iterator[Problem]:
    if spec.has_lesson:
        message = phrase("Text files and the editor hold no labels. Save a lesson as SVG, PDF, PNG or JSON.")
        yield Problem(("lesson",), message)
        return
    message = phrase(
        "Text files and the editor hold only flat square mazes without crossings. "
        "Change this option, or save the maze as SVG, PDF, PNG or JSON."
    )
    for name, clashes in (
        ("grid", spec.grid != "square"),
        ("floors", spec.floors > 1),
        ("kind", spec.kind == "weave"),
    ):
        if clashes:
            yield Problem((name,), message)


def difficulty_matters(spec: Spec) -> bool:
    if spec.algorithm == "digger":
        return spec.segments is None or spec.segment_length is None
    return spec.blocks is None and spec.kind not in ("braid", "unicursal")


def cost(spec: Spec, extra_weight: int = 0) -> int:
    """About how much work one maze is, in cells of a plain one."""
    if spec.lays_route_first:
        weight = _ROUTE_FIRST_WEIGHT
    else:
        weight = (
            CARVERS[spec.algorithm].weight if spec.algorithm in CARVERS else _FIELD_WEIGHTS[spec.algorithm]
        )
    return weighed_cells(spec) * (weight + _KIND_WEIGHTS[spec.kind] + extra_weight)


def weighed_cells(spec: Spec) -> int:
    """A cell that is no square counts twice."""
    return _field_size(spec) * (1 if spec.grid == "square" else 2)


def too_many_cells(spec: Spec, option: str, most: int | None) -> Iterator[Problem]:
    if most and _field_size(spec) > most:
        yield Problem(("size", option), phrase("Width × height × floors may be at most %(most)s.", most=most))


def _against_design(spec: Spec) -> Iterator[Problem]:
    if spec.algorithm not in ("designed", _DEFAULTS.algorithm):
        message = phrase(
            "Beginner and expert mazes are always designed. Choose another level or leave the algorithm out."
        )
        yield Problem(("difficulty", "algorithm"), message)
    if spec.kind != _DEFAULTS.kind:
        message = phrase(
            "Designed mazes, beginner and expert too, are of the standard kind. Change one of the two."
        )
        yield Problem(("algorithm" if spec.algorithm == "designed" else "difficulty", "kind"), message)


def _field_size(spec: Spec) -> int:
    return spec.dimensions[0] * spec.dimensions[1] * spec.floors


def _over_a_limit(spec: Spec) -> Iterator[Problem]:
    limits = {
        "algorithm": CARVERS[spec.algorithm].most_cells if spec.algorithm in CARVERS else None,
        "kind": _MOST_UNICURSAL_CELLS if spec.kind == "unicursal" else None,
        "difficulty": _MOST_DESIGNED_CELLS if spec.is_designed else None,
        "floors": MOST_CELLS,
    }
    for name, most in limits.items():
        yield from too_many_cells(spec, name, most)


def _too_much_for_the_algorithm(spec: Spec, why: Phrase, *names: str) -> Iterator[Problem]:
    for name in names:
        if getattr(spec, name) != getattr(_DEFAULTS, name):
            yield Problem(("algorithm", name), sentences(why, _REMEDIES[name]))
