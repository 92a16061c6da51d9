"""Addresses within the app. They keep a URL prefix and a chosen language."""

from collections.abc import Mapping

from flask import Flask, request

from app.language import chosen_language
from mazegen.options import query_string


def install(app: Flask) -> None:
    app.jinja_env.globals.update(link=link, asset=asset)


def link(path: str, values: Mapping[str, str] | None = None, **changes: str | None) -> str:
    """A change to None takes that option out."""
    merged = {**(values or {}), "lang": chosen_language(), **changes}
    text = query_string({name: value for name, value in merged.items() if value})
    return request.script_root + path + (f"?{text}" if text else "")


def asset(name: str) -> str:
    return f"{request.script_root}/static/{name}"
