import html
import re

import pytest
import zxingcpp

from app import create_app
from mazegen import MazeError
from tests.support import pictures
from tests.support.pages import PAGES
from tests.support.servers import SERVERS, fetch, running

FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Prefix": "/mazes",
}


def addresses(page):
    return [
        html.unescape(each)
        for each in re.findall(r'(?:href|src|action|data-address|data-status)="([^"#][^"]*)"', page)
    ]


def qr_link(pdf):
    return zxingcpp.read_barcodes(pictures.pdf_pages(pdf, 6)[0])[0].text


@pytest.mark.parametrize("path", PAGES)
def test_under_a_prefix_every_address_stays_under_it(path):
    client = create_app({"PREFIX": "/school/mazes/"}).test_client()
    found = addresses(client.get(f"/school/mazes{path}", follow_redirects=True).text)
    assert found and all(address.startswith("/school/mazes/") for address in found)
    assert client.get(next(address for address in found if address.endswith(".css"))).status_code == 200
    assert client.get("/healthz").status_code == 200


def test_each_request_has_its_own_prefix(client):
    assert "/a/static" in client.get("/?seed=1", base_url="http://localhost/a").text
    assert "/a/static" not in client.get("/?seed=2").text


@pytest.mark.parametrize("kind", SERVERS)
def test_forwarded_headers_count_only_behind_a_proxy(kind):
    path = "/pack.pdf?count=1&size=8&seed=1&qr=1"
    with running(SERVERS[kind], env={"MAZEGEN_PROXIES": "1"}) as served:
        assert qr_link(fetch(served.url + path, headers=FORWARDED).read()).startswith(
            "https://school.example/mazes/play?"
        )
        page = fetch(served.url + "/?seed=1", headers=FORWARDED).read().decode()
        assert all(address.startswith("/mazes/") for address in addresses(page))
    with running(SERVERS[kind]) as served:
        assert qr_link(fetch(served.url + path, headers=FORWARDED).read()).startswith(f"{served.url}/play?")


@pytest.mark.parametrize(
    "setting", [{"BASE_URL": "school.example"}, {"PROXIES": "yes"}, {"PACKS_AT_ONCE": 0}]
)
def test_a_bad_setting_stops_the_start(setting):
    with pytest.raises(MazeError, match=f"^MAZEGEN_{next(iter(setting))}: "):
        create_app(setting)


def test_an_access_log_holds_no_query(tmp_path):
    with (tmp_path / "log").open("w") as log:
        env = {"GUNICORN_CMD_ARGS": f"--access-logfile {log.name}"}
        with running(env=env) as served:
            fetch(served.url + "/?seed=secret").read()
            fetch(served.url + "/healthz").read()
    text = (tmp_path / "log").read_text()
    assert '"GET /" 200' in text and "secret" not in text
