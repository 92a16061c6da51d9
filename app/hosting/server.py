"""Serving the app: under gunicorn, or under waitress where gunicorn cannot run."""

import socket
import sys
from typing import Any

from flask import Flask

from app.hosting import gunicorn_settings

_WAITRESS_SETTINGS: dict[str, Any] = {
    "threads": gunicorn_settings.threads,
    # On Windows, select() takes at most 512 sockets.
    "connection_limit": 500 if sys.platform == "win32" else 1000,
    "asyncore_use_poll": sys.platform != "win32",
    "channel_timeout": 30,
    "cleanup_interval": 5,
    # Reading ahead is how it notices that a client has gone.
    "channel_request_lookahead": 1,
    # proxy.py decides whether forwarded headers count.
    "clear_untrusted_proxy_headers": False,
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def serve(app: Flask, listener: socket.socket) -> None:
    try:
        from gunicorn.app.base import BaseApplication
    except ImportError:
        import waitress

        waitress.serve(app, sockets=[listener], **_WAITRESS_SETTINGS)
        return
    address = f"fd://{listener.detach()}"  # Once: the settings are loaded again on SIGHUP.

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in vars(gunicorn_settings).items():
                if name in self.cfg.settings:
                    self.cfg.set(name, value)
            self.cfg.set("loglevel", "warning")
            extra = self.cfg.parser().parse_args(self.cfg.get_cmd_args_from_env())
            for name, value in vars(extra).items():
                if value is not None and name in self.cfg.settings:
                    self.cfg.set(name, value)
            self.cfg.set("bind", address)

        def load(self) -> Any:
            return app

    Server().run()
