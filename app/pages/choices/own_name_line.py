"""A new lesson begins with a name line. Until she sets it herself, it stays with that lesson."""

from app.http.reading import query

MARK = "own_name_line"
SUGGESTED = {"name_line": "1", MARK: "0"}


def own_name_line_mark() -> dict[str, str]:
    return {MARK: "0"} if SUGGESTED.items() <= query().items() else {}
