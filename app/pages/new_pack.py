"""What a pack begins with when it is new. A link with a seed is never new."""

from collections.abc import Container
from dataclasses import replace

from app.http.limits import most_in_a_pack
from mazegen.drawing.look import Look
from mazegen.model.rules import conflicts
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions


def as_a_new_pack(
    spec: Spec, look: Look, options: PackOptions, named: Container[str]
) -> tuple[Spec, PackOptions]:
    """The options that its address `named` stay as they are."""
    if "algorithm" not in named and suits_design(spec, look, options):
        spec = replace(spec, algorithm="designed")
    return spec, options if "overview" in named else replace(options, overview=True)


def suits_design(spec: Spec, look: Look, options: PackOptions) -> bool:
    """Whether its mazes can become designed ones, with every choice that was made left as it is."""
    designed = replace(spec, algorithm="designed")
    return (
        spec.algorithm == Spec.algorithm
        and not spec.lays_route_first
        and not any(conflicts(designed))
        and options.count <= most_in_a_pack(designed, look, options)
    )
