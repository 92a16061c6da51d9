"""Words that an example or an idea suggested follow the language, and go when their subject goes."""

from collections.abc import Iterable, Mapping
from functools import cache

from app.pages.choices.waiting import OWN_QUESTIONS, Values
from app.pages.gallery.ideas import IDEAS, Idea
from app.pages.lessons.examples import TITLES, example
from app.pages.lessons.picture_sets import PICTURE_SETS
from mazegen.base.i18n import LANGUAGES
from mazegen.puzzles.lessons.lists import entries

Suggestion = dict[str, Values]
"""It holds the fields that go together, for each language."""


def fitting_suggestions(values: Mapping[str, str]) -> list[str]:
    """These are the fields whose suggested words are true of the sheet. A form sends them back."""
    return [name for name in ("title", "instruction") if _fits(name, values)]


def without_outlived(values: Values, suggested: Iterable[str]) -> Values:
    outlived = [name for name in suggested if _fits(name, values) is False]
    return {name: value for name, value in values.items() if name not in outlived}


def has_outlived_instruction(values: Mapping[str, str]) -> bool:
    """A link may hold the sorting example's instruction over any lists, and so may her own typing."""
    return values.get("lesson") == "sort" and any(
        values.get("instruction") == each["instruction"] and values.get("right") != each["right"]
        for sorting in _sorting_examples()
        for each in sorting.values()
    )


def are_suggested(fields: Mapping[str, str]) -> bool:
    return any(fields in each.values() for each in _suggestions())


def holds_a_suggestion(values: Mapping[str, str]) -> bool:
    return not _suggested_words().isdisjoint(values.values())


def translated(values: Values, lang: str) -> Values:
    found = dict(values)
    for each in _suggestions():
        if any(fields.items() <= values.items() for fields in each.values()):
            found |= each[lang]
    return found


def lesson_titled(title: str) -> str | None:
    return _lessons_by_title().get(title)


def _fits(name: str, values: Mapping[str, str]) -> bool | None:
    """The answer is None for words that nobody suggested."""
    if name == "title" and (idea := _ideas_by_title().get(values.get(name, ""))):
        return idea.title_fits(values)
    if name == "title" and (lesson := lesson_titled(values.get(name, ""))):
        return values.get("lesson") == lesson
    for sorting in _sorting_examples() if name == "instruction" else ():
        if any(values.get(name) == each[name] for each in sorting.values()):
            # She may add a mammal or two.
            right = entries(values.get("right", ""))
            suggested = {entry for each in sorting.values() for entry in entries(each["right"])}
            return 2 * sum(entry in suggested for entry in right) > len(right)
    return None


@cache
def _ideas_by_title() -> dict[str, Idea]:
    return {idea.title(lang): idea for idea in IDEAS.values() if idea.has_title for lang in LANGUAGES}


@cache
def _lessons_by_title() -> dict[str, str]:
    return {title.text(lang): lesson for lesson, title in TITLES.items() for lang in LANGUAGES}


@cache
def _sorting_examples() -> list[Suggestion]:
    in_pictures = [{lang: each.fields(lang) for lang in LANGUAGES} for each in PICTURE_SETS.values()]
    return [{lang: example("sort", lang) for lang in LANGUAGES}, *in_pictures]


@cache
def _suggested_words() -> set[str]:
    return {words for each in _suggestions() for fields in each.values() for words in fields.values()}


@cache
def _suggestions() -> list[Suggestion]:
    examples = (
        ("spell", ["words"]),
        ("sort", ["right", "wrong"]),
        ("sort", ["instruction"]),
        (OWN_QUESTIONS, ["questions"]),
    )
    ideas = [("title", idea.title) for idea in IDEAS.values() if idea.has_title]
    ideas += [("title", title.text) for title in TITLES.values()]
    ideas += [("words", idea.by_language["words"]) for idea in IDEAS.values() if "words" in idea.by_language]
    ideas += [("instruction", each.instruction.text) for each in PICTURE_SETS.values()]
    return [
        {lang: {name: example(lesson, lang)[name] for name in names} for lang in LANGUAGES}
        for lesson, names in examples
    ] + [{lang: {name: words(lang)} for lang in LANGUAGES} for name, words in ideas]
