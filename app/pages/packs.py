"""Class packs: the page and its files."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from ipaddress import ip_address
from itertools import islice
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import ServiceUnavailable

from app.http import limits
from app.http.forms import Form, filled_form, printable, refused_form
from app.http.language import chosen_language, current_language
from app.http.links import link
from app.http.reading import Reader, came_from_a_form
from app.http.responses import attachment, see_other_address
from app.pages.class_list import count_asked_for, count_for, posted_class_list
from app.pages.errors import page_or_text
from app.pages.greyed_out import ruled_out
from mazegen.base.errors import MazeError
from mazegen.base.options import chosen
from mazegen.drawing import caption
from mazegen.drawing.look import NARROWEST_FOR_A_PENCIL, NARROWEST_FOR_LARGE_PRINT, Look
from mazegen.formats.svg import page_element
from mazegen.model.spec import Spec
from mazegen.packs.booklet import Booklet, trial_booklet
from mazegen.packs.candidate import is_sheet_seed
from mazegen.packs.files import PACK_FORMATS, pack_file_name
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import make_pack
from mazegen.packs.pupils import check_class_list

blueprint = Blueprint("packs", __name__)

_GROUPS = (Spec, Look, PackOptions)
_PAGES_SHOWN = 2
# A preview and its download choose the same mazes. Names play no part in that, so none is kept.
_recent_pack = lru_cache(maxsize=4)(make_pack)


@blueprint.route("/pack", methods=["GET", "POST"])
def page() -> str:
    booklet, settings, asked_count = _requested_booklet(may_raise_count=True)
    if request.method == "POST" and "update" in request.args:
        # Without scripts, this puts the pack in the address bar. The browser posts the names there again.
        abort(see_other_address(link("/pack", settings), 307))
    with limits.place_for_a_pack():
        booklet = _with_its_mazes(booklet)
        pages = booklet.key_pages() if booklet.options.keys == "only" else booklet.puzzle_pages()
        previews = [Markup(page_element(each)) for each in islice(pages, _PAGES_SHOWN)]
    return _render(
        filled_form(_GROUPS, settings),
        booklet=booklet,
        query=settings,
        asked_count=asked_count,
        previews=previews,
        corridor=booklet.narrowest_corridor,
        enough_corridor=NARROWEST_FOR_LARGE_PRINT if booklet.look.large_print else NARROWEST_FOR_A_PENCIL,
        settings=caption.settings(booklet.pack.spec, current_language(), booklet.pack.order != "tiers"),
        qr_is_local=booklet.options.qr and _is_local(booklet.base_url),
        has_a_sheets_seed=is_sheet_seed(booklet.pack.spec.seed),
    )


@blueprint.route(f"/pack.<any({', '.join(PACK_FORMATS)}):extension>", methods=["GET", "POST"])
def download(extension: str) -> Response:
    booklet, _, _ = _requested_booklet(may_raise_count=False)
    media_type, write, check = PACK_FORMATS[extension]
    check(booklet)
    with limits.place_for_a_pack():
        booklet = _with_its_mazes(booklet)
        return attachment(write(booklet), media_type, pack_file_name(booklet, extension))


def _refused(error: MazeError) -> tuple[str, int]:
    return _render(refused_form(_GROUPS, error.problems)), 400


blueprint.register_error_handler(MazeError, page_or_text(_refused))


@blueprint.errorhandler(ServiceUnavailable)
def busy(error: ServiceUnavailable) -> tuple[str, int, dict[str, str]]:
    return _render(refused_form(_GROUPS, ()), busy=True), 503, {"Retry-After": str(error.retry_after)}


def _requested_booklet(may_raise_count: bool) -> tuple[Booklet, dict[str, str], int]:
    """Still without its mazes; the options as a link holds them; and the count of before names raised it.

    Only the page raises a count, since only there is that seen.
    """
    with Reader() as reader:
        spec, look, options = reader.read(Spec), reader.read(Look), reader.read(PackOptions)
    class_list = posted_class_list()[0]
    asked_count = count_asked_for(options.count) if may_raise_count else options.count
    needed = replace(options, count=count_for(class_list, asked_count))
    limits.check_pack(spec, look, needed, len(class_list.names))
    options = needed if may_raise_count else options
    check_class_list(class_list, options.count)
    base_url = current_app.config.get("BASE_URL") or request.root_url
    # QR codes name the sheets' language, unless that is English for want of a choice.
    lang = current_language() if chosen_language() or current_language() != "en" else ""
    booklet = trial_booklet(spec, options, replace(look, lang=lang), class_list.names, base_url)
    settings = (
        booklet.pack.spec.query() | chosen(replace(look, solution=False)) | chosen(options, always=("count",))
    )
    if request.method != "POST" and (not spec.seed or came_from_a_form()):
        abort(see_other_address(link(request.path, settings)))
    return booklet, settings, asked_count


def _with_its_mazes(booklet: Booklet) -> Booklet:
    return replace(
        booklet, pack=_recent_pack(booklet.pack.spec, booklet.options.count, booklet.options.order)
    )


def _render(form: Form, **shown: object) -> str:
    with suppress(MazeError):
        shown["class_list"], shown["columns_stamp"] = posted_class_list()
    return render_template(
        "pack/page.html",
        form=form,
        names=printable(request.form.get("names", "")),
        ruled_out=ruled_out(form.understood(Spec), form.understood(Look)),
        **shown,
    )


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
