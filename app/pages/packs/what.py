"""The choice of what the pupils get: a maze, their own names, or a question maze."""

from flask import request

from app.http.forms import Form
from app.http.language import current_language
from app.http.reading import query
from app.pages.choices.carrying import with_the_other_puzzle
from app.pages.choices.waiting import Values, as_waiting, waiting_in
from app.pages.lessons.drafts import switched
from mazegen.base.options import declared
from mazegen.drawing.look import Look
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import EVEN_ORDERS

_OWN_NAME = {"maze": "none", "shape": "shape", "hidden": "hidden"}
_OPTIONS = [each.name for group in (Spec, Look, PackOptions) for each in declared(group)]


def what_of(form: Form) -> str:
    """Any other lesson is a choice only while it is the pack's."""
    if form.uses("lesson"):
        return "questions" if form.values["lesson"] == "questions" else "lesson"
    return form.values["own_name"] if form.values["own_name"] in _OWN_NAME else "maze"


def follow_the_choice() -> None:
    """Turn a changed choice into the request's options. What the new one has no use for waits."""
    values = query()
    wanted, shown = values.pop("what", ""), values.pop("what_shown", "")
    if wanted == shown or wanted not in (*_OWN_NAME, "questions"):
        return
    if request.method == "POST":
        # A form that was sent on to its pack's address would find the new options there.
        for name in request.args.keys() - request.form.keys() - {"seed", "lang", "update"}:
            values.pop(name, None)
    found = _options_for(wanted, shown)
    # The table's levels go by those that the form sent, and it keeps its count.
    found |= {name: values.get(name, "") for name in ("pupil_levels", "count", "lang")}
    for name in (*_OPTIONS, *as_waiting(waiting_in(values)), "own_size", "fill_sheet"):
        values.pop(name, None)
    values |= {name: value for name, value in found.items() if value}


def _options_for(wanted: str, shown: str) -> Values:
    values = query()
    if wanted in _OWN_NAME and shown in _OWN_NAME:
        found = dict(values)
    elif wanted in _OWN_NAME:
        found = with_the_other_puzzle("maze")
    else:
        found = with_the_other_puzzle("lessons")
        if found.get("lesson") != "questions":
            found = switched(found, "questions", current_language())
    # She chose this last, so an order or style that cannot go with it gives way.
    orders = {"maze": [found.get("order")], "questions": EVEN_ORDERS}.get(wanted, [PackOptions.order])
    if found.get("order") not in orders:
        found.pop("order", None)
    if wanted == "hidden" and found.get("style") == "winding":
        found |= {"style": "", "road": ""}
    return found | {"own_name": _OWN_NAME.get(wanted, ""), "seed": values.get("seed", "")}
