"""Serving the app: under gunicorn, or under waitress where gunicorn cannot run."""

import socket
from typing import Any

from flask import Flask

from app import gunicorn_settings


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def serve(app: Flask, listener: socket.socket) -> None:
    try:
        from gunicorn.app.base import BaseApplication
    except ImportError:
        import waitress

        waitress.serve(app, sockets=[listener], threads=8)
        return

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
            self.cfg.set("bind", f"fd://{listener.detach()}")

        def load(self) -> Any:
            return app

    Server().run()
