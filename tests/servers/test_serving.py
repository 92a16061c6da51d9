import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.support import pictures
from tests.support.programs import MAZEGEN, ROOT
from tests.support.servers import SERVERS, fetch, running

BOOKMARK = "/?size=20&shape=circle&difficulty=easy&seed=groep6-maandag"
HEAVY = "/pack?size=100&count=20&order=tiers&difficulty=hard&seed="


@pytest.fixture(scope="module", params=SERVERS)
def one_worker(request):
    with running(SERVERS[request.param], env={"WEB_CONCURRENCY": "1"}) as served:
        assert fetch(served.url + "/healthz").headers["Server"] == request.param
        yield served.url


def test_a_bookmark_is_the_same_on_another_server(server, one_worker):
    # The address of the preview picture names the host.
    one, other = (fetch(each + BOOKMARK, headers={"Host": "school.example"}) for each in (one_worker, server))
    assert one.status == 200 and one.read() == other.read()


def test_idle_connections_do_not_stall_it(one_worker):
    # Under gunicorn, each holds one of the threads at first.
    count = 20 if fetch(one_worker + "/healthz").headers["Server"] == "gunicorn" else 150
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(one_worker).port)))
        # A stalled worker would be silent until its idle connections are dropped, after five seconds.
        assert fetch(one_worker + BOOKMARK, timeout=4).status == 200


def test_a_very_long_seed_reaches_our_own_message(one_worker):
    answer = fetch(f"{one_worker}/?seed={'x' * 5000}")
    assert answer.status == 400 and b"at most 64" in answer.read()


def test_a_hangup_signal_brings_new_workers():
    env = {"WEB_CONCURRENCY": "1", "GUNICORN_CMD_ARGS": "--log-level info"}
    with running(env=env, stderr=subprocess.PIPE) as served:
        boots = (line for line in served.process.stderr if "Booting worker" in line)
        for _ in range(2):
            next(boots)
            assert fetch(served.url + "/healthz").status == 200
            served.process.send_signal(signal.SIGHUP)
        next(boots)
        assert fetch(served.url + BOOKMARK).status == 200


@pytest.mark.parametrize("kind", SERVERS)
@pytest.mark.parametrize("workers", ["abc", "0"])
def test_a_bad_worker_count_is_a_message(kind, workers):
    env = os.environ | {"WEB_CONCURRENCY": workers}
    done = subprocess.run([*SERVERS[kind], "serve", "--port", "0"], env=env, capture_output=True, text=True)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "WEB_CONCURRENCY: Use a whole number" in done.stderr


def test_an_access_log_holds_no_query(tmp_path):
    with (tmp_path / "log").open("w") as log:
        env = {"GUNICORN_CMD_ARGS": f"--access-logfile {log.name}"}
        with running(env=env) as served:
            fetch(served.url + "/?seed=secret").read()
            fetch(served.url + "/healthz").read()
    text = (tmp_path / "log").read_text()
    assert '"GET /" 200' in text and "secret" not in text


@pytest.mark.parametrize("kind", SERVERS)
def test_closed_tabs_give_their_places_up(kind):
    with running(SERVERS[kind], env={"WEB_CONCURRENCY": "1"}) as served:

        def status_of(tab, path):
            tab.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAccept: text/html\r\n\r\n".encode())
            return int(tab.recv(12, socket.MSG_WAITALL)[9:])

        def new_tab():
            return socket.create_connection(("127.0.0.1", urlsplit(served.url).port))

        with ExitStack() as tabs:
            statuses = [status_of(tabs.enter_context(new_tab()), f"{HEAVY}{seed}") for seed in range(4)]
        assert statuses == [200, 200, 503, 503]
        assert len(pictures.pdf_sizes(fetch(f"{served.url}/pack.pdf?count=2&size=8&seed=1").read())) == 3
        with ExitStack() as tabs:
            assert [status_of(tabs.enter_context(new_tab()), f"{HEAVY}{seed}") for seed in (5, 6)] == [
                200,
                200,
            ]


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
