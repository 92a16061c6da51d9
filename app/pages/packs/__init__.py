"""Class packs: the page and its files."""

from app.pages.packs.views import blueprint

__all__ = ["blueprint"]
