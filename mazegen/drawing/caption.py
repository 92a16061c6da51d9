"""The words that go with a maze."""

from urllib.parse import quote

from mazegen.base.i18n import phrase
from mazegen.base.options import chosen
from mazegen.model.display_names import CHOICE_NAMES, OPTION_NAMES
from mazegen.model.puzzles import PUZZLE_OPTIONS
from mazegen.model.rules import difficulty_matters
from mazegen.model.spec import Spec

SEPARATOR = " · "
KEEP_THE_LINK = phrase("keep the link to make it again")
_ALWAYS_SAID = ("size", "shape", "difficulty", "seed")
_TOO_LONG_TO_SAY = {"mask", "reveal", *(each.name for each in PUZZLE_OPTIONS if each.is_free_text)}


def caption(spec: Spec, lang: str, *, with_level: bool = True, seed_as_in_url: bool = False) -> str:
    """All that it takes to make the maze again."""
    if spec.scene:
        parts = [
            "{}×{}".format(*spec.dimensions),
            (phrase("from a file") if spec.scene.is_from_a_file else phrase("dug by hand")).text(lang),
            KEEP_THE_LINK.text(lang),
        ]
        return SEPARATOR.join(parts)
    seed = phrase("seed %(seed)s", seed=printed_seed(spec.seed, seed_as_in_url))
    parts = [settings(spec, lang, with_level), seed.text(lang)]
    return SEPARATOR.join([*parts, KEEP_THE_LINK.text(lang)] if needs_its_link(spec) else parts)


def settings(spec: Spec, lang: str, with_level: bool = True) -> str:
    parts = [f"{spec.size[0]}×{spec.size[1]}"]
    if spec.grid != "rings" and spec.rules.has_walls:
        parts.append(CHOICE_NAMES["shape"][spec.shape].text(lang))
    if with_level and difficulty_matters(spec):
        parts.append(CHOICE_NAMES["difficulty"][spec.difficulty].text(lang))
    for name, value in chosen(spec).items():
        if name == "kind" or (name, value) == ("algorithm", "designed"):
            parts.append(CHOICE_NAMES[name][value].text(lang))
        elif name not in _ALWAYS_SAID and name not in _TOO_LONG_TO_SAY:
            words = _in_words(name, value, lang) if name in CHOICE_NAMES else value
            parts.append(f"{OPTION_NAMES[name].text(lang)}: {words}")
    return SEPARATOR.join(parts)


def _in_words(name: str, choices: str, lang: str) -> str:
    return ", ".join(CHOICE_NAMES[name][choice].text(lang) for choice in choices.split(","))


def needs_its_link(spec: Spec) -> bool:
    return not _TOO_LONG_TO_SAY.isdisjoint(chosen(spec))


def printed_seed(seed: str, as_in_url: bool) -> str:
    return quote(seed, safe="") if as_in_url else seed


def description(settings_text: str, lang: str, ink: str) -> str:
    """For people who cannot see the drawing."""
    if ink == "black":
        words = phrase("A maze to solve from the dot to the star: %(settings)s", settings=settings_text)
        return words.text(lang)
    return phrase(
        "A maze to solve from the green dot to the red one: %(settings)s", settings=settings_text
    ).text(lang)
