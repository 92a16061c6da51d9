"""Which choices go along from one page to the next: those that it has a use for, less any that it refuses."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from flask import current_app, request

from app.http import limits
from app.http.forms import filled_form
from app.http.language import current_language
from app.http.reading import Reader
from app.pages.gallery.ideas import is_an_ideas_title
from app.pages.lessons.examples import FIRST_LESSON, example
from app.pages.new_pack import suits_design
from mazegen.base.errors import MazeError, refuse_any
from mazegen.base.options import chosen, declared
from mazegen.books.files import check_letters
from mazegen.books.options import BookOptions
from mazegen.drawing.look import Look, look_conflicts
from mazegen.drawing.sheet import lay_out
from mazegen.making.build import build
from mazegen.model.query import names_a_lesson
from mazegen.model.rules import conflicts
from mazegen.model.spec import Spec
from mazegen.packs.booklet import trial_booklet
from mazegen.packs.options import PackOptions

Values = dict[str, str]


def _names(*groups: type) -> tuple[str, ...]:
    return tuple(each.name for group in groups for each in declared(group))


OPTION_NAMES = frozenset(_names(Spec, Look, PackOptions, BookOptions))

# These suit any maze. `solution` never goes along: a key would be printed in place of a puzzle.
_ON_ANY_SHEET = (
    *("difficulty", "paper", "orientation", "ink", "theme", "title"),
    *("name_line", "large_print", "caption", "ruler"),
)
_WITH_THEIR_MAZE = (*_names(Spec), "style", "outline", "cell", "wall", "instruction")
_IN_A_BOOK = ("paper", "ink", "theme", "title")


def carried(values: Mapping[str, str], origin: str, target: str) -> Values:
    """The options that `target` opens with, after `origin` had `values`."""
    if origin == "book":
        values = _out_of_a_book(values)
    has_lesson = names_a_lesson(values)
    keeps_maze = target == "pack" or target == ("lessons" if has_lesson else "maze")
    general = _only(values, _ON_ANY_SHEET)
    maze = _only(values, _WITH_THEIR_MAZE) if keeps_maze else {}
    if keeps_maze and target != "maze":
        maze |= _only(values, _names(PackOptions))
    if not keeps_maze and is_an_ideas_title(general.get("title", "")):
        del general["title"]
    return _less_what_is_refused(_OPENS[target], general, maze)


def _less_what_is_refused(opens: Callable[[Values], Values], general: Values, maze: Values) -> Values:
    """A refusal costs the first option that each problem names; or else the size, the maze, and the rest."""
    values = general | maze
    while True:
        try:
            return opens(values)
        except MazeError as error:
            if not values:
                raise
            named = [[name for name in each.options if name in values] for each in error.problems]
        suspects = ([names[0] for names in named if names], ["size"], maze.keys() - general.keys(), values)
        blamed = next(names for names in suspects if _only(values, names))
        values = {name: value for name, value in values.items() if name not in blamed}


def _only(values: Mapping[str, str], names: Iterable[str]) -> Values:
    return {name: values[name] for name in names if values.get(name, "").strip()}


def _out_of_a_book(values: Mapping[str, str]) -> Values:
    """Its black ink is a default, and no choice; and only a book of one chapter has a level."""
    choices = filled_form([BookOptions], values).chosen()
    return _only(choices, _IN_A_BOOK) | {"difficulty": choices.get("levels", "")}


def _read(values: Values) -> tuple[Spec, Look, PackOptions]:
    with Reader(values) as reader:
        spec, look, options = reader.read(Spec), reader.read(Look), reader.read(PackOptions)
    refuse_any(*conflicts(spec), *look_conflicts(spec, look))
    return spec, look, options


def _maze(values: Values) -> Values:
    spec, look, options = _read(values)
    limits.check_maze(spec)
    maze = build(spec)
    lay_out(maze, replace(look, lang=current_language()))
    return maze.spec.query() | chosen(look) | chosen(options)


def _lessons(values: Values) -> Values:
    first = {"lesson": FIRST_LESSON} | example(FIRST_LESSON, current_language())
    return _maze(values if names_a_lesson(values) else first | values)


def _pack(values: Values) -> Values:
    spec, look, options = _read(values)
    if suits_design(spec, look, options):
        spec = replace(spec, algorithm="designed")
    limits.check_pack(spec, look, options, pupils=0)
    base_url = current_app.config.get("BASE_URL") or request.root_url
    trial = trial_booklet(spec, options, replace(look, lang=current_language()), (), base_url)
    return trial.pack.spec.query() | chosen(look) | chosen(options, always=("count",))


def _book(values: Values) -> Values:
    """A default is no choice, though a form sends it. It leaves the book its chapters and its black ink."""
    with Reader(values) as reader:
        level, look = reader.read(Spec).difficulty, reader.read(Look)
    levels = {} if level == Spec.difficulty else {"levels": level}
    with Reader(_only(chosen(look), _IN_A_BOOK) | levels) as reader:
        options = reader.read(BookOptions)
    check_letters(options)
    return chosen(options)


def _ideas(values: Values) -> Values:
    """What its finished sheets have no use for waits in the address, for the page after it."""
    spec, look, _ = _read(values)
    return chosen(spec) | chosen(look)


_OPENS = {"maze": _maze, "lessons": _lessons, "pack": _pack, "book": _book, "ideas": _ideas}
