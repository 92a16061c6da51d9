"""A maze on screen: solving it yourself, or watching it being solved or made."""

from dataclasses import dataclass, replace

from flask import Blueprint, render_template
from markupsafe import Markup

from app.http.reading import Reader
from app.pages import maker, on_screen, play_questions, replay_words
from app.pages.requested_maze import requested_maze
from mazegen.base import parsers
from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import phrase
from mazegen.base.options import chosen, option
from mazegen.drawing.look import Look
from mazegen.formats.svg import svg_element
from mazegen.model.maze import Maze
from mazegen.model.shortest_route import lacks_route
from mazegen.puzzles.lessons.figure.sentences import after_a_wrong_step, is_dictated, spelling_words
from mazegen.sheets.fit import figure_of, fit_sheet
from mazegen.sheets.plan import Extras
from mazegen.sheets.sheet import Sheet, draw_sheet
from mazegen.solvers import SOLVER_ALIASES, SOLVERS, run_solver

blueprint = Blueprint("play", __name__)
blueprint.register_error_handler(MazeError, maker.refused)


@dataclass(frozen=True)
class PlayOptions:
    hints: bool = option(True, parsers.switch, "Offer help.")


@dataclass(frozen=True)
class WatchOptions:
    show: str = option(
        "breadth-first", parsers.choice((*SOLVERS, "carving"), SOLVER_ALIASES), "What to replay."
    )


@blueprint.get("/play")
def play() -> str:
    with Reader() as reader:
        options = reader.read(PlayOptions)
    worksheet, query = requested_maze(chosen(options), on_screen.PLAY_WEIGHT)
    maze, look = worksheet.maze, worksheet.look
    if lacks_route(maze):
        raise refusal(
            phrase("This maze has no route, so it cannot be played."),
            "scene" if maze.spec.scene else "repair",
        )
    sheet = _for_the_screen(maze, look)
    svg = Markup(svg_element(sheet.drawing))
    if maze.answers:
        return play_questions.page(maze, look, svg, options.hints, query)
    return render_template(
        "play.html",
        svg=svg,
        board=on_screen.board(maze, sheet.frame, options.hints, look),
        maze=maze,
        title=look.title,
        instruction=" ".join(figure_of(maze, look).sentences(on_paper=False)),
        words=[] if is_dictated(maze.spec) else spelling_words(maze.spec),
        after_a_wrong_step=after_a_wrong_step(maze.spec.lesson) if maze.labels else None,
        ink=look.ink,
        hints=options.hints,
        can_watch=on_screen.can_watch(maze),
        query=query,
    )


@blueprint.get("/watch")
def watch() -> str:
    with Reader() as reader:
        options = reader.read(WatchOptions)
    worksheet, query = requested_maze(chosen(options), on_screen.REPLAY_WEIGHT)
    maze, look = worksheet.maze, worksheet.look
    if maze.labels:
        raise refusal(phrase("The solvers cannot read labels, so a lesson has no replay. Play it."), "lesson")
    sheet, attempt = _for_the_screen(maze, replace(look, style="lines", theme="none", pictures="")), None
    if options.show != "carving":
        attempt, log = run_solver(maze, options.show)
        replay = on_screen.solving_replay(maze, sheet.frame, log, attempt.route)
    elif maze.spec.scene:
        raise refusal(phrase("This maze was dug by hand, so there is no carving to show."), "show", "scene")
    else:
        replay = on_screen.carving_replay(maze, sheet.frame)
    return render_template(
        "watch.html",
        svg=Markup(svg_element(sheet.drawing)),
        replay=replay,
        maze=maze,
        show=options.show,
        attempt=attempt,
        about=[replay_words.about_solving(maze, options.show)]
        if attempt
        else replay_words.about_carving(maze),
        can_play=on_screen.can_play(maze),
        query=query,
    )


def _for_the_screen(maze: Maze, look: Look) -> Sheet:
    """No paper limits it, and the page has the words."""
    kept = {
        name: getattr(look, name)
        for name in ("pictures", "style", "outline", "large_print", "lang", "theme", "ink")
    }
    return draw_sheet(
        fit_sheet(maze, Look(**kept, caption=False), Extras(has_instruction=False), may_outgrow=True)
    )
