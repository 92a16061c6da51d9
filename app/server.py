"""Serving the app: under gunicorn, or under waitress where gunicorn cannot run."""

import socket
from typing import Any

from app import create_app, gunicorn_settings


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def serve(listener: socket.socket) -> None:
    app = create_app()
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
            self.cfg.set("bind", f"fd://{listener.detach()}")
            self.cfg.set("loglevel", "warning")

        def load(self) -> Any:
            return app

    Server().run()
