"""Writing to the terminal, a pipe or a file."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from mazegen.formats.files import replace_file
from mazegen.model.as_text import bare_text
from mazegen.model.maze import Maze


def emit(data: bytes | str) -> None:
    """A reader that has seen enough, such as `head`, ends the run quietly."""
    if isinstance(data, str):
        data = data.encode(sys.stdout.encoding if sys.stdout.isatty() else "utf-8", "replace")
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # Python flushes once more as it ends, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise click.exceptions.Exit(0) from None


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


def check_folder(path: Path) -> None:
    """Before the work, not after it."""
    if not path.parent.is_dir():
        raise click.UsageError(f"output: There is no folder {path.parent}.")


def deliver(path: Path, data: bytes, summary: str) -> None:
    try:
        replace_file(path, data)
    except OSError as error:
        raise click.UsageError(f"output: Cannot write {path}: {error.strerror}.") from error
    emit(f"{click.format_filename(path)}: {summary}\n")


@contextmanager
def progress(label: str, steps: int, is_long: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the steps done so far. It shows only for long work at a terminal."""
    hidden = not (is_long and sys.stderr.isatty())
    with click.progressbar(length=steps, label=label, file=sys.stderr, hidden=hidden, show_eta=False) as bar:
        yield lambda done: bar.update(max(done - bar.pos, 0))
        bar.update(steps - bar.pos)
