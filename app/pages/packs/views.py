"""The pack page's routes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from ipaddress import ip_address
from itertools import islice
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, render_template, request, stream_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.exceptions import ClientDisconnected, ServiceUnavailable

from app.http.first_visit import usual_paper
from app.http.forms import Form, filled_form, printable, refused_form
from app.http.language import current_language
from app.http.links import link, public_query
from app.http.reading import query
from app.http.responses import as_it_comes, attachment, attachment_with_progress, see_other_address
from app.http.work import Waiting
from app.pages.choices.suggestions import has_outlived_instruction
from app.pages.errors import page_or_text
from app.pages.filling import can_fill
from app.pages.greyed_out import ruled_out_in_a_pack
from app.pages.lessons.questions import level_examples
from app.pages.lessons.small_labels import small_labels_in
from app.pages.packs.class_list import posted_list, uploaded_list
from app.pages.packs.lanes import design_has_no_lane, sheets_with_a_lane
from app.pages.packs.levels import LevelTable, level_table, without_levels
from app.pages.packs.making import choosing
from app.pages.packs.requested import Requested, requested_pack
from app.pages.packs.what import follow_the_choice, what_of
from app.pages.readable_size import readable_size
from mazegen.base.errors import MazeError, Problem
from mazegen.base.i18n import phrase
from mazegen.base.options import as_text, declared
from mazegen.drawing.ink import Page
from mazegen.drawing.look import NARROWEST_FOR_A_PENCIL, NARROWEST_FOR_LARGE_PRINT, Look
from mazegen.drawing.outlines import what_keeps_the_steps
from mazegen.formats.list_files import LARGEST_LIST_FILE, TOO_LARGE
from mazegen.formats.svg import page_element
from mazegen.model.spec import Spec
from mazegen.packs.candidate import is_sheet_seed
from mazegen.packs.captions import pack_settings
from mazegen.packs.choice import choice_text
from mazegen.packs.files import PACK_FORMATS, pack_file_name, pdf_of, pdf_pages, with_printable_names
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import EVEN_ORDERS, Pack
from mazegen.puzzles.questions.options import TOPICS_WITH_TABLES

blueprint = Blueprint("packs", __name__)
blueprint.before_request(follow_the_choice)

_GROUPS = (Spec, Look, PackOptions)
_PAGES_SHOWN = 2
_PATIENCE_SECONDS = 1
_DRAWING_FIELDS = (
    *(each.name for each in declared(Look)),
    "per_page",
    "keys",
    "qr",
    "sheets",
    "overview",
    "trace_name",
    "pack_seed_shown",
    "shape_shown",
    "outline_shown",
)


@blueprint.before_request
def make_a_new_pack_whole() -> None:
    """No sheet of it can be lost yet."""
    if "new" in request.values:
        query().pop("sheets", None)


@blueprint.route("/pack", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    pack, settings, *_ = requested = requested_pack(is_the_page=True)
    if request.method == "POST" and "update" in request.args:
        # Without scripts, this puts the pack in the address bar. The browser posts the names there again.
        abort(see_other_address(link("/pack", settings), 307))
    with ExitStack() as held:
        work = held.enter_context(choosing(pack.trial.pack.spec, pack.options, pack.roster, is_preview=True))
        preview = partial(_preview, requested, work)
        if "text/html" not in request.headers.get("Accept", "") or work.job.finishes_within(
            _PATIENCE_SECONDS
        ):
            return _page(preview(), query=settings)
        response = as_it_comes(
            _page_with_progress(work, pack.options.count * pack.options.each, preview, settings)
        )
        response.call_on_close(held.pop_all().close)
        return response


@blueprint.route(f"/pack.<any({', '.join(PACK_FORMATS)}):extension>", methods=["GET", "POST"])
def download(extension: str) -> Response:
    pack, pack_format = requested_pack(is_the_page=False).pack, PACK_FORMATS[extension]
    pack_format.check(pack.trial)
    with choosing(pack.trial.pack.spec, pack.options, pack.roster, is_preview=False) as work:
        pages = pack.pages(work.result(), on_paper=pack_format.is_on_paper)
        return attachment(pack_format.write(pages), pack_format.media_type, pack_file_name(pages, extension))


@blueprint.post("/pack.progress")
def download_with_progress() -> Response:
    """Give the PDF for the page's script. Its mazes come first, since they may still be refused."""
    pack, pdf, lang = requested_pack(is_the_page=False).pack, PACK_FORMATS["pdf"], current_language()
    pdf.check(pack.trial)
    with ExitStack() as held:
        work = held.enter_context(choosing(pack.trial.pack.spec, pack.options, pack.roster, is_preview=False))
        pages, drawn = replace(pack.pages(work.result()), before_each_sheet=work.stop_if_gone), list[Page]()

        def steps() -> Iterator[str]:
            for page in pdf_pages(pages):
                drawn.append(page)
                words = phrase("Making your pack: %(done)s of %(count)s pages", done=len(drawn), count=count)
                yield words.text(lang)

        count, name = pages.page_count, pack_file_name(pages, "pdf")
        response = attachment_with_progress(steps(), lambda: pdf_of(drawn, pages.look), pdf.media_type, name)
        response.call_on_close(held.pop_all().close)
        return response


