"""The real Caddy and nginx on loopback, set up as the manual says."""

import http.client
import os
import re
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import ROOT, program

HOST = "mazes.school.example"
# What Debian's own nginx.conf gives: both logs are on.
_AROUND_THE_BLOCK = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    include site.conf;
}
"""


class Proxy(NamedTuple):
    port: int
    plain_port: int
    prefix: str
    root_certificate: Path
    folder: Path

    @property
    def address(self):
        return f"https://{HOST}:{self.port}{self.prefix}"

    def connect(self):
        """To loopback, as a computer does that knows the name and trusts the root certificate."""
        context = ssl.create_default_context(cafile=self.root_certificate)
        connection = http.client.HTTPSConnection(HOST, self.port, context=context)
        with socket.create_connection(("127.0.0.1", self.port), 60) as plain:
            connection.sock = context.wrap_socket(plain, server_hostname=HOST)
        connection.auto_open = False
        return connection

    @contextmanager
    def asking(self, path, body=None, headers=None):
        """The answer as it comes. Leaving hangs up."""
        with closing(self.connect()) as connection:
            connection.request("POST" if body else "GET", self.prefix + path, body, headers or {})
            with connection.getresponse() as answer:
                yield answer

    def fetch(self, path, body=None, headers=None):
        with self.asking(path, body, headers) as answer:
            answer.data = answer.read()
        return answer

    def logs(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))


def caddy_command(action):
    return [program(["caddy"], "apt install caddy"), action, "--config", ROOT / "Caddyfile"]


def caddy_environment(folder):
    """Nothing of the user's own gets in, and all that Caddy keeps stays in `folder`."""
    return {"PATH": os.environ["PATH"], "HOME": folder, "XDG_DATA_HOME": folder, "MAZEGEN_HOST": HOST}


@contextmanager
def caddy(upstream, folder):
    port, plain_port = _free_ports()
    env = caddy_environment(folder) | {
        "MAZEGEN_ISSUER": "internal",
        "MAZEGEN_BIND": "127.0.0.1",
        "MAZEGEN_HTTPS_PORT": str(port),
        "MAZEGEN_HTTP_PORT": str(plain_port),
        "MAZEGEN_UPSTREAM": upstream,
    }
    root = folder / re.search(r"caddy:/data/(\S+)", _manual())[1]
    with _running(caddy_command("run"), env, Proxy(port, plain_port, "", root, folder)) as proxy:
        yield proxy


@contextmanager
def nginx(upstream, folder):
    command = [program(["nginx", "/usr/sbin/nginx"], "apt install nginx-light"), "-p", folder]
    port, plain_port = _free_ports()
    (block,) = re.findall(r"```nginx\n(.*?)```", _manual(), re.S)
    for written, here in {
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "127.0.0.1:8000/": f"{upstream}/",
        "/etc/ssl/": f"{folder}/",
    }.items():
        assert written in block
        block = block.replace(written, here)
    assert block.count("listen ") == block.count("listen 127.0.0.1:")
    (folder / "site.conf").write_text(block)
    (folder / "nginx.conf").write_text(_AROUND_THE_BLOCK)
    certificate = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout mazes.key -out mazes.crt "
        f"-subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
    )
    openssl = program(["openssl"], "apt install openssl")
    subprocess.run([openssl, *certificate.split()], cwd=folder, check=True, capture_output=True)
    proxy = Proxy(port, plain_port, "/mazes", folder / "mazes.crt", folder)
    with _running([*command, "-e", "error.log", "-c", "nginx.conf"], {}, proxy):
        yield proxy


PROXIES = {"caddy": caddy, "nginx": nginx}


def _manual():
    return (ROOT / "docs/deploying.md").read_text()


def _free_ports():
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(2)]


@contextmanager
def _running(command, env, proxy):
    with (
        (proxy.folder / "output.log").open("w") as log,
        subprocess.Popen(command, env=env, cwd=proxy.folder, stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + 30
            while not _answers(proxy):
                assert process.poll() is None and time.monotonic() < deadline, proxy.logs()
                time.sleep(0.05)
            yield proxy
        finally:
            process.kill()


def _answers(proxy):
    try:
        proxy.connect().close()
    except OSError:
        return False
    return True
