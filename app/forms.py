"""What a form shows: each value as it was understood, or as it was typed if it was not."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.reading import WEB_READERS, query
from mazegen.errors import MazeError, Problem
from mazegen.options import as_text, declared

_SIDES = re.compile(r"\s*(?:x|×|\*|by)\s*", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class Form:
    values: Mapping[str, str]
    changed: frozenset[str]
    problems: Sequence[Problem]

    def errors(self, name: str) -> list[Problem]:
        """The problems shown beside this field: those that name it first."""
        return [problem for problem in self.problems if problem.options[:1] == (name,)]

    def is_wrong(self, name: str) -> bool:
        return any(name in problem.options for problem in self.problems)

    def uses(self, *names: str) -> bool:
        """Whether a folded group of fields has something to show."""
        return any(name in self.changed or self.is_wrong(name) for name in names)

    def chosen(self) -> dict[str, str]:
        return {name: value for name, value in self.values.items() if name in self.changed}

    def sides(self, name: str) -> tuple[str, str]:
        first, *rest = _SIDES.split(self.values[name], maxsplit=1)
        return first, rest[0] if rest else first


def filled_form(
    groups: Sequence[type], problems: Sequence[Problem] = (), typed: Mapping[str, str] | None = None
) -> Form:
    typed = query() if typed is None else typed
    values, changed = {}, set()
    for group in groups:
        for option in declared(group):
            values[option.name] = default = as_text(option.default)
            if (text := typed.get(option.name, "")).strip():
                try:
                    values[option.name] = as_text(WEB_READERS.get(option.name, option.read)(text))
                except MazeError:
                    values[option.name] = printable(text)
                if values[option.name] != default:
                    changed.add(option.name)
    return Form(values, frozenset(changed), problems)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)
