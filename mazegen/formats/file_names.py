"""Telling names for downloads."""

import re
import unicodedata

from mazegen.drawing.lettering import clusters, is_invisible
from mazegen.model.spec import Spec

# A file system allows 255 bytes, and a book's name holds both its title and its seed.
_MOST_CHARACTERS, _MOST_BYTES = 40, 105
_MARKS = ("Mn", "Mc")
_WITHOUT_BASE_LETTER = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def file_stem(spec: Spec, *, prefix: str = "maze", solution: bool = False) -> str:
    """Such as `maze-20x20-circle-easy-owl`: only letters, digits and hyphens, so it is safe anywhere."""
    parts = [prefix, "{}x{}".format(*spec.dimensions)]
    if spec.scene:
        parts.append("from-file" if spec.scene.is_from_a_file else "dug")
    else:
        parts += [spec.shape, spec.difficulty]
    query = spec.query()
    parts += [query.get(name, "") for name in ("lesson", "grid", "algorithm", "kind", "start", "goal")]
    parts += [f"{spec.floors}-floors" if spec.floors > 1 else "", slug(spec.seed)]
    return "-".join(filter(None, [*parts, "solution" if solution else ""]))


def slug(text: str) -> str:
    """The letters and digits of `text`. Latin ones lose their accents, and others keep their marks."""
    apart = unicodedata.normalize("NFD", text.translate(_WITHOUT_BASE_LETTER))
    plain = unicodedata.normalize("NFC", re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", apart))
    name = ""
    for cluster in clusters(plain):
        longer = name + letter if (letter := _letter_in(cluster)) else name.removesuffix("-") + "-"
        if len(longer) > _MOST_CHARACTERS or len(longer.encode()) > _MOST_BYTES:
            break
        name = longer
    return name.strip("-")


def _letter_in(cluster: str) -> str:
    """Nothing for a space, a sign or an emoji."""
    if not any(map(str.isalnum, cluster)):
        return ""
    kept = (each for each in cluster if each.isalnum() or unicodedata.category(each) in _MARKS)
    return "".join(each for each in kept if not is_invisible(each))
