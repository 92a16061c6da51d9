"""What the address keeps besides the sheet: the other lessons' fields (`spell.words=…`) and a pack's."""

from collections.abc import Container, Iterable, Mapping

from app.http.forms import printable
from app.pages.lessons.examples import example
from mazegen.base.options import declared
from mazegen.model.spec import LESSON_OPTIONS
from mazegen.packs.options import PackOptions

# An instruction that was written for one lesson would mislead on another.
_FIELDS = {lesson: (*names, "instruction") for lesson, names in LESSON_OPTIONS.items()}


def drafts(values: Mapping[str, str]) -> dict[str, str]:
    return _filled_in(values, (f"{lesson}.{name}" for lesson, names in _FIELDS.items() for name in names))


def pack_settings(values: Mapping[str, str]) -> dict[str, str]:
    """They wait here while a pack's lesson is changed."""
    return _filled_in(values, (each.name for each in declared(PackOptions)))


def without(values: Mapping[str, str], names: Container[str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if name not in names}


def switched(values: Mapping[str, str], shown: str, wanted: str, lang: str) -> dict[str, str]:
    """With the fields of `shown` put by, and those of `wanted` as they were left, or else as its example."""
    shown = shown if shown in _FIELDS else wanted
    found = {printable(name): printable(value) for name, value in without(values, _FIELDS[shown]).items()}
    if (typed := _filled_in(values, _FIELDS[shown])) != example(shown, lang):
        found |= {f"{shown}.{name}": value for name, value in typed.items()}
    draft = {name: value for name in _FIELDS[wanted] if (value := found.pop(f"{wanted}.{name}", ""))}
    return without(found, _FIELDS[wanted]) | {"lesson": wanted} | (draft or example(wanted, lang))


def _filled_in(values: Mapping[str, str], names: Iterable[str]) -> dict[str, str]:
    return {name: printable(values[name]) for name in names if values.get(name)}
