"""The page for mazes that teach."""

from app.pages.lessons.views import asks_for_a_lesson, blueprint, page, refused

__all__ = ["asks_for_a_lesson", "blueprint", "page", "refused"]
