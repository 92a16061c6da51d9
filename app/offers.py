"""Which choices the form offers beside those already made."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from mazegen.drawing.look import Look, look_conflicts
from mazegen.names import CHOICE_NAMES
from mazegen.rules import BELONGS_TO, conflicts
from mazegen.spec import Spec


def ruled_out(spec: Spec, look: Look) -> frozenset[tuple[str, str]]:
    """Pairs of option and choice. Of the size, only whether it is square counts."""
    plain = Spec(
        size=(5, 5) if spec.size[0] == spec.size[1] else (6, 5),
        shape=spec.shape,
        grid=spec.grid,
        algorithm=spec.algorithm,
        kind=spec.kind,
        floors=spec.floors,
    )
    return _ruled_out(plain, look.style)


@lru_cache(maxsize=256)
def _ruled_out(spec: Spec, style: str) -> frozenset[tuple[str, str]]:
    def clashes(name: str, choice: str) -> bool:
        change: dict[str, Any] = {name: int(choice) if name == "floors" else choice}
        changed, look = (
            (spec, Look(**change)) if name == "style" else (replace(spec, **change), Look(style=style))
        )
        problems = (*conflicts(changed), *look_conflicts(changed, look))
        return any(problem.options[0] not in BELONGS_TO for problem in problems)

    names = ("shape", "grid", "algorithm", "kind", "floors", "style")
    return frozenset(
        (name, choice) for name in names for choice in CHOICE_NAMES[name] if clashes(name, choice)
    )
