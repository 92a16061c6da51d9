"""The book page and its files."""

from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, abort, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import ServiceUnavailable

from app.http import limits
from app.http.forms import filled_form, refused_form
from app.http.language import current_language
from app.http.links import link
from app.http.reading import Reader, came_from_a_form, query
from app.http.responses import attachment, attachment_with_progress, see_other_address
from app.http.work import Waiting, working
from app.pages.choices.kept import with_what_is_kept
from app.pages.choices.waiting import waiting_in
from app.pages.errors import page_or_text
from mazegen.base.errors import MazeError
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.options import chosen
from mazegen.books.book import Book
from mazegen.books.files import BOOK_FORMATS, book_file_name, check_letters, printing_notes
from mazegen.books.options import BookOptions
from mazegen.formats.svg import page_element
from mazegen.model.display_names import OPTION_NAMES

blueprint = Blueprint("book", __name__)


@blueprint.get("/book")
def page() -> str:
    book = _requested(is_the_page=True)
    check_letters(book.options)
    settings = _settings(book)
    return render_template(
        "book.html",
        form=filled_form([BookOptions], settings),
        query=settings,
        book=book,
        notes=printing_notes(book),
        not_taken=_not_taken(),
        spreads=[[Markup(page_element(book.page(each))) for each in spread] for spread in _spreads(book)],
    )


@blueprint.get(f"/book.<any({', '.join(BOOK_FORMATS)}):extension>")
def download(extension: str) -> Response:
    book = _requested(is_the_page=False)
    with _writing(book, extension) as work:
        return attachment(work.result(), BOOK_FORMATS[extension].media_type, book_file_name(book, extension))


@blueprint.get("/book.progress")
def download_with_progress() -> Response:
    """The PDF as the page's script asks for it. One answer holds both, since another worker knows no job."""
    book = _requested(is_the_page=False)
    with ExitStack() as held:
        work = held.enter_context(_writing(book, "pdf"))
        steps = (
            phrase("Making your book: %(done)s of %(count)s pages", done=done, count=book.page_count)
            for done in work.progress()
        )
        response = attachment_with_progress(
            (step.text(book.options.language) for step in steps),
            work.result,
            BOOK_FORMATS["pdf"].media_type,
            book_file_name(book, "pdf"),
        )
        response.call_on_close(held.pop_all().close)
        return response


def _refused(error: MazeError) -> tuple[str, int]:
    return render_template("book.html", form=refused_form([BookOptions], error.problems)), 400


blueprint.register_error_handler(MazeError, page_or_text(_refused))


@blueprint.errorhandler(ServiceUnavailable)
def busy(error: ServiceUnavailable) -> tuple[str, int, dict[str, str]]:
    html = render_template("book.html", form=refused_form([BookOptions], ()), busy=True)
    return html, 503, {"Retry-After": str(error.retry_after)}


def _requested(is_the_page: bool) -> Book:
    """The address is made to hold the seed and the language, so that it gives this book again."""
    with Reader() as reader:
        options = reader.read(BookOptions)
    book = Book(replace(options, lang=current_language()))
    if not options.seed or (is_the_page and came_from_a_form()):
        abort(see_other_address(link(request.path, _settings(book))))
    return book


def _settings(book: Book) -> dict[str, str]:
    return with_what_is_kept(chosen(book.options, always=("seed", "count")))


def _not_taken() -> list[Phrase]:
    """The sheets' choices that wait. Their level is not among them, since a book has its own field for it."""
    waiting = waiting_in(query())["sheet"]
    return [OPTION_NAMES[name] for name in waiting if name in OPTION_NAMES and name != "difficulty"]


def _writing(book: Book, extension: str) -> AbstractContextManager[Waiting[bytes]]:
    _, write, check = BOOK_FORMATS[extension]
    check(book.options)
    key = book.options, extension
    return working(key, partial(write, book), place=key, is_heavy=limits.is_heavy_book(book.specs))


def _spreads(book: Book) -> list[range]:
    """The title page, and the book as it lies open at its contents, its last puzzles and its solutions."""
    shown = [1, 2, book.puzzle_pages[-2], *book.key_pages[:2][-1:]]
    lefts = sorted({page // 2 * 2 for page in shown})
    return [range(max(left, 1), min(left + 1, book.page_count) + 1) for left in lefts]
