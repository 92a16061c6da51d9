"""The pack that a request asks for."""

from dataclasses import replace
from functools import partial

from flask import abort, current_app, request

from app.http import limits
from app.http.language import chosen_language, current_language
from app.http.links import link
from app.http.reading import Reader, came_from_a_form, query
from app.http.responses import see_other_address
from app.http.work import check_in
from app.pages.choices.kept import with_what_is_kept
from app.pages.choices.own_size import own_size_mark
from app.pages.filling import asks_to_fill, filled
from app.pages.making import make_maze
from app.pages.new_pack import suits_design
from app.pages.packs.class_list import posted_list, refuse_unseen_guesses
from app.pages.packs.count import count_asked_for, count_for, is_set_aside
from app.pages.packs.making import chosen_pack
from mazegen.base.options import chosen
from mazegen.class_lists import ClassList
from mazegen.drawing.look import Look
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions
from mazegen.packs.pupils import check_class_list
from mazegen.packs.resolve import PackRequest
from mazegen.packs.roster import roster_of


def requested_pack(is_the_page: bool) -> tuple[PackRequest, dict[str, str], int]:
    """Give the pack, the options as a link holds them, and the count of before names raised it.

    Only the page raises a count, or makes a new pack a designed one, since only there is that seen.
    """
    with Reader() as reader:
        spec, look, options = reader.read(Spec), reader.read(Look), reader.read(PackOptions)
    is_new = request.method != "POST" and not (spec.seed or came_from_a_form() or "algorithm" in query())
    if is_the_page and is_new and suits_design(spec, look, options):
        spec = replace(spec, algorithm="designed")
    spec = roster_of(options, ()).pack_spec(spec)
    posted = posted_list()
    class_list = posted.class_list
    asked_count = count_asked_for(options.count) if is_the_page else options.count
    needed = replace(options, count=count_for(class_list, replace(options, count=asked_count)))
    limits.check_pack(spec, look, needed, len(class_list.names))
    options = needed if is_the_page else options
    if is_set_aside(class_list, options.count):
        class_list = ClassList()
    check_class_list(class_list, options.count, posted.option)
    if not is_the_page:
        refuse_unseen_guesses(posted)
    base_url = current_app.config.get("BASE_URL") or request.root_url
    # QR codes name the sheets' language, unless that is English for want of a choice.
    lang = current_language() if chosen_language() or current_language() != "en" else ""
    shown, names, choose = replace(look, lang=lang), class_list.names, partial(chosen_pack, options=options)
    pack = PackRequest(spec, shown, options, choose, names, base_url, make_maze, check_in)
    if asks_to_fill(spec):
        pack = replace(pack, spec=filled(spec, look, pack.filling_size))
        limits.check_pack(pack.spec, look, needed, len(names))
    limits.check_pupils(pack.spec, options, pack.roster)
    final = pack.trial.pack.spec
    settings = final.query() | chosen(replace(look, solution=False)) | chosen(options, always=("count",))
    settings = with_what_is_kept(settings | own_size_mark(final))
    if request.method != "POST" and (not spec.seed or came_from_a_form()):
        abort(see_other_address(link(request.path, settings)))
    return pack, settings, asked_count
