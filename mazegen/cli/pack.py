"""`mazegen pack`."""

from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import click

from mazegen.base.errors import refuse_any
from mazegen.base.options import read_options
from mazegen.class_lists import LONGEST_LIST, Column
from mazegen.cli import streams, terminal
from mazegen.cli.fitting import fitted_lesson, unfit_stand_in
from mazegen.cli.flags import PictureOptions, output_flag, tell_of_idle_lesson_flags, typed_values, with_flags
from mazegen.drawing.caption import pack_caption
from mazegen.drawing.look import Look
from mazegen.formats.files import extension_of
from mazegen.formats.scene_reader import decode
from mazegen.model.rules import conflicts, cost
from mazegen.model.spec import Spec
from mazegen.packs.booklet import Booklet, trial_booklet
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import Entry, Pack, make_pack
from mazegen.packs.pupils import check_class_list, class_list_from

_LONG_WORK = 8000


@with_flags(PackOptions, Spec, PictureOptions, Look, without=("solution",))
@click.command()
@output_flag
@click.option(
    "--names",
    type=streams.InputFile(),
    metavar="FILE",
    help="A class list: a name a line, or a table; - reads standard input.",
)
@click.option(
    "--name-columns",
    "--name_columns",
    "name_columns",
    default="",
    metavar="NUMBERS",
    help="The table's columns that hold the names, such as 1,2.",
)
@click.option(
    "--base-url",
    envvar="MAZEGEN_BASE_URL",
    show_envvar=True,
    help="The Mazegen server that QR codes lead to.",
)
def pack(
    output: Path | None, names: BinaryIO | None, name_columns: str, base_url: str | None, **flags: str | None
) -> None:
    """Make a class pack, as .pdf, .zip or .json.

    \b
    Examples:
      mazegen pack --count 28 --names class.txt -o monday.pdf
      mazegen pack --algorithm designed --difficulty easy -o even-by-design.pdf
      mazegen pack --order rising --size 30 --difficulty hard --per-page 2 -o book.pdf
      mazegen pack --count 28 --seed 481516 --keys only -o keys.pdf
      mazegen pack --count 28 --seed 481516 --sheets 17 -o lost.pdf
    """
    from mazegen.packs.files import PACK_FORMATS, pack_file_name

    values = typed_values(flags)
    spec, look, options = (
        read_options(Spec, values),
        read_options(Look, values),
        read_options(PackOptions, values),
    )
    extension = extension_of(output, PACK_FORMATS, "output") if output else "pdf"
    if output:
        terminal.check_output(output)
    if options.qr and not (base_url or "").startswith(("http://", "https://")):
        raise click.UsageError("qr: QR codes need a server to lead to. Add --base-url https://your.server/.")
    pupils = _pupils(names, name_columns, options.count) if names else ()
    refuse_any(*conflicts(spec))
    if cost(spec) >= _LONG_WORK and (stand_in := unfit_stand_in(spec, look, int(options.per_page))):
        entry = Entry(1, stand_in, 0, 0, 0)
        unfit = Pack(stand_in.spec, options.order, (entry,))
        Booklet(unfit, options, look, pupils, base_url or "").puzzle(entry)

    def trial(spec: Spec, look: Look) -> Booklet:
        return trial_booklet(spec, options, look, pupils, base_url or "")

    booklet, _ = fitted_lesson(trial, spec, look, values)
    tell_of_idle_lesson_flags(spec, flags)
    _, write, check = PACK_FORMATS[extension]
    for warning in check(booklet):
        streams.tell(f"mazegen: {warning.text()}")
    if not output:
        output = Path(pack_file_name(booklet, extension))
        terminal.check_output(output)
    with terminal.progress("Choosing", options.count + 1, cost(spec) * options.count >= _LONG_WORK) as show:
        booklet = replace(booklet, pack=make_pack(booklet.pack.spec, options.count, options.order, show))
        data = write(booklet)
    summary = f"{options.count} × {pack_caption(booklet.pack.spec, options.order, look.language)}"
    if names:
        summary += f" · names: {len(pupils)}"
    if repeats := booklet.pack.repeats:
        summary += f" · repeats: {repeats}"
    terminal.deliver(output, data, summary)


def _pupils(file: BinaryIO, columns: str, count: int) -> tuple[str, ...]:
    class_list = class_list_from(decode(file.read(4 * LONGEST_LIST + 8)), columns)
    doubtful = [] if columns else [column for column in class_list.columns if column.is_doubtful]
    question = f"{', '.join(map(_described, doubtful))}. Say which hold the names, as in --name-columns 1,2."
    if doubtful and not class_list.names:
        raise click.UsageError(f"name_columns: These columns are in doubt: {question}")
    check_class_list(class_list, count)
    if doubtful:
        streams.tell(f"mazegen: These columns are in doubt, and are not printed: {question}")
    return class_list.names


def _described(column: Column) -> str:
    return f"{column.number} ({column.heading or column.examples[0]})"
