"""Telling names for downloads."""

import re
import unicodedata

from mazegen.model.spec import Spec

_LONGEST_SEED_PART = 40
_WITHOUT_BASE_LETTER = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def file_stem(spec: Spec, *, prefix: str = "maze", solution: bool = False) -> str:
    """Such as `maze-20x20-circle-easy-owl`: only letters, digits and hyphens, so it is safe anywhere."""
    parts = [prefix, "{}x{}".format(*spec.dimensions)]
    if spec.scene:
        parts.append("from-file" if spec.scene.has_thin_walls else "dug")
    else:
        parts += [spec.shape, spec.difficulty]
    query = spec.query()
    parts += [query.get(name, "") for name in ("lesson", "grid", "algorithm", "kind", "start", "goal")]
    parts += [f"{spec.floors}-floors" if spec.floors > 1 else "", slug(spec.seed)]
    return "-".join(filter(None, [*parts, "solution" if solution else ""]))


def slug(text: str) -> str:
    """The letters and digits of `text`, without accents on Latin ones."""
    apart = unicodedata.normalize("NFD", text.translate(_WITHOUT_BASE_LETTER))
    plain = unicodedata.normalize("NFC", re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", apart))
    return "-".join(re.findall(r"[^\W_]+", plain))[:_LONGEST_SEED_PART].strip("-")