@blueprint.post("/pack/list")
def list_file() -> tuple[dict[str, str], int]:
    """Give the text of a class list's file, for the page's script."""
    try:
        text, remark = uploaded_list() or abort(400)
    except MazeError as error:
        return {"problem": error.problems[0].message.text(current_language())}, 400
    return {"text": printable(text), "remark": remark.text(current_language()) if remark else ""}, 200


@blueprint.url_value_preprocessor
def make_room_for_a_file(*_: object) -> None:
    if request.mimetype == "multipart/form-data":
        request.max_content_length = 2 * LARGEST_LIST_FILE


def _refused(error: MazeError) -> tuple[str, int]:
    return _page(_without_a_pack(error.problems)), 400


blueprint.register_error_handler(MazeError, page_or_text(_refused))


@blueprint.errorhandler(ServiceUnavailable)
def busy(error: ServiceUnavailable) -> tuple[str, int, dict[str, str]]:
    return (
        _page(_without_a_pack((), busy=True)),
        503,
        {"Retry-After": str(error.retry_after)},
    )


def _page(workspace: Markup, **shown: object) -> str:
    return render_template("pack/page.html", workspace=lambda: workspace, **shown)


def _page_with_progress(
    work: Waiting[Pack], count: int, preview: Callable[[], Markup], settings: dict[str, str]
) -> Iterator[str]:
    """Its status is sent before the mazes are known, so a refusal can only be said in the page."""

    def workspace() -> Markup:
        try:
            return preview()
        except MazeError as error:
            return _without_a_pack(error.problems)
        except ServiceUnavailable:  # Advice may need other mazes.
            return _without_a_pack((), busy=True)

    parts = stream_template(
        "pack/page.html", progress=work.progress(), count=count, workspace=workspace, query=settings
    )

    def until_the_client_goes() -> Iterator[str]:
        with suppress(ClientDisconnected):
            yield from parts

    return until_the_client_goes()


def _preview(requested: Requested, work: Waiting[Pack]) -> Markup:
    pack, settings, asked_count, levels = requested
    pages = with_printable_names(pack.pages(work.result()))
    first = pages.pack.entries[0].maze
    shown = pages.key_pages() if pages.options.keys == "only" else pages.puzzle_pages()
    return _workspace(
        filled_form(_GROUPS, settings),
        levels,
        pages=pages,
        chosen=choice_text(pages.pack),
        query=settings,
        asked_count=asked_count,
        previews=[Markup(page_element(each)) for each in islice(shown, _PAGES_SHOWN)],
        corridor=pages.narrowest_corridor,
        enough_corridor=NARROWEST_FOR_LARGE_PRINT if pages.look.large_print else NARROWEST_FOR_A_PENCIL,
        settings=pack_settings(pages.pack.spec, pages.options, current_language()),
        qr_is_local=pages.options.qr and _is_local(pages.base_url),
        answers_on_the_route=sum(bool(first.labels[cell]) for cell in first.lesson_route),
        lanes=(lanes := sheets_with_a_lane(pages.pack)),
        offers_design=lanes and design_has_no_lane(pages),
        readable_size=as_text(readable_size(pages.pack.spec)),
        instruction_is_left_over=has_outlived_instruction(settings),
        small_labels=small_labels_in(pages),
        has_a_sheets_seed=is_sheet_seed(pages.pack.spec.seed),
    )


def _without_a_pack(problems: Sequence[Problem], *, busy: bool = False) -> Markup:
    with suppress(MazeError):  # It is refused only the first time.
        posted_list()
    typed = refused_form(_GROUPS, problems)
    options = without_levels(typed.understood(PackOptions))
    levels = level_table(posted_list(), typed.understood(Spec), options)
    # The form and its links hold the levels that the table shows, and their count.
    if "pupil_levels" in typed.readable or not typed.values["pupil_levels"]:
        query()["pupil_levels"] = levels.digits
    if levels.digits:
        query().setdefault("count", str(options.count))
    return _workspace(refused_form(_GROUPS, problems), levels, busy=busy)


def _workspace(form: Form, levels: LevelTable, **shown: object) -> Markup:
    spec, look, options = form.understood(Spec), form.understood(Look), form.understood(PackOptions)
    has_a_topic = what_of(form) == "questions" and not form.uses("questions")
    html = render_template(
        "pack/workspace.html",
        form=form,
        posted=posted_list(),
        printable=printable,
        file_limit=(LARGEST_LIST_FILE, TOO_LARGE),
        levels=levels,
        what=what_of(form),
        is_even=options.order in EVEN_ORDERS,
        level_examples=level_examples(spec, current_language()) if has_a_topic else {},
        topics_with_tables=TOPICS_WITH_TABLES,
        usual_paper=usual_paper(),
        seed_was_typed=query().get("seed") != query().get("pack_seed_shown", query().get("seed")),
        ruled_out=ruled_out_in_a_pack(spec, look, options),
        has_walls=spec.rules.has_walls,
        can_fill=can_fill(spec),
        keeps_steps=what_keeps_the_steps(spec, look),
        drawing_fields=_DRAWING_FIELDS,
        lesson_address=shown.get("query") or public_query(),
        **shown,
    )
    return Markup(html)


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
