"""`mazegen make`."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from mazegen.base.errors import MazeError, Problem, refuse_any
from mazegen.base.i18n import phrase
from mazegen.base.options import as_text, read_options
from mazegen.cli import streams, terminal
from mazegen.cli.flags import (
    PictureOptions,
    output_flag,
    tell_of_steps,
    tell_of_unused_input,
    typed_values,
    with_flags,
)
from mazegen.drawing.caption import caption
from mazegen.drawing.look import Look
from mazegen.formats import DRAWN, MEDIA_TYPES, write
from mazegen.formats.files import extension_of
from mazegen.formats.printable import letter_problem, require_letters
from mazegen.grids.grid import Grid, Links
from mazegen.making.build import build
from mazegen.making.workshop import Workshop
from mazegen.model.maze import Maze
from mazegen.model.rules import conflicts, cost, text_conflicts
from mazegen.model.shortest_route import lacks_route, shortest_route
from mazegen.model.spec import Spec
from mazegen.sheets.fit import look_conflicts
from mazegen.sheets.resolve import Worksheet, resolve
from mazegen.sheets.stand_in import cannot_fit, stand_in
from mazegen.words.options import WordOptions

_LONG_WORK = 200_000
_PERCENT_FOR_CARVING = 70


@with_flags(Spec, WordOptions, PictureOptions, Look)
@click.command()
@output_flag
@click.option(
    "--format",
    "wanted",
    type=click.Choice(list(MEDIA_TYPES), case_sensitive=False),
    help="Instead of by extension; without -o, to standard output.",
)
def make(output: Path | None, wanted: str | None, **flags: str | None) -> None:
    """Make one maze.

    \b
    Examples:
      mazegen make --size 30x10 --solution
      mazegen make --shape circle --difficulty easy --seed monday -o maze.pdf
      mazegen make --algorithm designed --difficulty hard -o designed.pdf
      mazegen make --mask cat.png --fill-outline --size 40 -o cat.svg
      mazegen make --word Charlotte --algorithm designed -o charlotte.pdf
      mazegen make --url 'http://127.0.0.1:8000/?size=20&seed=owl' -o owl.png
      mazegen make --grid hex --format json
    """
    values = typed_values(flags)
    spec, look = read_options(Spec, values), read_options(Look, values)
    extension = wanted or (extension_of(output, MEDIA_TYPES, "output") if output else "txt")
    refuse_any(*look_conflicts(spec, look))
    terminal.check_output(output)
    if output and output.suffix[1:].lower() in MEDIA_TYPES.keys() - {extension}:
        raise click.UsageError(f"format, output: A {output.suffix} file cannot hold {extension}.")
    if not output and not wanted and (problem := next(text_conflicts(spec), None)):
        raise MazeError(
            Problem(problem.options, phrase("A terminal cannot show this maze. Add -o maze.svg."))
        )
    is_long = cost(spec) >= _LONG_WORK
    if is_long:
        _refuse_before_the_work(spec, look, extension)
    with terminal.progress("Making", 100, is_long) as show:
        make_maze = partial(_build_showing, show=show) if is_long and sys.stderr.isatty() else build
        worksheet = resolve(spec, look, make_maze, may_outgrow=extension == "svg")
        maze, data = worksheet.maze, write(extension, worksheet) if output or wanted else b""
    if (size := worksheet.with_its_puzzles_maze().maze.spec.size) != maze.spec.size:
        streams.tell(
            f"mazegen: size: The puzzle is smaller on this paper. For its key, add --size {as_text(size)}."
        )
    if extension in DRAWN:
        tell_of_steps(look, worksheet.sheet.look)
    if extension in ("pdf", "png") and (warning := letter_problem("seed", maze.seed)):
        streams.tell(f"mazegen: {warning.text()}")
    tell_of_unused_input(spec, flags, values)
    summary = caption(maze.spec, look.language)
    if lacks_route(maze):
        summary += f" · {phrase('This maze has no route.').text(look.language)}"
    if output:
        terminal.deliver(output, data, summary)
    elif wanted:
        terminal.emit(data)
    else:
        terminal.emit_maze(summary, maze, shortest_route(maze) if look.solution else ())


def _refuse_before_the_work(spec: Spec, look: Look, extension: str) -> None:
    refuse_any(*conflicts(spec))
    if extension in ("txt", "scn"):
        refuse_any(*text_conflicts(spec))
    if extension in ("pdf", "png"):
        require_letters(look, spec)
    if extension in DRAWN and cannot_fit(spec, look, may_outgrow=extension == "svg"):
        write(extension, Worksheet(stand_in(spec), look, may_outgrow=extension == "svg"))


class _WatchedWorkshop(Workshop):
    """Lets another thread see how far the carver has come, at no cost to the carver."""

    so_far: Links | None = None

    def links(self, grid: Grid) -> Links:
        self.so_far = super().links(grid)
        return self.so_far


def _build_showing(spec: Spec, show: Callable[[int], None]) -> Maze:
    spec = spec if spec.scene else spec.with_a_seed()
    workshop, done = _WatchedWorkshop(spec), threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            if links := workshop.so_far:
                show(_PERCENT_FOR_CARVING - _PERCENT_FOR_CARVING * links.count(0) // len(links))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return build(spec, workshop)
    finally:
        done.set()
        watcher.join()
