"""Puts the Flask application together."""

from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from app.hosting import proxy
from app.http import language, links, responses, work
from app.pages import (
    book,
    downloads,
    edit,
    errors,
    guide,
    header,
    health,
    maker,
    night,
    packs,
    play,
    preview,
    print_rule,
    silhouettes,
    themes,
)
from app.pages.choices import views as choices
from app.pages.descriptions import DESCRIPTIONS
from app.pages.gallery import views as gallery
from app.pages.lessons import views as lessons
from app.pages.missing_letters import letter_warning
from app.pages.word_field import WORD_FIELD
from mazegen.formats.printable import PRINTED_AS_TYPED
from mazegen.model.puzzles import LESSON_OPTIONS

_LARGEST_REQUEST = 256 * 1024


def assemble(config: Mapping[str, object]) -> Flask:
    package = Path(__file__).parent
    # A wheel carries templates/, static/ and the guide inside the package; a clone has them beside it.
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask("app", template_folder=root / "templates", static_folder=root / "static")
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.config.from_prefixed_env("MAZEGEN")
    app.config.update(config)
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["descriptions"] = DESCRIPTIONS
    app.jinja_env.globals.update(letter_warning=letter_warning, printed_as_typed=PRINTED_AS_TYPED)
    app.jinja_env.globals.update(silhouettes=silhouettes.OFFERS)
    app.jinja_env.globals.update(lesson_options=LESSON_OPTIONS, word_field=WORD_FIELD)
    language.install(app)
    links.install(app)
    work.install(app)
    proxy.install(app)
    responses.install(app)
    for page in (
        maker,
        lessons,
        downloads,
        packs,
        book,
        play,
        edit,
        gallery,
        guide,
        preview,
        header,
        choices,
        silhouettes,
        themes,
        print_rule,
        night,
        health,
        errors,
    ):
        app.register_blueprint(page.blueprint)
    return app
