"""For `gunicorn -c python:mazegen.cli.gunicorn`, which also works beside another package called `app`."""

from mazegen.cli.web_app import claim_the_name_app

claim_the_name_app()

from app.gunicorn_settings import *  # noqa: E402, F403
