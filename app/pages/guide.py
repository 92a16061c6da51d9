"""The guide for teachers. It is the manual's page, which has a file for each language."""

from functools import cache
from pathlib import Path

from flask import Blueprint, current_app, render_template
from markupsafe import Markup

from app.http.language import current_language

blueprint = Blueprint("guide", __name__)


@blueprint.get("/guide")
def page() -> str:
    file = "teachers.md" if current_language() == "en" else f"teachers/{current_language()}.md"
    return render_template(
        "guide.html", guide=_rendered(Path(current_app.static_folder or "").parent / "docs" / file)
    )


@cache
def _rendered(file: Path) -> Markup:
    from markdown_it import MarkdownIt

    return Markup(MarkdownIt("js-default").render(file.read_text("utf-8")))
