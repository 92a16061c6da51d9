"""What the next page opens with. A choice that it has no use for waits in the address.

Nothing is dropped for being wrong or too large: the next page shows it, with its refusal.
"""

from collections.abc import Callable, Iterable, Mapping

from app.http.first_visit import usual_paper
from app.http.forms import filled_form
from app.http.language import current_language
from app.http.question_fields import packed_for_an_address
from app.http.reading import query
from app.pages.choices import own_ink, own_name_line
from app.pages.choices.kept import UNTOUCHED
from app.pages.choices.own_seed import own_seed_mark
from app.pages.choices.own_size import own_size, own_size_mark
from app.pages.choices.suggestions import fitting_suggestions, without_outlived
from app.pages.choices.waiting import Groups, Values, as_much_as_fits, waiting_in
from app.pages.new_pack import suits_design
from mazegen.base.options import declared
from mazegen.books.options import BookOptions
from mazegen.drawing.look import Look
from mazegen.model.puzzles import LESSON_OPTIONS
from mazegen.model.scenes import solid_rock
from mazegen.model.spec import Spec
from mazegen.night.options import NightLook, NightSpec
from mazegen.packs.options import PackOptions

# These suit any maze. `solution` never goes along: a key would be printed in place of a puzzle.
_ON_ANY_SHEET = (
    *("difficulty", "paper", "orientation", "ink", "theme", "pictures", "title"),
    *("name_line", "frame", "large_print", "caption", "ruler"),
)
_IN_A_BOOK = ("paper", "ink", "theme", "pictures", "title")
# In characters, so that the page's own options have room to grow.
_MOST_WAITING = 3000


def carried(origin: str, target: str, *, was_only_seen: bool = False) -> Values:
    """These are the options that `target` opens with, after `origin` had the request's.

    A maze or lesson that `was_only_seen` waits like any other, but does not become the pack's.
    """
    groups = waiting_in(query())
    if origin == "book":
        _put_the_book_by(groups)
    elif origin == "night":
        _put_the_map_by(groups)
    else:
        _put_the_sheet_by(groups, is_a_pack=origin == "pack", was_only_seen=was_only_seen)
    # With no option at all, the next page would take this for a first visit.
    paper = {} if usual_paper() == Look.paper else {"paper": Look.paper}
    mark = {UNTOUCHED: "1"} if target in ("maze", "lessons") and "made" in groups["pack"] else {}
    opened = paper | _OPENS[target](groups) | mark
    return opened | as_much_as_fits(groups, opened, _MOST_WAITING)


def with_the_other_puzzle(page: str) -> Values:
    """These are the pack's options with the maze or lesson that waits for `page`, while its own waits.

    If no lesson waits, it is a question maze.
    """
    groups = waiting_in(query())
    _put_the_sheet_by(groups, is_a_pack=True, was_only_seen=False)
    groups["pack"]["of"] = page
    if page == "lessons":
        groups[page].setdefault("lesson", "questions")
    opened = _open_the_pack(groups)
    return opened | as_much_as_fits(groups, opened, _MOST_WAITING)


def _put_the_sheet_by(groups: Groups, is_a_pack: bool, was_only_seen: bool) -> None:
    form = filled_form((Spec, Look, PackOptions), packed_for_an_address(query()))
    spec, chosen = form.understood(Spec), _without(form.chosen(), ("solution", "lang"))
    pack = _only(chosen, [each.name for each in declared(PackOptions)])
    # A dug maze has no level, so hers is still waiting.
    level = _only(groups["sheet"], ["difficulty"]) if spec.scene else {}
    # An idea's title stays with its maze.
    mark = own_name_line.own_name_line_mark()
    suggested = [*fitting_suggestions(form.values), *(own_name_line.SUGGESTED if mark else ())]
    groups["sheet"] = level | _without(_only(chosen, _ON_ANY_SHEET), suggested)
    puzzle = _without(chosen, [*groups["sheet"], *pack]) | own_seed_mark() | mark
    _put_the_ink_by(groups, is_a_book=False)
    if spec.scene and spec.scene == solid_rock(*spec.scene.size):
        return
    if "lesson" in puzzle:
        puzzle |= _only(form.values, LESSON_OPTIONS.get(spec.lesson, ())) | {"size": own_size(form)}
        puzzle |= own_size_mark(spec) if puzzle["size"] else {}
    elif spec.reveal:
        puzzle |= _only(query(), ["size"])
    if is_a_pack:
        groups["pack"] = {"made": "1"}
        # That a pack is designed, or that she would not have it so, is the pack's affair.
        if spec.algorithm == "designed" and "algorithm" in groups["maze"] and not spec.has_lesson:
            del puzzle["algorithm"]
        elif puzzle.keys().isdisjoint(("algorithm", "lesson")):
            pack["algorithm"] = Spec.algorithm
    groups["pack"] |= pack
    if puzzle:
        page = "lessons" if "lesson" in puzzle else "maze"
        groups[page] = _only(puzzle, puzzle)
        if not was_only_seen:
            groups["pack"] = _without(groups["pack"], ["of"]) | ({"of": page} if page == "lessons" else {})


