"""`mazegen night`."""

import sys
from pathlib import Path

import click

from mazegen.base.options import read_options
from mazegen.cli import streams, terminal
from mazegen.cli.flags import output_flag, typed_values, with_flags
from mazegen.formats.files import extension_of
from mazegen.night.map_text import start_places
from mazegen.night.options import NightLook, NightSpec
from mazegen.night.rooms import make_course


@with_flags(NightSpec, NightLook)
@click.command()
@output_flag
def night(output: Path | None, **flags: str | None) -> None:
    """Make a night-race map for Karopapier, as .txt, .svg or .png.

    \b
    Examples:
      mazegen night --checkpoints 4 --broken 30
      mazegen night --rooms 10x6 --seed friday --solution -o friday.png
    """
    from mazegen.night.files import NIGHT_FORMATS, write_map

    values = typed_values(flags)
    spec, look = read_options(NightSpec, values), read_options(NightLook, values)
    extension = extension_of(output, NIGHT_FORMATS, "output") if output else "txt"
    terminal.check_output(output)
    course = make_course(spec)
    data = write_map(extension, course, look)
    summary = f"start places: {len(start_places(spec))} · seed {course.spec.seed}"
    if output:
        terminal.deliver(output, data, summary)
        return
    # Standard output holds the map code alone, ready to paste.
    terminal.emit(data)
    if not spec.seed or sys.stderr.isatty():
        streams.tell(summary)
