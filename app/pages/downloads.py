"""One maze as a file."""

from flask import Blueprint, Response

from app.http.responses import attachment
from app.pages import maker
from app.pages.errors import page_or_text
from app.pages.requested_maze import requested_maze
from mazegen import formats
from mazegen.base.errors import MazeError
from mazegen.formats.file_names import file_stem

blueprint = Blueprint("downloads", __name__)
blueprint.register_error_handler(MazeError, page_or_text(maker.refused))


@blueprint.route(f"/maze.<any({', '.join(formats.MEDIA_TYPES)}):extension>", methods=["GET", "POST"])
def download(extension: str) -> Response:
    worksheet = requested_maze().worksheet
    name = f"{file_stem(worksheet.maze.spec, solution=worksheet.look.solution)}.{extension}"
    return attachment(formats.write(extension, worksheet), formats.MEDIA_TYPES[extension], name)
