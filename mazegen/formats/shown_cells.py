"""A workbook's cell as its sheet shows it. The file holds only a value and the code of a format."""

import re
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

_PLACES = re.compile(r"0(?:\.(0{1,12}))?( ?%)?")
_FRACTION = re.compile(r"(#\\? )?\?+/(\?{1,3})")
_LARGEST = 10**15


def shown_cell(value: object, code: str) -> tuple[str, bool]:
    """Tell also whether the sheet may show it otherwise, as dates and decimal marks follow the country."""
    if isinstance(value, bool):
        return str(value).upper(), True
    if isinstance(value, int | float) and abs(value) < _LARGEST:
        # A spreadsheet keeps to fifteen digits, which makes 0.1 + 0.2 into 0.3.
        return _number(Decimal(f"{value:.15g}"), code)
    if isinstance(value, time):
        return f"{value.hour}:{value:%M:%S}".removesuffix("" if "s" in code else ":00"), "AM" in code
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00"), True
    return " ".join(str("" if value is None else value).split()), not isinstance(value, str | None)


def _number(value: Decimal, code: str) -> tuple[str, bool]:
    if found := _FRACTION.fullmatch(code):
        size = Fraction(abs(value)).limit_denominator(10 ** len(found[2]) - 1)
        whole, part = divmod(size, 1) if found[1] else (0, size)
        return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0"), False
    if found := _PLACES.fullmatch(code):
        step = Decimal(10) ** -len(found[1] or "")
        rounded = (value * (100 if found[2] else 1)).quantize(step, ROUND_HALF_UP)
        return f"{rounded:f}{found[2] or ''}", bool(found[1])
    return f"{value:f}", value != int(value) or code not in ("General", "@")
