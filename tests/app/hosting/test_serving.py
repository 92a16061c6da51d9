import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.support.programs import MAZEGEN, ROOT
from tests.support.servers import fetch, running

BOOKMARK = "/?size=20&shape=circle&difficulty=easy&seed=groep6-maandag"


def test_a_bookmark_is_the_same_after_a_restart(server):
    with running() as another:
        answer = fetch(another.url + BOOKMARK)
        assert answer.headers["Server"] == "gunicorn"
        assert answer.read() == fetch(server + BOOKMARK).read()


def test_idle_connections_do_not_stall_it():
    with running(env={"WEB_CONCURRENCY": "1"}) as served, ExitStack() as stack:
        fetch(served.url + "/healthz")
        for _ in range(20):
            stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(served.url).port)))
        # A stalled worker would be silent until its idle connections are dropped, after five seconds.
        assert fetch(served.url + BOOKMARK, timeout=4).status == 200


def test_a_very_long_seed_reaches_our_own_message(server):
    answer = fetch(f"{server}/?seed={'x' * 5000}")
    assert answer.status == 400 and b"at most 64" in answer.read()


def test_waitress_serves_where_gunicorn_cannot():
    code = "import sys; sys.modules['gunicorn'] = None; from mazegen.cli import main; main()"
    with running([sys.executable, "-c", code]) as served:
        answer = fetch(served.url + BOOKMARK)
        assert (answer.status, answer.headers["Server"]) == (200, "waitress")


def test_a_port_in_use_is_a_message(server):
    done = subprocess.run(
        [MAZEGEN, "serve", "--port", str(urlsplit(server).port)], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "Choose another" in done.stderr and "Traceback" not in done.stderr


def test_the_installed_wheel_serves_from_a_folder_with_its_own_app_py(tmp_path):
    site, folder = tmp_path / "site", tmp_path / "elsewhere"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", site, ROOT], check=True)
    folder.mkdir()
    (folder / "app.py").write_text("raise SystemExit('the wrong app')")
    (site / "app" / "static" / "from-the-wheel.txt").write_text("yes")
    with running(
        [sys.executable, site / "bin" / "mazegen"], env={"PYTHONPATH": str(site)}, cwd=folder
    ) as served:
        assert fetch(served.url + "/static/from-the-wheel.txt").read() == b"yes"
        assert fetch(served.url + "/static/css/print.css").status == 200
        assert b'class="maze"' in fetch(served.url + BOOKMARK).read()
        for lang, word in (
            ("nl", b"doolhof"),
            ("tr", b"labirent"),
            ("es", b"laberinto"),
            ("de", b"Labyrinth"),
        ):
            assert word in fetch(f"{served.url}{BOOKMARK}&lang={lang}").read()


@pytest.fixture
def beside_another_app(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "__init__.py").write_text("raise SystemExit('the wrong app')")
    return {"cwd": tmp_path, "env": {"PYTHONPATH": os.pathsep.join([".", str(ROOT)])}}


def test_every_command_works_beside_another_package_called_app(beside_another_app):
    settings = beside_another_app | {"env": os.environ | beside_another_app["env"]}
    for arguments in ("make -o a.scn", "solve a.scn", "night", "pack --count 1 --size 5"):
        subprocess.run([MAZEGEN, *arguments.split()], check=True, capture_output=True, **settings)
    with running(**beside_another_app) as served:
        assert b'class="maze"' in fetch(served.url + BOOKMARK).read()


@pytest.mark.parametrize("module", ["app.gunicorn_settings", "mazegen.cli.gunicorn"])
def test_gunicorn_runs_it_by_hand(module, beside_another_app):
    place = beside_another_app if module.startswith("mazegen") else {"cwd": ROOT, "env": {}}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [
            sys.executable,
            "-m",
            "gunicorn",
            "-c",
            f"python:{module}",
            "-b",
            f"fd://{listener.fileno()}",
        ]
        with subprocess.Popen(
            command, cwd=place["cwd"], env=os.environ | place["env"], pass_fds=[listener.fileno()]
        ) as process:
            try:
                page = fetch(f"http://127.0.0.1:{listener.getsockname()[1]}{BOOKMARK}", timeout=30).read()
            finally:
                process.send_signal(signal.SIGINT)
    assert b'class="maze"' in page
