"""A book as a file, and what whoever prints it should know."""

import json
from collections.abc import Callable
from typing import NamedTuple

from mazegen.base.errors import refuse_any
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.progress import OnProgress
from mazegen.books.binding import FEWEST_PAGES_ON_DEMAND, MOST_SHEETS_TO_STAPLE, TOO_LARGE_ON_DEMAND, folded
from mazegen.books.book import Book
from mazegen.books.front_pages import HOW_TO_FOLD
from mazegen.books.options import BookOptions
from mazegen.formats.file_names import slug
from mazegen.formats.json import maze_record
from mazegen.formats.printable import letter_problem
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.packs.candidate import Candidate
from mazegen.packs.route_first import RUNS


class BookFormat(NamedTuple):
    media_type: str
    write: Callable[[Book, OnProgress], bytes]
    """Tells how many pages are done."""
    check: Callable[[BookOptions], None] = lambda options: None
    """Refuses what `write` cannot do."""


def book_file_name(book: Book, extension: str) -> str:
    options = book.options
    parts = ["maze-book", slug(options.title), str(options.count), slug(options.seed)]
    return f"{'-'.join(filter(None, parts))}{'-folded' if options.binding == 'fold' else ''}.{extension}"


def printing_notes(book: Book) -> list[Phrase]:
    binding, pages = book.options.binding, book.page_count
    if binding == "fold" and pages // 4 > MOST_SHEETS_TO_STAPLE:
        too_thick = phrase(
            "%(sheets)s sheets are hard to fold and staple. Choose fewer mazes or another binding.",
            sheets=pages // 4,
        )
        return [HOW_TO_FOLD, too_thick]
    if binding != "spine":
        return [HOW_TO_FOLD] if binding == "fold" else []
    too_thin = phrase(
        "Print on demand asks for at least %(least)s pages, and this book has %(pages)s. "
        "Add mazes, or fold it into a booklet.",
        least=FEWEST_PAGES_ON_DEMAND,
        pages=pages,
    )
    too_large = phrase(
        "%(paper)s is too large for print on demand. Choose A4, Letter or a smaller paper.",
        paper=CHOICE_NAMES["paper"][book.options.paper],
    )
    notes = (too_thin, pages < FEWEST_PAGES_ON_DEMAND), (too_large, book.options.paper in TOO_LARGE_ON_DEMAND)
    return [note for note, applies in notes if applies]


def check_letters(options: BookOptions) -> None:
    typed, remedy = {"title": options.title, "author": options.author}, phrase("Leave it out.")
    refuse_any(*filter(None, (letter_problem(name, text, remedy) for name, text in typed.items())))


def _pdf(book: Book, on_progress: OnProgress) -> bytes:
    from mazegen.formats.pdf import pdf_document

    options, pages = book.options, []
    for done in range(book.page_count):
        on_progress(done)
        pages.append(book.page(done + 1))
    on_progress(book.page_count)
    is_folded = options.binding == "fold"
    sides = list(folded(pages)) if is_folded else pages
    return pdf_document(
        sides,
        options.printed_title,
        options.author.strip(),
        lang=options.language,
        flips_on_short_edge=is_folded,
    )


def _json(book: Book, on_progress: OnProgress) -> bytes:
    mazes = []
    for done in range(book.options.count):
        on_progress(done)
        number, page, maze = book.puzzle(done + 1)
        measured = Candidate(maze)
        figures = {"number": number, "turns": measured.turns, "work": measured.work(RUNS), "page": page}
        mazes.append(maze_record(maze) | figures)
    return json.dumps({"format": 1, "mazes": mazes}, separators=(",", ":")).encode()


BOOK_FORMATS = {
    "pdf": BookFormat("application/pdf", _pdf, check_letters),
    "json": BookFormat("application/json", _json),
}
