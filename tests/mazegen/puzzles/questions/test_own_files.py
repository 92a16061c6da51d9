"""The command takes a teacher's questions from a file."""

import json
import subprocess
from datetime import datetime, time

import openpyxl
import pytest

from mazegen import generate
from mazegen.formats.shown_cells import shown_cell
from tests.support.programs import MAZEGEN

ROWS = [
    ("der Bär", "bear"),
    ("niña", "girl"),
    ('"é"', "25%"),
    ("half", "1/2"),
    ("day", "1969-07-20"),
    ("a", "7"),
]
TEXT = "\r\n".join(map("\t".join, ROWS))


def make(file):
    command = [MAZEGEN, "make", "--lesson", "questions", "--seed", "owl", "--format", "json"]
    return subprocess.run([*command, "--questions", file], capture_output=True, encoding="utf-8", check=False)


def assert_is_the_clean_maze(done):
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["url"] == generate(lesson="questions", seed="owl", questions=ROWS).url


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_text_file_gives_the_maze_of_its_rows_and_its_heading_is_told(tmp_path, encoding):
    (tmp_path / "list.txt").write_bytes(f"Word\tMeaning\r\n{TEXT}".encode(encoding))
    assert_is_the_clean_maze(done := make(tmp_path / "list.txt"))
    assert "Left out: “Word | Meaning”" in done.stderr


def test_a_workbook_is_read_as_it_is_shown_and_a_date_is_told(tmp_path):
    book = openpyxl.Workbook()
    for (question, _), value in zip(ROWS, ["bear", "girl", 0.25, 0.5, datetime(1969, 7, 20), 7], strict=True):
        book.active.append([question, value])
    book.active["B3"].number_format, book.active["B4"].number_format = "0%", "# ?/?"
    book.save(tmp_path / "list.xlsx")
    assert_is_the_clean_maze(done := make(tmp_path / "list.xlsx"))
    assert "A cell was read as “1969-07-20”" in done.stderr


def test_an_empty_file_gives_no_times_tables(tmp_path):
    (tmp_path / "list.txt").write_text("\n")
    done = make(tmp_path / "list.txt")
    assert done.returncode == 2 and "questions: The file is empty" in done.stderr


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1815, "General", ("1815", False)),
        (0.1 + 0.2, "General", ("0.3", True)),
        (0.00001, "General", ("0.00001", True)),
        (2.5, "0.00", ("2.50", True)),
        (2.5, "0", ("3", False)),
        (0.07, "0%", ("7%", False)),
        (0.125, "0.0%", ("12.5%", True)),
        (-4 / 3, "# ?/?", ("-1 1/3", False)),
        (5, '"€" #,##0', ("5", True)),
        (time(3, 45), "h:mm", ("3:45", False)),
        (True, "General", ("TRUE", True)),
    ],
)
def test_a_cell_follows_its_format_or_is_in_doubt(value, code, shown):
    assert shown_cell(value, code) == shown
