"""The other lessons' fields, which wait in the address (`spell.words=…`) while one lesson is shown."""

from collections.abc import Mapping

from app.http.forms import filled_form, printable
from app.http.question_fields import packed_for_an_address
from app.pages.choices.suggestions import are_suggested, lesson_titled
from app.pages.choices.waiting import OWN_QUESTIONS, WALLS, Values, as_waiting, waiting_in
from app.pages.lessons.examples import TITLES, example, lesson_of
from mazegen.base.parsers import keyword
from mazegen.drawing.look import Look
from mazegen.model.puzzles import LESSON_OPTIONS
from mazegen.model.spec import Spec
from mazegen.puzzles.questions.figure import OF_LOOKS_WITH_WALLS
from mazegen.puzzles.questions.rules import OF_MAZES_WITH_WALLS

# An instruction that was written for one lesson would mislead on another.
_FIELDS = {lesson: (*names, "instruction") for lesson, names in LESSON_OPTIONS.items()}
_FIELDS["questions"] = _FIELDS[OWN_QUESTIONS] = (*_FIELDS["questions"], "size")
_OF_WALLS = (*OF_MAZES_WITH_WALLS, *OF_LOOKS_WITH_WALLS, "mask", "size")


def card_of(values: Mapping[str, str]) -> str:
    """Each lesson has a card at the top of the page, and her own questions have one to themselves."""
    lesson = keyword(values.get("lesson", ""))
    return OWN_QUESTIONS if lesson == "questions" and values.get("questions", "").strip() else lesson


def draft_of(values: Mapping[str, str], card: str, lang: str) -> Values:
    """An untouched example or idea is no draft, and so never takes the place of her own words."""
    typed = {name: printable(values[name]) for name in _FIELDS.get(card, ()) if values.get(name)}
    is_untouched = not typed or typed == example(card, lang) or are_suggested(typed)
    return {} if is_untouched else as_waiting({card: typed})


def displaced_words(values: Mapping[str, str], lang: str) -> str:
    """Her own spelling words, while an idea's stand in their place."""
    shows_a_suggestion = values.get("lesson") == "spell" and not draft_of(values, "spell", lang)
    return waiting_in(values)["spell"].get("words", "") if shows_a_suggestion else ""


def switched(values: Mapping[str, str], wanted: str, lang: str) -> Values:
    """The shown fields are put by, and those of `wanted` come as they were left, or as its example."""
    values = {printable(name): printable(value) for name, value in packed_for_an_address(values).items()}
    had_walls, has_walls = (lesson_of(card) != "questions" for card in (card_of(values), wanted))
    found = _with_walls_put_by(values) if had_walls and not has_walls else values
    shown = card_of(values) if card_of(values) in _FIELDS else wanted
    if draft := draft_of(found, shown, lang):
        found = {name: value for name, value in found.items() if not name.startswith(f"{shown}.")} | draft
    fields = waiting_in(found)[wanted]
    dropped = {*_FIELDS[shown], *_FIELDS[wanted], *as_waiting({wanted: fields})}
    found = {name: value for name, value in found.items() if name not in dropped}
    found = _with_walls_back(found) if has_walls and not had_walls else found
    return (
        found
        | {"lesson": lesson_of(wanted)}
        | _title(values, wanted, lang)
        | (fields or example(wanted, lang))
    )


def _title(values: Mapping[str, str], wanted: str, lang: str) -> Values:
    """A lesson brings its title, unless she wrote one or took the last lesson's away."""
    title = values.get("title", "").strip()
    is_hers = not lesson_titled(title) if title else card_of(values) in TITLES and "update" in values
    is_a_link = "seed" in values and not (values.get("lesson") or "open_lesson" in values)
    return {} if is_hers or is_a_link else {"title": TITLES[wanted].text(lang) if wanted in TITLES else ""}


def _with_walls_put_by(found: Values) -> Values:
    chosen = filled_form((Spec, Look), found).chosen()
    walls = {name: chosen[name] for name in _OF_WALLS if name in chosen}
    return {name: value for name, value in found.items() if name not in _OF_WALLS} | as_waiting(
        {WALLS: walls}
    )


def _with_walls_back(found: Values) -> Values:
    walls = waiting_in(found)[WALLS]
    return {name: value for name, value in found.items() if name not in as_waiting({WALLS: walls})} | walls