def _put_the_book_by(groups: Groups) -> None:
    form = filled_form([BookOptions], query())
    levels = form.values["levels"]
    groups["book"] = _without(form.chosen(), (*_IN_A_BOOK, "lang")) | {"levels": levels}
    groups["sheet"] |= _only(form.chosen(), _IN_A_BOOK)
    if "," not in levels:
        groups["sheet"]["difficulty"] = levels
    _put_the_ink_by(groups, is_a_book=True)


def _put_the_ink_by(groups: Groups, is_a_book: bool) -> None:
    groups["sheet"].pop("ink", None)
    if ink := own_ink.own_ink(is_a_book):
        groups["sheet"]["ink"] = ink


def _put_the_map_by(groups: Groups) -> None:
    groups["night"] = _without(filled_form((NightSpec, NightLook), query()).chosen(), ["solution"])
    # A visit that began at the maps has no paper yet.
    if usual_paper() != Look.paper:
        groups["sheet"].setdefault("paper", usual_paper())


def _open_a_sheet(groups: Groups, page: str) -> Values:
    puzzle, sheet = groups.pop(page, {}), groups.pop("sheet", {})
    puzzle = _without(puzzle, own_name_line.SUGGESTED) if "name_line" in sheet else puzzle
    return without_outlived(puzzle | sheet, _only(puzzle, ["title"]).keys() - sheet.keys())


def _open_the_pack(groups: Groups) -> Values:
    pack = groups.pop("pack", {})
    values = _open_a_sheet(groups, "lessons" if pack.get("of") == "lessons" else "maze")
    # A lesson takes the place of the pupils' names.
    values |= _without(pack, ("of", "made", "algorithm", *(["own_name"] if "lesson" in values else [])))
    if "made" not in pack:
        values.setdefault("overview", "1")
    form = filled_form((Spec, Look, PackOptions), values)
    spec, look, options = form.understood(Spec), form.understood(Look), form.understood(PackOptions)
    if "algorithm" in pack:
        values.setdefault("algorithm", Spec.algorithm)
    elif not form.uses("algorithm") and suits_design(spec, look, options):
        values["algorithm"], groups["maze"] = "designed", {"algorithm": Spec.algorithm}
    return values


def _open_the_book(groups: Groups) -> Values:
    """A sheet's level becomes the book's one chapter, unless the book has several of her choosing."""
    book, sheet = groups.pop("book", {}), groups["sheet"]
    groups["sheet"] = _without(sheet, _IN_A_BOOK)
    if "," not in book.get("levels", "") and ("levels" in book or "difficulty" in sheet):
        book["levels"] = sheet.get("difficulty", Spec.difficulty)
    mark = {} if "ink" in sheet else {own_ink.MARK: "0"}
    return book | _only(sheet, _IN_A_BOOK) | mark | {"lang": current_language()}


def _open_the_editor(groups: Groups) -> Values:
    """It goes on with a maze that she dug. Any other waits."""
    dug, sheet = groups.pop("maze") if "scene" in groups["maze"] else {}, groups["sheet"]
    groups["sheet"] = _only(sheet, ["difficulty"])
    return dug | _without(sheet, ["difficulty"])


def _open_the_map(groups: Groups) -> Values:
    if usual_paper() != Look.paper:
        groups["sheet"].setdefault("paper", Look.paper)
    return groups.pop("night", {})


_OPENS: dict[str, Callable[[Groups], Values]] = {
    "maze": lambda groups: _open_a_sheet(groups, "maze"),
    "lessons": lambda groups: _open_a_sheet(groups, "lessons"),
    "pack": _open_the_pack,
    "book": _open_the_book,
    "ideas": lambda groups: groups.pop("sheet", {}),
    "edit": _open_the_editor,
    "night": _open_the_map,
}


def _only(values: Mapping[str, str], names: Iterable[str]) -> Values:
    return {name: values[name] for name in names if values.get(name, "").strip()}


def _without(values: Mapping[str, str], names: Iterable[str]) -> Values:
    return _only(values, [name for name in values if name not in names])
