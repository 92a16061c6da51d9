"""A question maze: first its paths, then its questions and answers, then its letters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise
from typing import TypeVar

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.base.rng import Rng
from mazegen.grids.grid import open_side
from mazegen.making.designed.graph import steps_from
from mazegen.making.workshop import Workshop
from mazegen.model.maze import Maze
from mazegen.model.spec import LEVELS, Spec
from mazegen.puzzles.questions.boxes import grid_of, neighbours_of
from mazegen.puzzles.questions.choices import choices_of
from mazegen.puzzles.questions.making import guessing
from mazegen.puzzles.questions.making.answers import Filling, fill
from mazegen.puzzles.questions.making.letters import place_letters
from mazegen.puzzles.questions.making.paths import Paths, lay_paths
from mazegen.puzzles.questions.own.asking import own_questions
from mazegen.puzzles.questions.question import Question
from mazegen.puzzles.questions.secret import secret_letters
from mazegen.puzzles.questions.sizes import questions_on_the_route
from mazegen.puzzles.questions.topics import draw_questions

Try = TypeVar("Try")

_PATH_TRIES, _PATHS_COMPARED = 400, 24
_LAYOUTS, _FILLS_A_LAYOUT = 20, 6
# Her own wrong answers may all be smaller than the right ones, which no search can mend.
_FILLS_COMPARED, _OWN_FILLS_COMPARED = 60, 12
_QUESTIONS_A_BOX = 2
# Any route must near Finish in the end, so that rule of thumb may gain more than the others.
_MOST_GAIN_TOWARDS_FINISH = 20


def make(spec: Spec, workshop: Workshop) -> Maze:
    topic, _, own, secret = choices_of(spec)
    # Whether her list is refused must not depend on the seed.
    if own and not _unseeded(replace(spec, seed="")):
        message = phrase(
            "These answers are too much alike: the paths at a box must all differ. "
            "Add questions with other answers, or wrong answers of your own."
        )
        raise refusal(message, "questions")
    label = f"questions {'own' if own else topic} {spec.difficulty}"
    filling = _best_filling(spec, workshop.rng(label)) or _unseeded(replace(spec, seed=""))
    assert filling, "Every topic has answers enough."
    (paths, asked, answers), grid = filling, grid_of(spec.size)
    links = workshop.links(grid)
    for box, others in enumerate(paths.joined):
        for other in others:
            open_side(links, box, grid.side_to(box, other))
    maze = Maze(spec, grid, tuple(links), paths.route[0], paths.route[-1], lesson_route=tuple(paths.route))
    on_paths = [answers[one][other] for one, other in maze.passages]
    letters = place_letters(
        paths, neighbours_of(spec.size), secret_letters(secret), workshop.rng(f"{label} letters")
    )
    return replace(
        maze,
        labels=tuple(asked[box].text if box in asked else "" for box in range(len(grid))),
        label_answers=tuple(asked[box].answer.text if box in asked else "" for box in range(len(grid))),
        letters=tuple(letters),
        answers=tuple(each.text for each in on_paths),
        mistakes=tuple(each.mistake for each in on_paths),
    )


@lru_cache(maxsize=8)
def _unseeded(spec: Spec) -> Filling | None:
    return _best_filling(spec, Rng("", "questions model"))


def _best_filling(spec: Spec, rng: Rng) -> Filling | None:
    topic, tables, own, _ = choices_of(spec)
    level = LEVELS.index(spec.difficulty)
    if own:
        fillings = _fillings(spec, own_questions(own, level, rng), rng)
        return _least_flawed(islice(fillings, _OWN_FILLS_COMPARED), _guessable)
    questions = draw_questions(topic, tables, level, _QUESTIONS_A_BOX * spec.size[0] * spec.size[1], rng)
    fillings = islice(_fillings(spec, questions, rng), _FILLS_COMPARED)
    return _least_flawed(fillings, lambda each: _guessable(each) + _lacks_mistakes(each))


def _fillings(spec: Spec, questions: Sequence[Question], rng: Rng) -> Iterator[Filling]:
    choices = choices_of(spec)
    count = questions_on_the_route(spec.size, len(secret_letters(choices.secret)))
    for _ in range(_LAYOUTS):
        layouts = filter(None, (lay_paths(spec.size, count, rng) for _ in range(_PATH_TRIES)))
        if paths := _least_flawed(islice(layouts, _PATHS_COMPARED), _gives_the_route_away):
            tries = (fill(paths, questions, bool(choices.own), rng) for _ in range(_FILLS_A_LAYOUT))
            yield from filter(None, tries)


def _least_flawed(tries: Iterable[Try], flaw: Callable[[Try], int]) -> Try | None:
    tried = []
    for each in tries:
        tried.append((flaw(each), each))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda each: each[0])[1] if tried else None


def _gives_the_route_away(paths: Paths) -> int:
    """A child might head for Finish, or for the box with the most paths."""
    ways = [(onward, *paths.wrong_ways(box)) for box, onward in pairwise(paths.route)]
    steps = steps_from(paths.joined, paths.route[-1:])
    by_paths = [[len(paths.joined[box]) for box in boxes] for boxes in ways]
    by_steps = [[steps[box] for box in boxes] for boxes in ways]
    counting = guessing.excess(by_paths, (guessing.smallest, guessing.largest), guessing.MOST_GAIN)
    return counting + guessing.excess(by_steps, [guessing.smallest], _MOST_GAIN_TOWARDS_FINISH)


def _guessable(filling: Filling) -> int:
    values = [[each.value for each in answers] for answers in filling.choices()]
    return guessing.excess(values, guessing.BY_SIZE, guessing.MOST_GAIN)


def _lacks_mistakes(filling: Filling) -> bool:
    wrong = [each for _, *answers in filling.choices() for each in answers]
    return 2 * sum(bool(each.mistake) for each in wrong) <= len(wrong)
