"""The lesson page's routes."""

from flask import Blueprint, Response, abort, request

from app.http.forms import Form, filled_form, refused_form
from app.http.language import current_language
from app.http.links import link, public_query
from app.http.reading import query, refuse_a_form_that_is_too_large
from app.http.responses import see_other_address
from app.pages.choices import own_name_line
from app.pages.choices.carrying import carried
from app.pages.choices.suggestions import has_outlived_instruction
from app.pages.choices.waiting import OWN_QUESTIONS, waiting_in
from app.pages.lessons.chips import after_pressed_chips, chips_of, left_out_for_the_address
from app.pages.lessons.drafts import card_of, displaced_words, switched
from app.pages.lessons.examples import ALPHABET, EXAMPLES, FIRST_LESSON, example_picture
from app.pages.lessons.picture_sets import PICTURE_SETS
from app.pages.lessons.questions import beside_the_options, level_examples, own_list
from app.pages.lessons.small_labels import small_labels
from app.pages.requested_maze import requested_maze
from app.pages.stage import on_stage, render_form
from mazegen.base.errors import MazeError
from mazegen.base.parsers import keyword
from mazegen.drawing.look import Look
from mazegen.model.spec import Spec
from mazegen.puzzles.lessons.lists import MOST_LETTERS
from mazegen.puzzles.questions.options import LARGEST_TABLE, TOPICS_WITH_TABLES

blueprint = Blueprint("lessons", __name__)

_ASK_THE_TABLE = "table_questions"


def asks_for_a_lesson() -> bool:
    return keyword(query().get("lesson", "")) not in ("", Spec.lesson)


@blueprint.route("/lessons", methods=["GET", "POST"])
def page() -> str:
    refuse_a_form_that_is_too_large()
    if values := after_pressed_chips(query()):
        abort(see_other_address(link(request.path, values)))
    if pictures := PICTURE_SETS.get(query().get("picture_set", "")):
        values = public_query() | pictures.fields(current_language())
        abort(see_other_address(link(request.path, values, picture_set=None)))
    if values := _with_another_lesson():
        abort(see_other_address(link(request.path, values, open_lesson=None)))
    worksheet, address = requested_maze(left_out_for_the_address(query()) | beside_the_options(query()))
    return _render(
        filled_form((Spec, Look), address),
        query=address,
        pack_query=carried("lessons", "pack"),
        drawn_outline=worksheet.sheet.look.outline,
        instruction_is_left_over=has_outlived_instruction(address),
        displaced_words=displaced_words(address, current_language()),
        small_labels=small_labels(worksheet.sheet.label_size) if worksheet.look.large_print else None,
        **on_stage(worksheet.maze, worksheet.sheet),
    )


@blueprint.get("/lessons/<lesson>.svg")
def picture(lesson: str) -> Response:
    if lesson not in EXAMPLES:
        abort(404)
    return Response(example_picture(lesson, current_language()), mimetype="image/svg+xml")


@blueprint.errorhandler(MazeError)
def refused(error: MazeError) -> tuple[str, int]:
    return _render(refused_form((Spec, Look), error.problems)), 400


def _with_another_lesson() -> dict[str, str] | None:
    values, lang = query(), current_language()
    if values.get("open_lesson") == _ASK_THE_TABLE:
        table = filled_form([Spec], values).readable.get("table")
        tables = str(table) if table in range(LARGEST_TABLE + 1) else ""
        return switched(values, "questions", lang) | {"topic": "multiply", "tables": tables}
    if not (wanted := _lesson_to_open()):
        return None
    is_new = not asks_for_a_lesson() and values.keys().isdisjoint(("name_line", "seed"))
    return switched(values, wanted, lang) | (own_name_line.SUGGESTED if is_new else {})


def _lesson_to_open() -> str | None:
    """The one whose picture was pressed. An address with no lesson, or no words, gets an example."""
    values = query()
    if values.get("open_lesson") in EXAMPLES:
        return values["open_lesson"]
    if not asks_for_a_lesson():
        # A link with a seed keeps the maze that it always gave.
        return "multiples" if values.get("seed") or values.get("table") else FIRST_LESSON
    is_bare = request.path != "/" and values.keys() <= {"lesson", "lang"}
    return values["lesson"] if is_bare and values["lesson"] in ("spell", "sort") else None


def _render(form: Form, **shown: object) -> str:
    card, spec = card_of(query()), form.understood(Spec)
    return render_form(
        "lessons/page.html",
        form,
        card=card,
        # Such a list may be too long for the address that a form would make of it.
        is_posted=card == OWN_QUESTIONS or bool(waiting_in(query())[OWN_QUESTIONS]),
        own_list=own_list(form, query()) if card == OWN_QUESTIONS else None,
        level_examples=level_examples(spec, current_language()) if card == "questions" else {},
        tables_before=beside_the_options(query()).get("tables_before", ""),
        topics_with_tables=TOPICS_WITH_TABLES,
        lessons=EXAMPLES,
        alphabet=ALPHABET,
        picture_sets=PICTURE_SETS,
        chips=chips_of(form, query()),
        most_letters=MOST_LETTERS,
        **shown,
    )
