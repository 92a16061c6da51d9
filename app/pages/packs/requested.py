"""The pack that a request asks for."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from flask import abort, request

from app.http import limits
from app.http.language import chosen_language, current_language
from app.http.links import link, public_address
from app.http.reading import Reader, came_from_a_form, query
from app.http.responses import see_other_address
from app.http.work import check_in
from app.pages.choices.kept import with_what_is_kept
from app.pages.choices.own_size import own_size_mark
from app.pages.filling import asks_to_fill, filled
from app.pages.making import make_maze
from app.pages.new_pack import as_a_new_pack
from app.pages.packs.class_list import posted_list, refuse_unseen_guesses
from app.pages.packs.count import count_asked_for, count_for, is_set_aside
from app.pages.packs.levels import STATE, LevelTable, level_table, without_levels
from app.pages.packs.making import chosen_pack
from mazegen.base.options import chosen
from mazegen.class_lists import ClassList
from mazegen.drawing.look import Look
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions
from mazegen.packs.pupils import check_class_list
from mazegen.packs.resolve import PackRequest
from mazegen.packs.roster import roster_of


class Requested(NamedTuple):
    pack: PackRequest
    settings: dict[str, str]
    """These are its options as a link holds them."""
    asked_count: int
    """This is the count of before names raised it."""
    levels: LevelTable


def requested_pack(is_the_page: bool) -> Requested:
    """Only the page raises a count, or gives a new pack what it begins with, since only there is it seen."""
    with Reader() as reader:
        spec, look, given = reader.read(Spec), reader.read(Look), reader.read(PackOptions)
    if is_the_page and request.method != "POST" and not (spec.seed or came_from_a_form()):
        spec, given = as_a_new_pack(spec, look, given, query())
    posted, options = posted_list(), without_levels(given)
    class_list = posted.class_list
    asked_count = count_asked_for(options) if is_the_page else options.count
    needed = replace(options, count=count_for(class_list, replace(options, count=asked_count)))
    options = needed if is_the_page else options
    levels = level_table(posted, spec, options)
    has_a_table = is_the_page or STATE in request.form
    options = replace(options, pupil_levels=levels.digits) if has_a_table else given
    spec = roster_of(options, ()).pack_spec(spec)
    limits.check_pack(spec, look, needed, len(class_list.names))
    if is_set_aside(class_list, options.count):
        class_list = ClassList()
    check_class_list(class_list, options.count, posted.option)
    if not is_the_page:
        refuse_unseen_guesses(posted)
    # QR codes name the sheets' language, unless that is English for want of a choice.
    lang = current_language() if chosen_language() or current_language() != "en" else ""
    shown, names, choose = replace(look, lang=lang), class_list.names, partial(chosen_pack, options=options)
    pack = PackRequest(spec, shown, options, choose, names, public_address(), make_maze, check_in)
    if asks_to_fill(spec):
        pack = replace(pack, spec=filled(spec, look, pack.filling_size))
        limits.check_pack(pack.spec, look, needed, len(names))
    limits.check_pupils(pack.spec, options, pack.roster)
    final = pack.trial.pack.spec
    settings = final.query() | chosen(replace(look, solution=False)) | chosen(options, always=("count",))
    settings = with_what_is_kept(settings | own_size_mark(final))
    if request.method != "POST" and (not spec.seed or came_from_a_form()):
        abort(see_other_address(link(request.path, settings)))
    return Requested(pack, settings, asked_count, levels)
