"""The steps between pages: going to another page or language, and what a form keeps for them."""

from flask import Blueprint, Response, abort, request

from app.http.forms import Form, filled_form, printable
from app.http.language import current_language
from app.http.links import TRANSLATE, link
from app.http.reading import query
from app.http.responses import see_other_address
from app.pages.choices.carrying import carried
from app.pages.choices.kept import UNTOUCHED, kept_in_the_form
from app.pages.choices.own_seed import maze_stamp
from app.pages.choices.own_size import own_size
from app.pages.choices.suggestions import (
    fitting_suggestions,
    holds_a_suggestion,
    translated,
    without_outlived,
)
from app.pages.choices.waiting import LEFT_BEHIND, OWN_QUESTIONS, WALLS, Values, as_waiting, waiting_in
from app.pages.header import PAGES
from mazegen.base.i18n import Phrase
from mazegen.model.display_names import CHOICE_NAMES, OPTION_NAMES
from mazegen.model.query import parse_query
from mazegen.model.spec import Spec

blueprint = Blueprint("choices", __name__)
blueprint.add_app_template_global(own_size)
blueprint.add_app_template_global(holds_a_suggestion)

_SUGGESTED = "suggested"


@blueprint.get("/from/<origin>/to/<target>")
def go(origin: str, target: str) -> Response:
    if origin not in PAGES or target not in PAGES:
        abort(404)
    values = carried(origin, target, was_only_seen=UNTOUCHED in query())
    return see_other_address(link(PAGES[target].path, values))


@blueprint.before_app_request
def let_suggestions_follow() -> Response | None:
    """Only the language menu asks for a translation, since a link must keep its words in any language."""
    values = query()
    for name in values.keys() - without_outlived(values, values.get(_SUGGESTED, "").split(",")).keys():
        del values[name]
    if TRANSLATE not in values or request.method != "GET" or not request.url_rule:
        return None
    lang = current_language()
    typed = parse_query(request.query_string.decode(errors="replace"))
    found = translated(typed, lang) | as_waiting(
        {name: translated(group, lang) for name, group in waiting_in(typed).items()}
    )
    has_other_labels = any(found.get(name) != typed.get(name) for name in ("words", "right", "questions"))
    if has_other_labels and not own_size(filled_form([Spec], values)):
        found |= {"size": "", "own_size": ""}
    return see_other_address(link(request.path, found, **{TRANSLATE: None}))


@blueprint.app_template_global()
def kept_by(form: Form) -> Values:
    """These are a form's hidden fields."""
    kept = kept_in_the_form() | {_SUGGESTED: ",".join(fitting_suggestions(form.values))}
    if request.blueprint in ("maker", "downloads") and not form.uses("lesson"):
        kept["seed_shown"] = form.values["seed"]
        kept["maze_shown"] = form.typed.get("maze_shown") or maze_stamp(form.understood(Spec))
    return {name: printable(value) for name, value in kept.items() if value or name == "seed_shown"}


@blueprint.app_template_global()
def left_behind() -> list[Phrase]:
    names = {name: page.called for name, page in PAGES.items()} | CHOICE_NAMES["lesson"]
    names |= {
        "sheet": OPTION_NAMES["title"],
        WALLS: OPTION_NAMES["shape"],
        OWN_QUESTIONS: OPTION_NAMES["questions"],
    }
    return [names[name] for name in query().get(LEFT_BEHIND, "").split(",") if name in names]
