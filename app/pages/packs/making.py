"""Getting a request its pack's mazes."""

from collections.abc import Hashable
from contextlib import AbstractContextManager
from functools import partial

from flask import request

from app.http import limits
from app.http.work import Waiting, has_finished, working
from mazegen.model.spec import Spec
from mazegen.packs.choice import read_choice, remake_pack
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import Pack, make_pack
from mazegen.packs.roster import Roster


def choosing(
    spec: Spec, options: PackOptions, roster: Roster, is_preview: bool
) -> AbstractContextManager[Waiting[Pack]]:
    _, count, order, _ = pack = spec, options.count, options.order, roster
    key: Hashable = pack
    make = partial(make_pack, spec, count, order, roster=roster)
    # Another worker may have chosen them. Anyone can post a choice, so it is never shared as the pack itself.
    chosen = request.form.get("chosen", "")
    if not has_finished(pack) and (sheets := read_choice(chosen, spec, count, order, roster)):
        key, make = (pack, chosen), partial(remake_pack, *pack, sheets)
    is_heavy = limits.is_heavy(spec, options, roster) and not (is_preview and has_finished(key))
    return working(key, make, place=pack, is_heavy=is_heavy, is_kept=not roster.first_names)


def chosen_pack(spec: Spec, roster: Roster, options: PackOptions) -> Pack:
    with choosing(spec, options, roster, is_preview=True) as waiting:
        return waiting.result()
