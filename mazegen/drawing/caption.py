"""The words that go with a maze."""

from urllib.parse import quote

from mazegen.names import CHOICE_NAMES, OPTION_NAMES
from mazegen.options import chosen
from mazegen.rules import difficulty_matters
from mazegen.spec import Spec
from mazegen.words import phrase

SEPARATOR = " · "
_KEEP_THE_LINK = phrase("keep the link to make it again")
_ALWAYS_SAID = ("size", "shape", "difficulty", "seed", "mask")


def caption(spec: Spec, lang: str, *, level: str | None = None, seed_as_in_url: bool = False) -> str:
    """All that it takes to make the maze again. `level` stands in for the difficulty's name."""
    if spec.scene:
        parts = [
            "{}×{}".format(*spec.dimensions),
            phrase("dug by hand").text(lang),
            _KEEP_THE_LINK.text(lang),
        ]
        return SEPARATOR.join(parts)
    seed = quote(spec.seed, safe="") if seed_as_in_url else spec.seed
    parts = [settings(spec, lang, level), phrase("seed %(seed)s", seed=seed).text(lang)]
    if spec.mask:
        parts.append(_KEEP_THE_LINK.text(lang))
    return SEPARATOR.join(parts)


def settings(spec: Spec, lang: str, level: str | None = None) -> str:
    parts = [f"{spec.size[0]}×{spec.size[1]}"]
    if spec.grid != "rings":
        parts.append(CHOICE_NAMES["shape"][spec.shape].text(lang))
    if difficulty_matters(spec):
        parts.append(level or CHOICE_NAMES["difficulty"][spec.difficulty].text(lang))
    for name, value in chosen(spec).items():
        if name not in _ALWAYS_SAID:
            words = CHOICE_NAMES[name][value].text(lang) if name in CHOICE_NAMES else value
            parts.append(f"{OPTION_NAMES[name].text(lang)}: {words}")
    return SEPARATOR.join(parts)


def description(settings_text: str, lang: str) -> str:
    """For people who cannot see the drawing."""
    return phrase(
        "A maze to solve from the green dot to the red one: %(settings)s", settings=settings_text
    ).text(lang)
