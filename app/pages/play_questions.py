"""A question maze on screen: each question of its route, with the answers that lead on from its box."""

import re
from typing import NamedTuple

from flask import render_template
from markupsafe import Markup

from mazegen.base.i18n import Phrase, counted, phrase
from mazegen.base.rng import Rng
from mazegen.drawing.ink import Drawing, Group
from mazegen.drawing.look import Look
from mazegen.formats.svg import svg_element
from mazegen.formats.text.direction import is_right_to_left
from mazegen.model.maze import Maze
from mazegen.puzzles.questions.choices import choices_of
from mazegen.puzzles.questions.figure import PuzzleFigure
from mazegen.puzzles.questions.figure.clock_face import draw_clock
from mazegen.puzzles.questions.figure.contents import Arithmetic, Clocks, Words
from mazegen.puzzles.questions.secret import is_letter
from mazegen.sheets.fit import figure_of

_CLOCK_SIDE = 40
_LONGEST_SHORT_TEXT = 24


class Answer(NamedTuple):
    passage: int
    """Its place among the drawing's answers."""
    box: int
    """The box that it leads to."""
    pieces: list[list[str]]


class Step(NamedTuple):
    pieces: list[list[str]]
    clock: Markup | None
    answers: list[Answer]


def page(maze: Maze, look: Look, svg: Markup, hints: bool, query: dict[str, str]) -> str:
    figure = figure_of(maze, look)
    assert isinstance(figure, PuzzleFigure)
    secret, route = choices_of(maze.spec).secret, maze.lesson_route
    lettered = (step for step, box in enumerate(route) if figure.letters[box])
    return render_template(
        "play_questions.html",
        svg=svg,
        title=look.title or figure.own_title,
        instruction=" ".join(figure.sentences(on_paper=False)),
        route=route,
        steps=_steps(maze, figure.contents),
        squares=[(sign, next(lettered) if is_letter(sign) else None) for sign in figure.signs_to_write],
        secret=secret,
        secret_runs_leftwards=is_right_to_left(secret),
        after_a_wrong_answer=_after_a_wrong_answer(figure.contents),
        large_print=look.large_print,
        is_wordy=max(map(len, maze.labels + maze.answers)) > _LONGEST_SHORT_TEXT,
        hints=hints,
        query=query,
    )


def _steps(maze: Maze, contents: Arithmetic) -> list[Step]:
    """The answers are shuffled, or the one nearest to Finish would always stand last."""
    steps, rng, passages = [], Rng(maze.spec.seed, "answer buttons"), maze.passages
    for behind, box in zip((None, *maze.lesson_route), maze.lesson_route[:-1], strict=False):
        answers = [
            Answer(passage, sum(ends) - box, _pieces(maze.answers[passage], contents))
            for passage, ends in enumerate(passages)
            if box in ends and behind not in ends
        ]
        answers = rng.shuffled(answers)
        if isinstance(contents, Clocks):
            steps.append(Step([], _clock(maze.labels[box], contents.lang), answers))
        else:
            steps.append(Step(_pieces(maze.labels[box], contents), None, answers))
    return steps


def _pieces(written: str, contents: Arithmetic) -> list[list[str]]:
    """A piece is a run of text, or the top and bottom of a fraction. Her own words stay as she typed them."""
    if isinstance(contents, Words):
        return [[written]]
    return [piece.split("/") for piece in re.split(r"(\d+/\d+)", contents.spoken(written)) if piece]


def _clock(time: str, lang: str) -> Markup:
    face = Group("face", tuple(draw_clock(time, _CLOCK_SIDE)), (_CLOCK_SIDE / 2, _CLOCK_SIDE / 2))
    hands = " ".join(each.text(lang) for each in _hands(time))
    return Markup(svg_element(Drawing(_CLOCK_SIDE, _CLOCK_SIDE, (face,), hands, None)))


def _hands(time: str) -> tuple[Phrase, Phrase]:
    """Say what the eye sees, which leaves telling the time to the pupil."""
    hour, minute = map(int, time.split(":"))
    number, marks = minute // 5 or 12, minute % 5
    short = phrase("The clock’s short hand points at %(number)s.", number=hour)
    if minute:
        short = phrase(
            "The clock’s short hand is between %(one)s and %(other)s.", one=hour, other=hour % 12 + 1
        )
    if not marks:
        return short, phrase("The long hand points at %(number)s.", number=number)
    return short, counted(
        "The long hand is %(num)s small mark past %(number)s.",
        "The long hand is %(num)s small marks past %(number)s.",
        marks,
        num=marks,
        number=number,
    )


def _after_a_wrong_answer(contents: Arithmetic) -> Phrase:
    if isinstance(contents, Clocks):
        return phrase("Good try! Look at both hands once more.")
    if isinstance(contents, Words):
        return phrase("Good try! Read the question once more.")
    return phrase("Good try! Work that one out once more.")
