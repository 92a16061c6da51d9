"""A link with a teacher's own questions, plain or packed, gives the same sheets for ever."""

import pytest

from tests.support import golden

KEYS = ("cells", "passages", "solution", "labels", "letters", "answers")
LINES = golden.pinned("own-questions")


def sheets_fingerprint(answer):
    return golden.fingerprint([ascii([maze[key] for key in KEYS]) for maze in answer.get("mazes", [answer])])


@pytest.mark.parametrize(("address", "expected"), LINES, ids=range(1, len(LINES) + 1))
def test_a_link_with_own_questions_keeps_its_sheets(client, address, expected):
    assert sheets_fingerprint(client.get(address).json) == expected
