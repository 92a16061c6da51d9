"""Finished sheets, by purpose and age. A translation picks titles and words that suit its own language."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.pages.lessons.examples import ALPHABET, TITLES
from app.pages.lessons.picture_sets import PICTURE_SETS, PictureSet
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.options import query_string, read_options
from mazegen.grids.silhouettes import SILHOUETTES, TO_HIDE
from mazegen.model.query import parse_query
from mazegen.model.spec import Spec
from mazegen.words.options import with_words_set

InALanguage = Callable[[str], str]

_NAME = phrase("Emma")
_SMALL_PAPERS = ("a5", "6x9")


class Idea(NamedTuple):
    title: InALanguage
    from_age: int
    options: str
    """As a link holds them."""
    by_language: Mapping[str, InALanguage] = {}
    name_field: str = ""
    """The field that takes another child's name. The link opens there, since it is far down the form."""
    about: tuple[str, ...] = ("theme",)
    """The options that the title speaks of."""

    def printed_with(self, printer: Mapping[str, str]) -> dict[str, str]:
        """Clock faces need a large sheet, so that idea does not take a small paper. Roads narrow on it."""
        if printer.get("paper") in _SMALL_PAPERS and (road := parse_query(self.options).get("road")):
            return {**printer, "road": str(int(road) * 3 // 5)}
        needs_more = "topic=clock" in self.options and printer.get("paper") in _SMALL_PAPERS
        return {name: value for name, value in printer.items() if not (needs_more and name == "paper")}

    @property
    def has_title(self) -> bool:
        """A lesson has its usual title, which stays true with other words or numbers."""
        return "lesson" not in parse_query(self.options)

    def title_fits(self, values: Mapping[str, str]) -> bool:
        """Any name will do in place of the example's."""
        own = parse_query(self.options)
        return all(values.get(name) == own[name] if name in own else values.get(name) for name in self.about)

    def query(self, lang: str) -> dict[str, str]:
        typed = parse_query(self.options) | {name: value(lang) for name, value in self.by_language.items()}
        values = with_words_set(typed, lang)
        spec = read_options(Spec, values)
        title = self.title if self.has_title else TITLES[spec.lesson].text if spec.lesson in TITLES else None
        heading = {"title": title(lang)} if title else {}
        return spec.query() | values | heading | {"name_line": "1"}


class Purpose(NamedTuple):
    heading: Phrase
    about: Phrase
    ideas: Mapping[str, Idea]

    @property
    def is_sideways(self) -> bool:
        return all("road=" in idea.options for idea in self.ideas.values())


def _season(title: Phrase, silhouette: str, options: str) -> Idea:
    mask = SILHOUETTES[silhouette]
    shape = f"mask={mask}&size={mask.width}x{mask.height}&outline=smooth&algorithm=designed&frame=1"
    return Idea(title.text, 7, f"{shape}&{options}", about=("mask", "theme"))


def _table(table: int, from_age: int, options: str) -> Idea:
    title = phrase("The %(table)s times table", table=table)
    return Idea(title.text, from_age, f"lesson=multiples&table={table}&{options}")


def _questions(title: Phrase, from_age: int, options: str) -> Idea:
    """A blank size gives way on small paper."""
    return Idea(title.text, from_age, f"lesson=questions&size=&{options}")


def _spelling(title: Phrase, from_age: int, words: Phrase, options: str) -> Idea:
    return Idea(title.text, from_age, f"lesson=spell&{options}", {"words": words.text})


def _sorting(pictures: PictureSet, seed: int) -> Idea:
    lists = query_string(
        {name: text for name, text in pictures.fields("en").items() if name != "instruction"}
    )
    options = f"lesson=sort&{lists}&difficulty=beginner&size=5x6&seed={seed}"
    return Idea(pictures.name.text, 4, options, {"instruction": pictures.instruction.text})


def _hidden(title: Phrase, from_age: int, silhouette: str, options: str) -> Idea:
    return Idea(title.text, from_age, f"reveal={TO_HIDE[silhouette]}&{options}", about=("reveal",))


def _roads(start: str, seeds: Sequence[int]) -> list[Idea]:
    """From one wide road with two bends to a narrow one with many."""
    steps = (("5x3", 20, "snail"), ("6x4", 15, "boat"), ("8x5", 10, "tractor"), ("12x8", 6, "rocket"))
    return [
        Idea(
            phrase("Stay on the path %(step)s", step=step).text,
            step + 2,
            f"kind=unicursal&style=winding&start={start}&size={size}&road={road}&theme={theme}&seed={seed}",
            about=("kind",),
        )
        for step, ((size, road, theme), seed) in enumerate(zip(steps, seeds, strict=True), 1)
    ]


def _birthday(lang: str) -> str:
    return phrase("Happy birthday, %(name)s!", name=_NAME.text(lang)).text(lang)


_FIRST = {
    "rabbit": Idea(
        phrase("The hungry rabbit").text, 3, "size=5&difficulty=beginner&theme=rabbit&style=winding&seed=3"
    ),
    "dog": Idea(
        phrase("Where is the bone?").text, 4, "size=7&difficulty=beginner&theme=dog&style=winding&seed=2"
    ),
    "mouse": Idea(
        phrase("The little mouse").text,
        4,
        "size=9&grid=rings&difficulty=beginner&theme=mouse&style=winding&seed=3",
    ),
    "rocket": Idea(
        phrase("Off to the moon").text,
        5,
        "size=10&algorithm=designed&difficulty=easy&theme=rocket&style=winding&seed=4",
    ),
}
_PENCIL = {f"path-{step}": idea for step, idea in enumerate(_roads("left", (1, 1, 3, 2)), 1)}
_LEFT_HANDED = {f"left-handed-{step}": idea for step, idea in enumerate(_roads("right", (1, 3, 2, 1)), 1)}
_SEASONS = {
    "spring": _season(phrase("Spring is here"), "butterfly", "theme=spring&seed=1"),
    "summer": _season(phrase("Summer by the sea"), "fish", "start=left&theme=summer&seed=2"),
    "autumn": _season(phrase("Pumpkin time"), "pumpkin", "theme=autumn&seed=3"),
    "winter": _season(phrase("Fun in the snow"), "snowman", "theme=sledge&seed=4"),
}
_SORTING = {f"sort-{name}": _sorting(each, seed) for seed, (name, each) in enumerate(PICTURE_SETS.items(), 1)}
_COUNTING = {
    "to-10": Idea(
        phrase("Count to %(last)s", last=10).text,
        4,
        "lesson=count&last=10&difficulty=easy&theme=bird&seed=1",
    ),
    "countdown": Idea(
        phrase("Countdown").text,
        5,
        "lesson=count&first=20&step=-1&last=0&difficulty=easy&theme=rocket&seed=2",
    ),
    "in-twos": Idea(
        phrase("Count in twos").text,
        6,
        "lesson=count&first=2&step=2&last=40&grid=hex&difficulty=easy&theme=spring&seed=3",
    ),
    "make-10": Idea(phrase("Make ten").text, 6, "lesson=sums&target=10&difficulty=easy&theme=cat&seed=4"),
}
_TABLES = {
    "table-2": _table(2, 6, "difficulty=easy&theme=turtle&seed=1"),
    "table-5": _table(5, 7, "difficulty=easy&grid=hex&theme=robot&seed=2"),
    "table-7": _table(7, 8, "theme=boat&seed=3"),
    "table-9": _table(9, 9, "difficulty=hard&seed=4"),
}
_FIRST_QUESTIONS = {
    "sums-to-10": _questions(
        phrase("Adding up to 10"), 6, "topic=add&difficulty=beginner&size=3x4&theme=snail&seed=1"
    ),
    "clock": _questions(phrase("What time is it?"), 7, "topic=clock&difficulty=easy&size=3x4&seed=2"),
    "times-6-7-8": _questions(phrase("Times 6, 7 and 8"), 8, "tables=6,7,8&theme=rocket&seed=3"),
    "sharing": _questions(phrase("Dividing by the tables"), 9, "topic=divide&theme=mouse&seed=4"),
}
_LATER_QUESTIONS = {
    "fractions": _questions(phrase("Sums with fractions"), 10, "topic=fractions&seed=1"),
    "percent": _questions(phrase("Finding a percentage"), 11, "topic=percent&seed=2"),
    "integers": _questions(phrase("Below zero"), 12, "topic=integers&difficulty=hard&seed=3"),
    "equations": _questions(phrase("Solve for x"), 14, "topic=equations&difficulty=expert&seed=4"),
}
_SPELLING = {
    "alphabet": _spelling(phrase("From A to Z"), 5, ALPHABET, "difficulty=easy&theme=school&seed=1"),
    "first-words": _spelling(
        phrase("My first words"), 6, phrase("cat, sun, bed, pig"), "difficulty=easy&theme=cat&seed=2"
    ),
    "colours": _spelling(
        phrase("Colour words"), 7, phrase("blue, green, yellow, white"), "difficulty=easy&grid=hex&seed=4"
    ),
    "tricky-words": _spelling(
        phrase("Tricky words"), 8, phrase("because, people, enough, island"), "grid=hex&seed=7"
    ),
}
_A_NAME = {
    "birthday": Idea(
        _birthday,
        5,
        "size=14&shape=heart&outline=smooth&algorithm=designed&theme=birthday&frame=1&seed=2",
        name_field="title",
        about=(),
    ),
    "initial": Idea(
        phrase("My first letter").text,
        6,
        "algorithm=designed&difficulty=easy&seed=1",
        {"word": lambda lang: _NAME.text(lang)[0]},
        name_field="mask-word",
        about=("mask",),
    ),
    "name": Idea(
        phrase("A maze with my name").text,
        7,
        "algorithm=designed&seed=3",
        {"word": _NAME.text},
        name_field="mask-word",
        about=("mask",),
    ),
    "hidden-name": Idea(
        phrase("Whose name is hidden?").text,
        8,
        "seed=4",
        {"hidden_word": _NAME.text},
        name_field="reveal-word",
        about=("reveal",),
    ),
}
_HIDDEN = {
    "hidden-fish": _hidden(phrase("What swims here?"), 7, "fish", "difficulty=easy&start=left&seed=1"),
    "hidden-cat": _hidden(phrase("Who is hiding?"), 7, "cat", "difficulty=easy&seed=2"),
    "hidden-rocket": _hidden(phrase("What flies here?"), 8, "rocket", "seed=3"),
    "hidden-ghost": _hidden(phrase("Who goes there at night?"), 9, "ghost", "difficulty=hard&seed=4"),
}
_EXPERT = {
    "challenge": Idea(
        phrase("The big challenge").text, 10, "size=30x38&difficulty=expert&seed=1", about=("difficulty",)
    ),
    "centre": Idea(
        phrase("Find the centre").text,
        10,
        "size=31&grid=rings&goal=centre&difficulty=expert&seed=2",
        about=("goal",),
    ),
    "honeycomb": Idea(
        phrase("The honeycomb").text, 11, "size=26x36&grid=hex&difficulty=expert&seed=3", about=("grid",)
    ),
    "bridges": Idea(
        phrase("Over and under").text, 12, "size=22x28&kind=weave&difficulty=hard&seed=4", about=("kind",)
    ),
}

PURPOSES = {
    "first": Purpose(phrase("First mazes"), phrase("Wide paths, few forks and pictures to colour."), _FIRST),
    "pencil": Purpose(
        phrase("Pencil control"), phrase("One path and no forks. It narrows from sheet to sheet."), _PENCIL
    ),
    "left-handed": Purpose(
        phrase("For left-handers"),
        phrase("Pencil control from the right, so that the hand does not hide the road."),
        _LEFT_HANDED,
    ),
    "seasons": Purpose(phrase("Seasons"), phrase("A shape for each time of the year."), _SEASONS),
    "sorting": Purpose(phrase("Sorting pictures"), phrase("For children who cannot read yet."), _SORTING),
    "counting": Purpose(
        phrase("Counting and adding"), phrase("Follow the right numbers to the exit."), _COUNTING
    ),
    "tables": Purpose(phrase("Times tables"), phrase("Open a sheet to choose any other table."), _TABLES),
    "questions": Purpose(
        phrase("Question mazes"),
        phrase("A child who makes a mistake gets stuck, and finds it."),
        _FIRST_QUESTIONS,
    ),
    "older": Purpose(
        phrase("Maths from ten to fourteen"),
        phrase("The wrong answers are typical mistakes. The key names them."),
        _LATER_QUESTIONS,
    ),
    "spelling": Purpose(phrase("Spelling"), phrase("Open a sheet to type this week’s words."), _SPELLING),
    "name": Purpose(phrase("A child’s name"), phrase("Open a sheet to type another name."), _A_NAME),
    "hidden": Purpose(phrase("Hidden pictures"), phrase("Colour the route, and a picture appears."), _HIDDEN),
    "expert": Purpose(phrase("For experts"), phrase("For those who finish first, and for adults."), _EXPERT),
}
IDEAS = {name: idea for purpose in PURPOSES.values() for name, idea in purpose.ideas.items()}
