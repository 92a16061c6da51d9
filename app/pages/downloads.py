"""One maze as a file."""

from flask import Blueprint, Response

from app.asked import asked_maze
from app.pages import maker
from app.pages.errors import page_or_text
from app.responses import attachment
from mazegen.drawing.sheet import lay_out
from mazegen.errors import MazeError
from mazegen.file_names import file_stem
from mazegen.formats.svg import svg_document

blueprint = Blueprint("downloads", __name__)
blueprint.register_error_handler(MazeError, page_or_text(maker.refused))


@blueprint.get("/maze.svg")
def download() -> Response:
    maze, look, _ = asked_maze()
    body = svg_document(lay_out(maze, look).drawing).encode()
    return attachment(body, "image/svg+xml", f"{file_stem(maze.spec, solution=look.solution)}.svg")
