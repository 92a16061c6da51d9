"""The Caddyfile and the manual's nginx block, in the real programs."""

import html
import http.client
import io
import json
import random
import re
import socket
import string
import subprocess
import time
from contextlib import ExitStack, closing
from urllib.parse import urlencode

import pytest
import zxingcpp
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from mazegen.formats.list_files import LARGEST_LIST_FILE
from tests.support import pictures
from tests.support.pages import addresses
from tests.support.programs import ROOT
from tests.support.proxies import HOST, PROXIES, caddy_command, caddy_environment
from tests.support.servers import running

COMPOSE = (ROOT / "compose.yaml").read_text()
HEAVY = "/pack?size=100&count=20&order=tiers&difficulty=hard&seed="
A_PAGE = {"Accept": "text/html"}
HINDI_SORTING = {
    "lesson": "sort",
    "right": "बिल्ली,कुत्ता,हाथी,शेर,बाघ,भालू,घोड़ा,गाय,बकरी,बंदर,खरगोश,हिरण,ऊँट,भेड़,चूहा,गिलहरी,लोमड़ी,भेड़िया,"
    "गधा,भैंस,चीता,गैंडा,जिराफ़,सियार,नेवला,लंगूर,तेंदुआ,सूअर,बैल,याक,साही,पांडा",
    "wrong": "तोता,कबूतर,मोर,कौआ,चिड़िया,बतख,मुर्गी,उल्लू,चील,हंस,साँप,मछली,मेंढक,कछुआ,छिपकली,तितली,मक्खी,"
    "मच्छर,चींटी,मकड़ी,कोयल,बगुला,सारस,गिद्ध,मैना,बाज़,केकड़ा,बिच्छू,झींगा,घोंघा,तीतर,बटेर",
    "instruction": "केवल उन जानवरों पर कदम रखो जो अपने बच्चों को दूध पिलाते हैं और रास्ता खोजो।",
    "title": "कक्षा तीन के लिए स्तनधारी जानवरों की भूलभुलैया: सोमवार का अभ्यास",
}


def own_questions():
    """Chance letters, since a link holds the list compressed."""
    chance = random.Random(1)

    def words(count):
        return " ".join("".join(chance.choices(string.ascii_letters, k=7)) for _ in range(count))

    lines = ["|".join(map(words, (7, 2, 2, 2, 2))) for _ in range(40)]
    return {"lesson": "questions", "questions": "\n".join(lines), "paper": "a3"}


@pytest.fixture(scope="module")
def upstream():
    env = dict(re.findall(r'(MAZEGEN_PROXIES): "(\d)"', COMPOSE)) | {"WEB_CONCURRENCY": "1"}
    with running(env=env) as served:
        yield served.url.removeprefix("http://")


@pytest.fixture(scope="module", params=PROXIES)
def proxy(request, upstream, tmp_path_factory):
    with PROXIES[request.param](upstream, tmp_path_factory.mktemp(request.param)) as started:
        yield started


def test_qr_codes_lead_to_https_whatever_a_visitor_claims(proxy):
    claims = {
        "X-Forwarded-Proto": "http",
        "X-Forwarded-Host": "other.example",
        "X-Forwarded-Prefix": "/other",
    }
    pdf = proxy.fetch("/pack.pdf?count=1&size=8&seed=1&qr=1", headers=claims).data
    (code,) = zxingcpp.read_barcodes(pictures.pdf_pages(pdf, 6)[0])
    assert code.text.startswith(f"{proxy.address}/play?")


def test_the_page_finds_its_files(proxy):
    files = [each for each in addresses(proxy.fetch("/?seed=1").data.decode()) if "/static/" in each]
    assert files and all(each.startswith(f"{proxy.prefix}/static/") for each in files)
    assert proxy.fetch(files[0].removeprefix(proxy.prefix)).status == 200


def test_a_pasted_link_has_its_picture_on_https(proxy):
    page = proxy.fetch("/?seed=1").data.decode()
    address = html.unescape(re.search(r'property="og:image" content="(.*?)"', page)[1])
    assert address.startswith(f"{proxy.address}/")
    assert proxy.fetch(address.removeprefix(proxy.address)).data.startswith(b"\x89PNG")


