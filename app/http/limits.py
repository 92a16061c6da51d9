"""How much work one request may ask for. docs/deploying.md gives the formula; it may only be loosened."""

from math import isqrt

from app.http.reading import SMALLEST_SIDE
from mazegen.base.errors import refusal
from mazegen.base.i18n import counted, phrase, sentences
from mazegen.base.options import as_text
from mazegen.base.parsers import Size
from mazegen.drawing.look import Look
from mazegen.model.rules import cost
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions

WORK_LIMIT = 250_000
# Finding what is typical costs about as much as this many sheets.
_PACK_OVERHEAD = 5
_HEAVY = WORK_LIMIT // 6


def is_within_the_limit(spec: Spec, extra_weight: int) -> bool:
    return cost(spec, extra_weight) <= WORK_LIMIT


def check_maze(spec: Spec, extra_weight: int = 0) -> None:
    if not is_within_the_limit(spec, extra_weight):
        size = as_text(_size_within_the_limit(spec, cost(spec, extra_weight)))
        raise refusal(
            phrase("That is too much work at once. The size may be at most %(size)s.", size=size), "size"
        )


def check_pack(spec: Spec, look: Look, options: PackOptions, pupils: int) -> None:
    work = cost(spec, 0 if look.style == "lines" else 3 if options.order == "tiers" else 1)
    most = WORK_LIMIT // work - _PACK_OVERHEAD
    if options.count <= most:
        return
    if most < 1:
        said = [phrase("These mazes are too much work for a pack. Choose a smaller size.")]
    else:
        said = [
            counted(
                "That is too much work at once. With these settings a pack holds at most %(count)s maze.",
                "That is too much work at once. With these settings a pack holds at most %(count)s mazes.",
                most,
            )
        ]
    for count in sorted({options.count, min(pupils, options.count)}):
        if count > max(most, 0) and (size := _size_within_the_limit(spec, work * (count + _PACK_OVERHEAD))):
            said.append(phrase("A pack of %(count)s fits at size %(size)s.", count=count, size=as_text(size)))
    raise refusal(sentences(*said), "size" if most < max(pupils, 1) else "count")


def is_heavy(spec: Spec, options: PackOptions) -> bool:
    return cost(spec) * (options.count + _PACK_OVERHEAD) * (3 if options.order == "tiers" else 1) > _HEAVY


def _size_within_the_limit(spec: Spec, work: int) -> Size | None:
    """In the same proportions, as far as the smallest side allows."""
    cells = spec.size[0] * spec.size[1] * WORK_LIMIT // work
    width, height = (
        min(max(isqrt(side * side * WORK_LIMIT // work), SMALLEST_SIDE), cells // SMALLEST_SIDE)
        for side in spec.size
    )
    return (width, height) if min(width, height) >= SMALLEST_SIDE else None
