"""Numbers and traces as text, for SVG and PDF alike."""

from collections.abc import Iterator

from mazegen.drawing.geometry import Trace

_STEPS_AT_ONCE = 20_000


def number(value: float) -> str:
    """To a hundredth of a millimetre."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def parts(trace: Trace) -> Iterator[Trace]:
    """Written one by one, these need little memory however long the trace is."""
    return trace.parts(_STEPS_AT_ONCE)


def filled(template: str, trace: Trace) -> str:
    """The template has a `%s` for each of the trace's coordinates."""
    return template % tuple(map(_Numbers().__getitem__, trace.coordinates))


class _Numbers(dict[float, str]):
    """A maze has few different coordinates, and looking one up is much quicker than writing it."""

    def __missing__(self, value: float) -> str:
        text = self[value] = number(value)
        return text
