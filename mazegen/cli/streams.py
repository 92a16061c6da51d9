"""Standard streams that are closed or full must not give a traceback or change the exit status."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click


class InputFile(click.File):
    """A file to read as bytes, or `-` for standard input."""

    def __init__(self) -> None:
        super().__init__("rb")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> IO[Any]:
        if value == "-" and not sys.stdin:
            raise click.UsageError("Standard input is closed. Name a file.")
        return super().convert(value, param, ctx)


class QuietGroup(click.Group):
    """A reader that has seen enough, such as `head`, ends the run with status 0. Click would give 1."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with suppress(BrokenPipeError):
            return super().parse_args(ctx, args)
        raise click.exceptions.Exit(0)

    def invoke(self, ctx: click.Context) -> Any:
        with suppress(BrokenPipeError):
            return super().invoke(ctx)
        raise click.exceptions.Exit(0)


def tell(line: str) -> None:
    """On standard error, if anyone is listening."""
    with suppress(OSError):
        click.echo(line, err=True)


@contextmanager
def guarded() -> Iterator[None]:
    with Path(os.devnull).open("w") as nowhere:
        was, sys.stderr = sys.stderr, sys.stderr or nowhere
        try:
            yield
        finally:
            sys.stderr = was
            # Python flushes once more as it ends, and would complain with a status of its own.
            for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
                try:
                    stream.flush()
                except OSError:
                    os.dup2(nowhere.fileno(), stream.fileno())
