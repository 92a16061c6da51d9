import io
import zipfile
from urllib.parse import unquote

import pytest

from mazegen.formats.file_names import slug


def saved_as(response):
    return unquote(response.headers["Content-Disposition"].partition("filename*=UTF-8''")[2])


@pytest.mark.parametrize(
    "name", ["रीना", "रानी", "น้ำผึ้ง", "தமிழ்ச்செல்வி", "শ্রীকৃষ্ণ", "ကျော်", "مُحَمَّد", "Йосип", "が"]
)
def test_a_letter_keeps_its_marks(name):
    assert slug(name) == name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Zoë  Søren_Nguyễn!", "Zoe-Soren-Nguyen"),
        ("../a\\b:c\u202e", "a-b-c"),
        ("❤️ 1️⃣ \u093e 👍🏽", "1"),
        ("ශ්\u200dරී", "ශ්රී"),
        ("a" * 39 + " b", "a" * 39),
    ],
)
def test_all_else_is_left_out(text, name):
    assert slug(text) == name


@pytest.mark.parametrize("letter", ["री", "क्ष्मी", "น้ำ", "ಕ್ಷ್ಮಿ", "ကျော"])
@pytest.mark.parametrize("start", range(6))
def test_a_long_name_is_cut_between_letters(letter, start):
    rest = slug("a" * start + letter * 40)[start:]
    assert 25 < len(rest) <= 40 and not rest.replace(letter, "")


def test_downloads_and_zips_tell_names_apart_by_their_vowels(client):
    names = ["रीना", "रानी"]
    for name in names:
        assert saved_as(client.get(f"/maze.svg?size=5&seed={name}")).endswith(f"-{name}.svg")
    pack = client.post("/pack.zip?size=5&count=2&seed=1&keys=0", data={"pupils": "\n".join(names)})
    assert [each.split("-")[1] for each in zipfile.ZipFile(io.BytesIO(pack.data)).namelist()] == names


def test_the_longest_name_fits_a_file_system(client):
    name = saved_as(client.get(f"/book.json?count=4&title={'री' * 20}&seed={'री' * 30}"))
    assert 200 < len(name.encode()) <= 255
