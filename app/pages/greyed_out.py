"""Which choices the form greys out beside those already made, and why."""

from dataclasses import replace
from typing import Any

from mazegen.drawing.look import Look
from mazegen.grids.masks import Bitmap
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.rules import LEAVES_WITH, conflicts
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import pack_conflicts, pupil_conflicts
from mazegen.packs.roster import ALL_ALIKE
from mazegen.sheets.fit import look_conflicts

_OFFERED = ("shape", "difficulty", "grid", "algorithm", "kind", "floors", "style")


def ruled_out(spec: Spec, look: Look) -> dict[str, dict[str, str]]:
    """For each option, the choices that cannot be made, each with the option that rules it out."""
    # A mask leaves the form with its shape, and so stands in the way of no other.
    spec = replace(spec, mask=None)
    found = {
        name: {
            choice: obstacle
            for choice in CHOICE_NAMES[name]
            if (obstacle := _obstacle(spec, look, name, choice))
        }
        for name in _OFFERED
    }
    if spec.grid == "rings":
        found["shape"]["rectangle"] = "grid"
    if spec.is_designed_by_level and spec.algorithm in ("designed", Spec.algorithm):
        found["algorithm"][Spec.algorithm] = "difficulty"
    return found


def ruled_out_in_a_pack(spec: Spec, look: Look, options: PackOptions) -> dict[str, dict[str, str]]:
    found, order = ruled_out(spec, look), options.order
    found["order"] = {}
    for choice in CHOICE_NAMES["order"]:
        for problem in pupil_conflicts(spec, replace(options, order=choice), ALL_ALIKE):
            if problem.options[-1] == "order":
                found["order"][choice] = problem.options[0]
        for problem in pack_conflicts(spec, choice):
            if problem.options[0] == "order":
                found["order"][choice] = problem.options[1]
    for level in CHOICE_NAMES["difficulty"]:
        if any(
            "difficulty" in each.options for each in pack_conflicts(replace(spec, difficulty=level), order)
        ):
            found["difficulty"][level] = "order"
    if options.own_name == "hidden":
        found["style"]["winding"] = "own_name"
        for level in CHOICE_NAMES["difficulty"]:
            if hiding_obstacle(Spec(difficulty=level), Look()):
                found["difficulty"][level] = "own_name"
    return found


def hiding_obstacle(spec: Spec, look: Look) -> str | None:
    """The option that rules a hidden picture out. The switch for designed mazes gives way to one."""
    if spec.algorithm == "designed":
        spec = replace(spec, algorithm=Spec.algorithm)
    spec = replace(spec, reveal=Bitmap(1, 1, b"\1"))
    problems = (*conflicts(spec), *look_conflicts(spec, look))
    return next((each.options[1] for each in problems if each.options[0] == "reveal"), None)


def _obstacle(spec: Spec, look: Look, name: str, choice: str) -> str | None:
    change: dict[str, Any] = {name: int(choice) if name == "floors" else choice}
    if name == "style":
        look = replace(look, **change)
    else:
        spec = replace(spec, **change)
    for problem in (*conflicts(spec), *look_conflicts(spec, look)):
        if name in problem.options and problem.options[0] not in LEAVES_WITH:
            return next(other for other in problem.options if other != name)
    return None
