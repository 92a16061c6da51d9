"""An option is declared once, as a dataclass field; the URL, the command and the library follow from it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from mazegen.base.errors import MazeError, Problem, refusal, refuse_any
from mazegen.base.i18n import Phrase, phrase

Value = TypeVar("Value")
Group = TypeVar("Group")
Readers = Mapping[str, Callable[[str], object]]

EXACT_ROWS = "#exact"
"""With this line among them, rows are taken as they stand: none is a heading, and no number is dropped."""


@dataclass(frozen=True)
class Option:
    name: str
    default: object
    read: Callable[[str], object]
    summary: str
    only_with: tuple[str, ...] = ()
    """An earlier option's name, and those of its values without which this one is not even read."""
    called: Phrase | None = None
    choices: Mapping[str, Phrase] | None = None
    """A puzzle's options bring their own display names."""
    is_list: bool = False
    to_suit: Callable[[Any], object] | None = None
    """Its value when it is left blank, from the group's other options. Where that is None, the default."""
    item_mark: str = ""
    """Put before each item of a Python list, so that the reader takes it as it stands."""
    left_out: Callable[[str], list[str]] | None = None
    """What `read` passes over in a text that it accepts."""
    is_free_text: bool = False
    """Then a puzzle prints it as it was typed, and no caption holds it."""
    has_rows: bool = False
    """Then an item of a Python list may be a list of cells, and a dict stands for its items."""
    unpacked: Callable[[Any], str] | None = None
    """Its value as it is typed, where a link holds it packed."""

    def counts_among(self, earlier: Mapping[str, object]) -> bool:
        return not self.only_with or earlier.get(self.only_with[0]) in self.only_with[1:]

    def text_of(self, value: object) -> str:
        if self.is_list and isinstance(value, Collection) and not isinstance(value, str):
            rows = value.items() if self.has_rows and isinstance(value, Mapping) else value
            texts = map(_row_text if self.has_rows else as_text, rows)
            items = [self.item_mark + text for text in texts if text.strip() or not self.item_mark]
            is_exact = self.has_rows and not any(isinstance(row, str) for row in rows)
            return "\n".join(
                [*(sorted(items) if isinstance(value, Set) else items), *[EXACT_ROWS] * is_exact]
            )
        return as_text(value)


def option(
    default: Value,
    read: Callable[[str], Value],
    summary: str,
    to_suit: Callable[[Any], Value | None] | None = None,
    *,
    is_list: bool = False,
) -> Value:
    details = {"read": read, "summary": summary, "to_suit": to_suit, "is_list": is_list}
    return field(default=default, metadata=details)


def more_options(options: Iterable[Option]) -> tuple[tuple[str, object], ...]:
    """Declare the field `more`. It holds name and value of each of `options` that is not at its default."""
    return field(default=(), metadata={"more": tuple(options)})


def _declared(group: Any) -> tuple[Option, ...]:
    return tuple(
        option
        for each in fields(group)
        for option in each.metadata.get("more") or [Option(each.name, each.default, **each.metadata)]
    )


declared: Callable[[type], tuple[Option, ...]] = cache(_declared)


def from_values(group: type[Group], values: Mapping[str, object]) -> Group:
    """Build `group` from values that are read already. Names that are not the group's are passed over."""
    given = [(each, values[each.name]) for each in declared(group) if each.name in values]
    own = {each.name: value for each, value in given if hasattr(group, each.name)}
    more = tuple(
        (each.name, value) for each, value in given if each.name not in own and value != each.default
    )
    return group(**own, more=more) if more else group(**own)  # type: ignore[call-arg]


def values_of(options: object) -> dict[str, object]:
    held = vars(options) | dict(getattr(options, "more", ()))
    return {each.name: held.get(each.name, each.default) for each in declared(type(options))}


def read_options(group: type[Group], values: Mapping[str, object], readers: Readers | None = None) -> Group:
    """Build `group` from typed text or Python values, reporting every bad one at once.

    Names that are not the group's are passed over. `readers` replace those declared, for other limits.
    """
    found: dict[str, object] = {}
    problems: list[Problem] = []
    for each in declared(group):
        if each.counts_among(found) and (text := each.text_of(values.get(each.name))).strip():
            read = readers.get(each.name, each.read) if readers else each.read
            try:
                found[each.name] = read(text)
            except MazeError as error:
                problems += [Problem((each.name,), problem.message) for problem in error.problems]
    refuse_any(*problems)
    for each in declared(group):
        if each.to_suit and each.name not in found and (suited := each.to_suit(from_values(group, found))):
            found[each.name] = suited
    return from_values(group, found)


def read_keywords(group: type[Group], values: Mapping[str, object]) -> Group:
    """As `read_options`, for a program's call, where an unknown name is a mistake."""
    names = [each.name for each in declared(group)]
    if unknown := [name for name in values if name not in names]:
        raise refusal(
            phrase("There is no such option here. Use: %(names)s.", names=", ".join(names)), *unknown
        )
    return read_options(group, values)


def as_text(value: object) -> str:
    """A value as it stands in a URL."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, tuple | list) and len(value) == 2:
        return str(value[0]) if value[0] == value[1] else f"{value[0]}x{value[1]}"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _row_text(row: object) -> str:
    if isinstance(row, tuple | list):
        return "\t".join(" ".join(as_text(cell).split()) for cell in row)
    return as_text(row)


def chosen(options: object, always: tuple[str, ...] = ()) -> dict[str, str]:
    """The options that are not at their default, and those named in `always`, as text."""
    values = values_of(options)
    return {
        each.name: as_text(values[each.name])
        for each in declared(type(options))
        if values[each.name] != each.default or each.name in always
    }


def as_typed(options: object) -> dict[str, str]:
    """As `chosen`, with nothing packed."""
    values, found = values_of(options), chosen(options)
    packed = (each for each in declared(type(options)) if each.name in found)
    return found | {each.name: each.unpacked(values[each.name]) for each in packed if each.unpacked}


def query_string(values: Mapping[str, str]) -> str:
    return urlencode(values, quote_via=quote)
