"""`mazegen pack`."""

from pathlib import Path
from typing import BinaryIO

import click

from mazegen.base.errors import refuse_any
from mazegen.base.options import read_options
from mazegen.cli import streams, terminal
from mazegen.cli.flags import (
    PictureOptions,
    output_flag,
    tell_of_steps,
    tell_of_unused_input,
    typed_values,
    with_flags,
)
from mazegen.drawing.look import Look
from mazegen.formats.files import extension_of
from mazegen.making.build import build
from mazegen.model.maze import Maze
from mazegen.model.rules import conflicts, cost
from mazegen.model.spec import Spec
from mazegen.packs.captions import pack_caption
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import Pack, make_pack
from mazegen.packs.resolve import PackRequest
from mazegen.packs.roster import Roster
from mazegen.sheets.stand_in import cannot_fit, stand_in
from mazegen.words.options import WordOptions

_LONG_WORK = 8000


@with_flags(PackOptions, Spec, WordOptions, PictureOptions, Look, without=("solution",))
@click.command()
@output_flag
@click.option(
    "--names",
    type=streams.InputFile(),
    metavar="FILE",
    help="A class list: a name a line, a table or an .xlsx file; - reads standard input.",
)
@click.option(
    "--pupils", type=streams.InputFile(), metavar="FILE", help="A name on each line, printed as it stands."
)
@click.option("--encoding", default="", metavar="NAME", help="That of the list's file, such as cp1254.")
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
    output: Path | None,
    names: BinaryIO | None,
    pupils: BinaryIO | None,
    encoding: str,
    name_columns: str,
    base_url: str | None,
    **flags: str | None,
) -> None:
    """Make a class pack, as .pdf, .zip or .json.

    \b
    Examples:
      mazegen pack --count 28 --names class.txt -o monday.pdf
      mazegen pack --algorithm designed --difficulty easy -o even-by-design.pdf
      mazegen pack --lesson questions --names class.txt --pupil-levels 22413 --each 5 --overview -o week.pdf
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
    if names and pupils:
        raise click.UsageError("names, pupils: Give one of the two.")
    printed, report = tuple[str, ...](), list[str]()
    if file := names or pupils:
        from mazegen.cli.pupils import read_pupils

        printed, report = read_pupils(
            file, "names" if names else "pupils", name_columns, encoding, options.count
        )
    refuse_any(*conflicts(spec))

    def trial_maze(spec: Spec) -> Maze:
        is_hopeless = cost(spec) >= _LONG_WORK and cannot_fit(spec, look, int(options.per_page))
        return stand_in(spec) if is_hopeless else build(spec)

    def choose(spec: Spec, roster: Roster) -> Pack:
        return make_pack(spec, options.count, options.order, roster=roster)

    request = PackRequest(spec, look, options, choose, printed, base_url or "", trial_maze)
    trial, pack_format = request.trial, PACK_FORMATS[extension]
    tell_of_unused_input(spec, flags, values)
    for warning in pack_format.check(trial):
        streams.tell(f"mazegen: {warning.text()}")
    if not output:
        output = Path(pack_file_name(trial, extension))
        terminal.check_output(output)
    steps = options.count * options.each
    with terminal.progress("Choosing", steps + 1, cost(spec) * steps >= _LONG_WORK) as show:
        chosen = make_pack(trial.pack.spec, options.count, options.order, show, request.roster)
        pages = request.pages(chosen, on_paper=pack_format.is_on_paper)
        data = pack_format.write(pages)
    tell_of_steps(look, pages.look)
    report += [
        f"“{name}” cannot be set in block letters, and gets an ordinary maze." for name in pages.names_not_set
    ]
    if options.overview and not base_url:
        streams.tell("mazegen: overview: The teacher's page has no QR code. For one, add --base-url.")
    for line in report:
        streams.tell(f"mazegen: names: {line}")
    summary = f"{options.count} × {pack_caption(pages.pack.spec, options, look.language)}"
    if file:
        summary += f" · names: {len(printed)}"
    if repeats := pages.pack.repeats:
        summary += f" · repeats: {repeats}"
    terminal.deliver(output, data, summary)
