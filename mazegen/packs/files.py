"""A pack as a file."""

import io
import json
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazegen.base.errors import Problem
from mazegen.drawing.ink import Drawing, Page
from mazegen.drawing.look import Look
from mazegen.formats.file_names import file_stem, slug
from mazegen.formats.json import maze_record
from mazegen.formats.printable import letter_problem, missing_letter, require_letters
from mazegen.formats.svg import svg_document
from mazegen.packs.pack import Entry
from mazegen.packs.pages import PackPages


class PackFormat(NamedTuple):
    media_type: str
    write: Callable[[PackPages], bytes]
    check: Callable[[PackPages], list[Problem]] = lambda pages: []
    """Refuses what `write` cannot do, and lists what it will leave out or change; needs no mazes."""
    is_on_paper: bool = True


def pack_file_name(pages: PackPages, extension: str) -> str:
    kind = "maze-keys" if pages.options.keys == "only" else "maze-pack"
    sheets = f"-sheets-{slug(pages.options.sheets.replace('-', ' to '))}" if pages.options.sheets else ""
    return f"{file_stem(pages.pack.spec, prefix=f'{kind}-{pages.options.count}')}{sheets}.{extension}"


def with_printable_names(pages: PackPages) -> PackPages:
    """A name with a letter that no font has leaves its line blank."""
    names = ["" if missing_letter(name) else name for name in pages.names]
    return pages if names == [*pages.names] else replace(pages, names=names)


def _check_letters(pages: PackPages) -> list[Problem]:
    require_letters(pages.look, pages.pack.spec)
    names = [name for number in pages.options.sheet_numbers for name in pages.names[number - 1 : number]]
    typed = [("seed", pages.pack.spec.seed), *(("names", name) for name in names)]
    return [problem for option, text in typed if (problem := letter_problem(option, text))]


def pdf_pages(pages: PackPages) -> Iterator[Page]:
    """Draw them one by one, for `pdf_of`."""
    pages = with_printable_names(pages)
    return (
        replace(pages, seed_as_in_url=True) if missing_letter(pages.pack.spec.seed) else pages
    ).all_pages()


def pdf_of(drawn: Sequence[Page], look: Look) -> bytes:
    from mazegen.formats.pdf import pdf_document

    return pdf_document(drawn, look.title or "Mazegen", lang=look.language)


def _pdf(pages: PackPages) -> bytes:
    return pdf_of([*pdf_pages(pages)], pages.look)


def _zip(pages: PackPages) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, drawing in _drawings(pages):
            # A bare ZipInfo has a fixed date, so the same address gives the same bytes.
            info = zipfile.ZipInfo(f"{name}.svg")
            info.external_attr = 0o644 << 16
            archive.writestr(info, svg_document(drawing), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _drawings(pages: PackPages) -> Iterator[tuple[str, Drawing]]:
    def name(entry: Entry, is_key: bool) -> str:
        day, spec = f"day-{entry.round}" if pages.options.each > 1 else "", entry.maze.spec
        whose = (
            [] if is_key and pages.pack.order == "same" else [f"{entry.number:03}", slug(pages.pupil(entry))]
        )
        prefix = "-".join(filter(None, [day, *whose]))
        # A pupil may be sent her file, so its name does not tell her level.
        return (
            prefix
            if pages.options.pupil_levels and not is_key
            else file_stem(spec, prefix=prefix, solution=is_key)
        )

    for entry in pages.entries if pages.options.keys != "only" else ():
        yield f"puzzles/{name(entry, False)}", pages.puzzle(entry)
    for entry in pages.key_entries if pages.options.keys != "0" else ():
        yield f"keys/{name(entry, True)}", pages.key(entry)
    for number, page in enumerate(pages.overview_pages(), 1):
        yield f"teachers-page-{number}", Drawing(*page)


def _json(pages: PackPages) -> bytes:
    mazes = [
        maze_record(entry.maze)
        | {"number": entry.number, "turns": entry.turns, "work": entry.work}
        | {"level": entry.maze.spec.difficulty, "round": entry.round}
        for entry in pages.entries
    ]
    return json.dumps({"format": 1, "mazes": mazes}, separators=(",", ":")).encode()


PACK_FORMATS = {
    "pdf": PackFormat("application/pdf", _pdf, _check_letters),
    "zip": PackFormat("application/zip", _zip),
    "json": PackFormat("application/json", _json, is_on_paper=False),
}
