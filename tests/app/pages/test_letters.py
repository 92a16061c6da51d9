"""Names and titles in other scripts, and letters that no font has, such as Mongolian ones."""

import html
import io
import re
import zipfile

import pytest

from tests.support import pictures

PACK = {"count": "5", "size": "8", "seed": "1", "names": "Noor\nمحمد\nᠮᠣᠩᠭᠣᠯ\nप्रिया\n王小明"}


def warning_beside(page, name):
    return html.unescape(re.search(rf'id="{name}-letters">(.*?)</div>', page, re.S)[1]).strip()


@pytest.mark.parametrize("path", ["/?", "/pack?count=1&"])
@pytest.mark.parametrize("name", ["title", "instruction", "seed"])
def test_a_missing_letter_is_flagged_beside_its_field(client, path, name):
    page = client.get(f"{path}{name}=aᠮ&size=8", follow_redirects=True)
    assert page.status_code == 200 and "U+182E" in warning_beside(page.text, name)
    assert not warning_beside(client.get(f"{path}{name}=★ש迷🎃&size=8", follow_redirects=True).text, name)


@pytest.mark.parametrize("path", ["/maze.pdf", "/maze.png", "/pack.pdf"])
@pytest.mark.parametrize("name", ["title", "instruction"])
def test_only_a_missing_letter_refuses_a_file(client, path, name):
    assert client.get(f"{path}?seed=1&size=5&cell=5&count=1&{name}=★ש迷🎃").status_code == 200
    refused = client.get(f"{path}?seed=1&{name}=ᠮ")
    assert refused.status_code == 400 and name in refused.text and "U+182E" in refused.text


def test_a_pack_goes_ahead_with_one_name_line_blank(client):
    warning = warning_beside(client.post("/pack", data=PACK).text, "names")
    assert "ᠮᠣᠩᠭᠣᠯ" in warning and warning.count("stays blank") == 1
    *puzzles, _, keys = pictures.pdf_texts(client.post("/pack.pdf", data=PACK).data)
    for name, text in zip(PACK["names"].split(), puzzles, strict=True):
        assert "Name" in text and (name in text) == (name in keys) == (name != "ᠮᠣᠩᠭᠣᠯ")


def test_the_svg_files_keep_every_name(client):
    archive = zipfile.ZipFile(io.BytesIO(client.post("/pack.zip", data=PACK | {"keys": "0"}).data))
    assert [pictures.texts(archive.read(each), "pupil")[0] for each in archive.namelist()] == PACK[
        "names"
    ].split()
