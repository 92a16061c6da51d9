"""Which choices the form greys out beside those already made, and why."""

from dataclasses import replace
from typing import Any

from mazegen.drawing.look import Look, look_conflicts
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.rules import BELONGS_TO, conflicts
from mazegen.model.spec import Spec

_OFFERED = ("shape", "grid", "algorithm", "kind", "floors", "style")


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
    return found


def _obstacle(spec: Spec, look: Look, name: str, choice: str) -> str | None:
    change: dict[str, Any] = {name: int(choice) if name == "floors" else choice}
    if name == "style":
        look = replace(look, **change)
    else:
        spec = replace(spec, **change)
    for problem in (*conflicts(spec), *look_conflicts(spec, look)):
        if name in problem.options and problem.options[0] not in BELONGS_TO:
            return next(other for other in problem.options if other != name)
    return None
