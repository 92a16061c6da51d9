"""For `gunicorn -c python:app.gunicorn_settings`."""

from app.hosting.gunicorn_settings import *  # noqa: F403
