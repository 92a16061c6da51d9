"""Digging a maze by hand. The work lives in the address."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from flask import Blueprint, Response, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.http.forms import filled_form, refused_form
from app.http.language import say
from app.http.links import link
from app.http.reading import Reader, query
from app.http.responses import see_other_address
from app.pages.choices.kept import with_what_is_kept
from app.pages.requested_maze import requested_maze
from mazegen.base import parsers
from mazegen.base.errors import MazeError, Problem, refusal
from mazegen.base.i18n import counted, phrase
from mazegen.base.options import declared, option
from mazegen.drawing.look import Look
from mazegen.formats.foreign import read_any_form
from mazegen.formats.scene_reader import largest_file, too_large
from mazegen.making.rock.dug import dug_maze
from mazegen.model.as_text import as_scene
from mazegen.model.scenes import LARGEST_WEB_SCENE, Scene, is_lattice, solid_rock
from mazegen.model.shortest_route import shortest_route
from mazegen.model.spec import Spec

blueprint = Blueprint("edit", __name__)
# A small file can hold a picture that fills the server's memory.
_MOST_MEGAPIXELS = 5
# Once each wall is a square of its own, sizes that fitted the paper no longer do.
_WITHOUT_SIZES = {"cell": None, "wall": None}


@dataclass(frozen=True)
class Rock:
    rock: parsers.Size = option((21, 15), parsers.size(5, LARGEST_WEB_SCENE), "The squares to start from.")


@blueprint.get("/edit")
def page() -> ResponseReturnValue:
    if "rock" not in query() and (scene := _scene_so_far()):
        return _render(scene)
    if "rock" in query() or not any(each.name in query() for each in declared(Spec)):
        with Reader() as reader:
            size = reader.read(Rock).rock
        return _go_to(solid_rock(*size))
    scene = as_scene(requested_maze().worksheet.maze)
    if max(scene.size) > LARGEST_WEB_SCENE:
        raise refusal(phrase("The editor holds mazes of up to 50 by 50 cells."), "size")
    return _go_to(scene) if scene.has_thin_walls else _go_to(scene, **_WITHOUT_SIZES)


@blueprint.post("/edit")
def open_file() -> Response:
    try:
        if not (file := request.files.get("file")):
            raise refusal(phrase("Choose a file first."))
        return _go_to(read_any_form(file.read(), LARGEST_WEB_SCENE, _MOST_MEGAPIXELS))
    except RequestEntityTooLarge:
        raise refusal(too_large(LARGEST_WEB_SCENE), "file") from None
    except MazeError as error:
        raise refusal(error.problems[0].message, "file") from None


@blueprint.get("/edit/status")
def status() -> Response:
    return jsonify(_route(_scene_so_far() or abort(404)))


@blueprint.errorhandler(MazeError)
def refused(error: MazeError) -> tuple[str, int]:
    """Whatever had been dug stays on screen."""
    try:
        scene = _scene_so_far()
    except MazeError:
        scene = None
    return _render(scene or solid_rock(*Rock().rock), error.problems), 400


def _scene_so_far() -> Scene | None:
    with Reader({"scene": query().get("scene", "")}) as reader:
        return reader.read(Spec).scene


def _query(scene: Scene) -> dict[str, str]:
    """With the title, the paper and the like, which only pass through here on their way to be printed."""
    look = filled_form((Look,), query()).chosen()
    look.pop("lang", None)
    return with_what_is_kept({"scene": str(scene)} | look)


def _go_to(scene: Scene, **changes: None) -> Response:
    return see_other_address(link("/edit", _query(scene), **changes))


def _route(scene: Scene) -> Mapping[str, object]:
    if steps := len(shortest_route(dug_maze(scene))):
        words = counted(
            "The key can be reached in %(num)s step.",
            "The key can be reached in %(num)s steps.",
            steps,
            num=steps,
        )
    else:
        words = phrase("The key cannot be reached yet.")
    return {"found": bool(steps), "status": say(words), "links": _links(scene)} | _walls(scene)


def _links(scene: Scene) -> dict[str, str]:
    """A maze that has lost its thin walls leaves as plain squares, so sizes chosen after that stay."""
    has_lost_them = scene.suffix == "thin" and not scene.has_thin_walls
    values = _query(replace(scene, suffix="")) | _WITHOUT_SIZES if has_lost_them else _query(scene)
    kept = {name: value for name, value in values.items() if value}
    return {"print": link("/", kept), "play": link("/play", kept, solution=None)}


def _walls(scene: Scene) -> dict[str, object]:
    if not scene.suffix:
        return {}
    if scene.has_thin_walls:
        words = [phrase("This maze prints with thin walls as long as the dotted squares stay rock.")]
    elif scene.suffix == "cells":
        words = [
            phrase(
                "This maze now prints as thick squares. For thin walls, keep every post and every cell, "
                "and put the start and the key in two different cells."
            )
        ]
    else:
        words = [
            phrase(
                "This maze now prints as thick squares, with narrower corridors. For thin walls, "
                "fill the dotted squares, and put the start and the key in two different cells."
            )
        ]
    if scene.has_thin_walls and query().get("outline") == "smooth" and not is_lattice(scene.floor):
        words.append(phrase("Its outline prints in steps."))
    return {"walls": " ".join(map(say, words)), "thick": not scene.has_thin_walls}


def _render(scene: Scene, problems: Sequence[Problem] = ()) -> str:
    return render_template(
        "edit.html",
        scene=str(scene),
        query=_query(scene),
        route=_route(scene),
        form=refused_form((Rock,), problems),
        largest_file=largest_file(LARGEST_WEB_SCENE),
    )
