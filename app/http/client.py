"""Whether anyone still waits for an answer."""

import select
import socket
from collections.abc import Callable
from functools import partial

from flask import request


def departure_check() -> Callable[[], bool]:
    """Says whether this request's client has hung up. Under other servers than ours it never says so."""
    if connection := request.environ.get("gunicorn.socket"):
        return partial(_is_closed, connection)
    check: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return check


def _is_closed(connection: socket.socket) -> bool:
    try:
        poller = select.poll()
        poller.register(connection, select.POLLIN)
        # The plain socket's method, since one with TLS cannot peek.
        return bool(poller.poll(0)) and not socket.socket.recv(connection, 1, socket.MSG_PEEK)
    except (OSError, ValueError):
        return True
