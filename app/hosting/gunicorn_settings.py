"""gunicorn's settings, for `mazegen serve` and for a gunicorn that is started by hand."""

import os

from app.hosting.settings import worker_count

wsgi_app = "app:create_app()"
workers = worker_count()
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
