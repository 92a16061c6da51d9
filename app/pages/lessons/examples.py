"""What each lesson begins with. A translation picks words that suit its own language."""

from functools import cache

from app.pages.choices.waiting import OWN_QUESTIONS
from mazegen.base.i18n import Phrase, phrase
from mazegen.base.options import read_options
from mazegen.drawing.look import Look
from mazegen.formats.svg import svg_document
from mazegen.making.build import build
from mazegen.model.spec import Spec
from mazegen.puzzles.questions.own.reader import read_questions
from mazegen.sheets.plan import Extras
from mazegen.sheets.resolve import Worksheet

ALPHABET = phrase("abcdefghijklmnopqrstuvwxyz")
EXAMPLES: dict[str, dict[str, str | Phrase]] = {
    "questions": {"topic": "multiply"},
    OWN_QUESTIONS: {
        "questions": phrase(
            "A young dog | puppy; A young cat | kitten; A young cow | calf; A young horse | foal; "
            "A young sheep | lamb; A young hen | chick; A young pig | piglet; A young frog | tadpole; "
            "A young goat | kid; A young duck | duckling"
        )
    },
    "count": {"first": "1", "step": "1", "last": "20"},
    "multiples": {"table": "3"},
    "sums": {"target": "10", "operations": "add, subtract"},
    "spell": {"words": phrase("friend, school, laugh")},
    "sort": {
        "right": phrase("dog, cat, cow, fox, bat, whale, horse"),
        "wrong": phrase("hen, frog, bee, owl, crab, shark, snake"),
        "instruction": phrase("Step only on the mammals."),
    },
}
# A question maze has a title of its own.
TITLES = {
    "count": phrase("Counting maze"),
    "multiples": phrase("Times-table maze"),
    "sums": phrase("Maze of sums"),
    "spell": phrase("Spelling maze"),
    "sort": phrase("Sorting maze"),
}
FIRST_LESSON = "questions"
_IN_SMALL = {"difficulty": "beginner", "seed": "example", "caption": "0", "solution": "1"}
_BOXES_IN_SMALL = {"size": "3x4", "paper": "a5", "large_print": "1"}


def lesson_of(card: str) -> str:
    return "questions" if card == OWN_QUESTIONS else card


def example(card: str, lang: str) -> dict[str, str]:
    """Its values are as a link holds them."""
    values = {
        name: value if isinstance(value, str) else value.text(lang) for name, value in EXAMPLES[card].items()
    }
    if card == OWN_QUESTIONS:
        values["questions"] = str(read_questions(values["questions"].replace("; ", "\n")))
    return values


@cache
def example_picture(card: str, lang: str) -> str:
    values = example(card, lang) | {"lesson": lesson_of(card), "lang": lang} | _IN_SMALL
    values |= _BOXES_IN_SMALL if values["lesson"] == "questions" else {}
    look = read_options(Look, values)
    sheet = Worksheet(build(read_options(Spec, values)), look, Extras(has_instruction=False)).sheet
    if values["lesson"] == "questions":
        # The four boxes in the corner can still be read at this size.
        (left, top), (x, y) = sheet.frame.centre(0), sheet.frame.centre(4)
        return svg_document(sheet.drawing._replace(width=x + left + 1, height=y + 0.85 * top))
    return svg_document(sheet.drawing)
