"""The Ideas page: finished sheets, and below them every kind of maze."""

from app.pages.gallery.views import blueprint

__all__ = ["blueprint"]
