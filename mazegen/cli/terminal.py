"""Writing to the terminal, a pipe or a file."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from mazegen.formats.files import check_writable, replace_file
from mazegen.model.as_text import bare_text
from mazegen.model.maze import Maze


def emit(data: bytes | str) -> None:
    check_output(None)
    if isinstance(data, str):
        data = data.encode(sys.stdout.encoding if sys.stdout.isatty() else "utf-8", "replace")
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.UsageError(f"Cannot write to standard output: {error.strerror}.") from error


def emit_maze(heading: str, maze: Maze, route: Sequence[int]) -> None:
    """A pipe gets the text that `mazegen solve` reads. A terminal gets solid walls."""
    is_terminal = sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")
    text = bare_text(maze, route, outside=b" " if is_terminal else b"#")
    if is_terminal:
        wide = 2 if 2 * text.index("\n") <= shutil.get_terminal_size().columns else 1
        looks = {"#": "█" * wide, " ": " " * wide}
        for letter, shown, colour in (("+", "•", "red"), ("S", "S", "green"), ("E", "E", "red")):
            plain = shown.ljust(wide)
            looks[letter] = plain if os.environ.get("NO_COLOR") else click.style(plain, fg=colour, bold=True)
        text = text.translate(str.maketrans(looks))
    emit(f"{heading}\n{text}")


def check_output(path: Path | None) -> None:
    """Before the work, not after it. None stands for standard output."""
    if path is None:
        if not sys.stdout:
            raise click.UsageError("Standard output is closed.")
        return
    with _writing(path):
        if not path.parent.is_dir():
            raise click.UsageError(f"output: There is no folder {path.parent}.")
        check_writable(path)


def deliver(path: Path, data: bytes, summary: str) -> None:
    with _writing(path):
        replace_file(path, data)
    if sys.stdout:
        emit(f"{click.format_filename(path)}: {summary}\n")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.UsageError(f"output: Cannot write {path}: {error.strerror}.") from error


@contextmanager
def progress(label: str, steps: int, is_long: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the steps done so far. It shows only for long work at a terminal."""
    hidden = not (is_long and sys.stderr.isatty())
    with click.progressbar(length=steps, label=label, file=sys.stderr, hidden=hidden, show_eta=False) as bar:
        yield lambda done: bar.update(max(done - bar.pos, 0))
        bar.update(steps - bar.pos)
