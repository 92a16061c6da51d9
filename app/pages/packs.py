"""Class packs: the page and its files."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from ipaddress import ip_address
from itertools import islice
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import ServiceUnavailable

from app import limits
from app.forms import filled_form, printable
from app.language import current_language
from app.links import link
from app.pages.errors import page_or_text
from app.reading import Reader, came_from_a_form, query
from app.responses import attachment, see_other_address
from mazegen.drawing import caption
from mazegen.drawing.look import NARROWEST_FOR_A_PENCIL, NARROWEST_FOR_LARGE_PRINT, Look
from mazegen.errors import MazeError, Problem
from mazegen.formats.svg import page_element
from mazegen.options import chosen
from mazegen.packs.booklet import Booklet, trial_booklet
from mazegen.packs.class_list import read_names
from mazegen.packs.files import PACK_FORMATS, pack_file_name
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import make_pack
from mazegen.spec import Spec

blueprint = Blueprint("packs", __name__)

_GROUPS = (Spec, Look, PackOptions)
_PAGES_SHOWN = 2
# A preview and its download choose the same mazes. Names play no part in that, so none is kept.
_recent_pack = lru_cache(maxsize=4)(make_pack)


@blueprint.route("/pack", methods=["GET", "POST"])
def page() -> str:
    booklet, settings = _asked_booklet()
    with limits.place_for_a_pack():
        booklet = _with_its_mazes(booklet)
        pages = booklet.key_pages() if booklet.options.keys == "only" else booklet.puzzle_pages()
        previews = [Markup(page_element(each)) for each in islice(pages, _PAGES_SHOWN)]
    return _render(
        (),
        settings,
        booklet=booklet,
        query=settings,
        previews=previews,
        corridor=booklet.narrowest_corridor,
        enough_corridor=NARROWEST_FOR_LARGE_PRINT if booklet.look.large_print else NARROWEST_FOR_A_PENCIL,
        settings=caption.settings(booklet.pack.spec, current_language(), booklet.pack.level),
        qr_is_local=booklet.options.qr and _is_local(booklet.base_url),
    )


@blueprint.route(f"/pack.<any({', '.join(PACK_FORMATS)}):extension>", methods=["GET", "POST"])
def download(extension: str) -> Response:
    booklet, _ = _asked_booklet()
    media_type, write, check = PACK_FORMATS[extension]
    check(booklet)
    with limits.place_for_a_pack():
        booklet = _with_its_mazes(booklet)
        return attachment(write(booklet), media_type, pack_file_name(booklet, extension))


def _refused(error: MazeError) -> tuple[str, int]:
    return _render(error.problems), 400


blueprint.register_error_handler(MazeError, page_or_text(_refused))


@blueprint.errorhandler(ServiceUnavailable)
def busy(error: ServiceUnavailable) -> tuple[str, int, dict[str, str]]:
    return _render((), busy=True), 503, {"Retry-After": str(error.retry_after)}


def _asked_booklet() -> tuple[Booklet, dict[str, str]]:
    """Still without its mazes, and the options as a link holds them."""
    with Reader() as reader:
        spec, look, options = reader.read(Spec), reader.read(Look), reader.read(PackOptions)
    names = read_names(request.form.get("names", ""), options.count)
    limits.check_pack(spec, look, options)
    base_url = current_app.config.get("BASE_URL") or request.root_url
    booklet = trial_booklet(spec, options, replace(look, lang=current_language()), names, base_url)
    settings = (
        booklet.pack.spec.query() | chosen(replace(look, solution=False)) | chosen(options, always=("count",))
    )
    if request.method != "POST" and (not spec.seed or came_from_a_form()):
        abort(see_other_address(link(request.path, settings)))
    return booklet, settings


def _with_its_mazes(booklet: Booklet) -> Booklet:
    return replace(
        booklet, pack=_recent_pack(booklet.pack.spec, booklet.options.count, booklet.options.order)
    )


def _render(problems: tuple[Problem, ...], typed: Mapping[str, str] | None = None, **shown: object) -> str:
    form = filled_form(_GROUPS, problems, query() if typed is None else typed)
    return render_template(
        "pack/page.html", form=form, names=printable(request.form.get("names", "")), **shown
    )


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
