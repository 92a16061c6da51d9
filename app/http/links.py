"""Addresses within the app. They keep a URL prefix and a chosen language."""

from collections.abc import Mapping

from flask import Flask, current_app, request

from app.http.forms import printable
from app.http.language import chosen_language
from app.http.question_fields import packed_for_an_address
from app.http.reading import query
from mazegen.base.options import query_string

TRANSLATE = "translate"
_PRIVATE = ("names", "name_columns", "pupils", "raised", "chosen")
"""The fields that begin like these."""


def install(app: Flask) -> None:
    app.jinja_env.globals.update(link=link, asset=asset, this_page=this_page)


def link(path: str, values: Mapping[str, str] | None = None, **changes: str | None) -> str:
    """A change to None takes that option out."""
    values = values or {}
    merged = {**values, "lang": chosen_language() or values.get("lang"), **changes}
    text = query_string({name: value for name, value in merged.items() if value})
    return request.script_root + path + (f"?{text}" if text else "")


def this_page(values: Mapping[str, str] | None, lang: str | None, **changes: str | None) -> str:
    """In another language. A page with no `values` of its own keeps what its address held."""
    if not request.url_rule:
        return link("/", lang=lang)
    path = request.path.partition(".")[0]  # A refused download shows its page.
    return link("/" if path == "/maze" else path, values or public_query(), lang=lang, **changes)


def public_query() -> dict[str, str]:
    """This is what the request holds, less what no address may."""
    values = packed_for_an_address(query())
    return {
        printable(name): printable(value) for name, value in values.items() if not name.startswith(_PRIVATE)
    }


def public_address() -> str:
    """This is the app's own, for links that are opened from elsewhere."""
    return str(current_app.config.get("BASE_URL") or request.root_url).rstrip("/")


def asset(name: str) -> str:
    return f"{request.script_root}/static/{name}"