def test_plain_http_leads_to_https(proxy):
    with closing(http.client.HTTPConnection("127.0.0.1", proxy.plain_port)) as connection:
        connection.request("GET", "/?seed=private", headers={"Host": HOST})
        location = connection.getresponse().headers["Location"]
    assert re.fullmatch(rf"https://{HOST}(:{proxy.port})?/\?seed=private", location)
    assert "private" not in proxy.logs()


@pytest.mark.parametrize("lesson", [HINDI_SORTING, own_questions()], ids=["sorting", "questions"])
def test_a_long_redirect_passes(proxy, lesson):
    answer = proxy.fetch(f"/lessons?{urlencode(lesson)}")
    assert answer.status == 302 and len(answer.headers["Location"]) > 4096
    page = proxy.fetch(answer.headers["Location"].removeprefix(proxy.prefix))
    assert page.status == 200 and b'class="maze"' in page.data


def test_a_request_line_and_a_redirect_of_8_kb_pass(proxy):
    answer = proxy.fetch("/lessons?open_lesson=1&title=".ljust(8150, "x"))
    assert answer.status == 302 and len(answer.headers["Location"]) > 8100
    refused = proxy.fetch("/?seed=".ljust(8190 - len("GET  HTTP/1.1"), "x"))
    assert refused.status == 400 and b"at most 64" in refused.data


def upload(proxy, data):
    boundary, body = encode_multipart({"names_file": FileStorage(io.BytesIO(data), "class.txt")})
    answer = proxy.fetch("/pack/list", body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})
    return json.loads(answer.data)


def test_a_class_list_is_uploaded_and_too_large_a_file_gets_our_own_message(proxy):
    assert upload(proxy, "रीना\nरानी".encode())["text"].split() == ["रीना", "रानी"]
    assert "too large for a list" in upload(proxy, b"x" * (LARGEST_LIST_FILE + 1))["problem"]


def test_progress_comes_during_the_work_and_a_closed_tab_ends_it(proxy):
    def open_a_tab(tabs, seed):
        return tabs.enter_context(proxy.asking(f"{HEAVY}{proxy.port}{seed}", headers=A_PAGE))

    def status_of_a_new_tab():
        with ExitStack() as tab:
            return open_a_tab(tab, "c").status

    with ExitStack() as tabs:
        for seed in "ab":
            answer = open_a_tab(tabs, seed)
            assert any(b"<progress" in line for line in answer)
        # Both places are still taken, so that progress came before the work was done.
        assert status_of_a_new_tab() == 503
    time.sleep(0.5)
    with ExitStack() as tabs:
        assert [open_a_tab(tabs, seed).status for seed in "de"] == [200, 200]
    assert "seed=" not in proxy.logs()


@pytest.mark.parametrize("kind", PROXIES)
def test_no_log_holds_a_query_even_while_mazegen_is_down(kind, tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with PROXIES[kind](f"127.0.0.1:{not_listening.getsockname()[1]}", tmp_path) as proxy:
            assert proxy.fetch("/?seed=private", headers={"Referer": "/?seed=private"}).status == 502
            assert proxy._replace(prefix="").fetch("/?seed=private").status in (404, 502)
            assert proxy.fetch("/?seed=private".ljust(20_000, "x")).status in (414, 502)
    assert "private" not in proxy.logs()
    assert kind != "caddy" or "connection refused" in proxy.logs()


def test_by_default_caddy_serves_a_public_name_for_the_compose_service(tmp_path):
    """Only read, since running it would ask a certificate authority."""
    done = subprocess.run(caddy_command("adapt"), env=caddy_environment(tmp_path), capture_output=True)
    apps = json.loads(done.stdout)["apps"]
    (server,) = apps["http"]["servers"].values()
    assert server["listen"] == ["0.0.0.0:443"]
    (policy,) = apps["tls"]["automation"]["policies"]
    assert policy["subjects"] == [HOST] and [each["module"] for each in policy["issuers"]] == ["acme"]
    service, port = re.search(r'"dial": "(\w+):(\d+)"', json.dumps(server)).groups()
    assert f"\n  {service}:\n    build: ." in COMPOSE
    assert f"ENV PORT={port}\n" in (ROOT / "Dockerfile").read_text()
