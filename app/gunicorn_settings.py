"""gunicorn's settings, for `mazegen serve` and `gunicorn -c python:app.gunicorn_settings`."""

import os

wsgi_app = "app:create_app()"
workers = int(os.environ.get("WEB_CONCURRENCY") or 2)
# Browsers open connections and leave them idle, and each one holds a thread for five seconds.
worker_class = "gthread"
threads = 48
# The most that gunicorn allows. A link with a mask, a title and a long seed passes its default.
limit_request_line = 8190
# gunicorn believes forwarded headers from this machine by default. Only MAZEGEN_PROXIES may allow those.
forwarded_allow_ips = os.environ.get("FORWARDED_ALLOW_IPS", "")
keepalive = 5
graceful_timeout = 10
# Nothing is stored: no socket file, and no query string in a log that someone switches on.
control_socket_disable = True
access_log_format = '%(t)s "%(m)s %(U)s" %(s)s %(b)s %(M)sms'
