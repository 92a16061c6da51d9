"""`mazegen book`."""

from pathlib import Path

import click

from mazegen.base.options import read_options
from mazegen.books.options import BookOptions
from mazegen.cli import streams, terminal
from mazegen.cli.flags import output_flag, typed_values, with_flags
from mazegen.formats.files import extension_of


@with_flags(BookOptions)
@click.command()
@output_flag
def book(output: Path | None, **flags: str | None) -> None:
    """Make a book of mazes, as .pdf or .json.

    \b
    Examples:
      mazegen book --title "Summer mazes" --count 16 --binding fold --theme any -o holiday.pdf
      mazegen book --count 100 --levels medium,hard,expert --paper 6x9 -o interior.pdf
    """
    from mazegen.books.book import Book
    from mazegen.books.files import BOOK_FORMATS, book_file_name, printing_notes

    made = Book(read_options(BookOptions, typed_values(flags)))
    extension = extension_of(output, BOOK_FORMATS, "output") if output else "pdf"
    _, write, check = BOOK_FORMATS[extension]
    options, output = made.options, output or Path(book_file_name(made, extension))
    check(options)
    terminal.check_output(output)
    with terminal.progress("Making", made.page_count + 1, is_long=True) as show:
        data = write(made, show)
    summary = f"{options.count} mazes · {options.levels} · {made.page_count} pages · seed {options.seed}"
    terminal.deliver(output, data, summary)
    for note in printing_notes(made) if extension == "pdf" else []:
        streams.tell(f"mazegen: {note.text(options.language)}")
