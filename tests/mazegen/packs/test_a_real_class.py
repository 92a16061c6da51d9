"""A level for each pupil, a week, the same maze for all, her own name, and the teacher's page."""

import io
import re
import zipfile
from urllib.parse import parse_qsl, urlsplit

import pytest
import zxingcpp

import mazegen
from mazegen.grids.silhouettes import TO_HIDE
from mazegen.packs.pupils import first_name
from tests.support import pictures
from tests.support.golden import record_fingerprint
from tests.support.pages import error_beside
from tests.support.quick_run import sampled

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
NAMES = ["Noor Haddad", "Sam", "Ali K.", "Ben", "Mila"]
KINDS = {
    "designed": {"size": "10", "algorithm": "designed"},
    "hidden": {"reveal": str(TO_HIDE["fish"]), "size": "24"},
    "lesson": {"lesson": "multiples", "table": "4", "size": "8"},
    "questions": {"lesson": "questions", "topic": "add"},
}
every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def ask(client, extension, names=(), **options):
    return client.post(f"/pack.{extension}", data={"seed": "class", "pupils": "\n".join(names)} | options)


def records(client, names=(), **options):
    answer = ask(client, "json", names, **options)
    assert answer.status_code == 200, answer.text
    return answer.json["mazes"]


def sheets(client, names=(), **options):
    found = records(client, names, **options)
    return {(each["round"], each["number"]): record_fingerprint(each) for each in found}


def pages(client, names=(), **options):
    answer = ask(client, "pdf", names, **options)
    assert answer.status_code == 200, answer.text
    return pictures.pdf_texts(answer.data)


@every_kind
def test_a_pupil_has_the_sheets_of_a_pack_that_is_wholly_at_her_level(client, kind):
    mixed = sheets(client, pupil_levels="252", each=2, **kind)
    easy, expert = (sheets(client, difficulty=level, count=3, each=2, **kind) for level in ("easy", "expert"))
    assert mixed == {(day, number): (expert if number == 2 else easy)[day, number] for day, number in mixed}
    assert len(set(mixed.values())) == 6


def test_levels_set_the_count_and_design_the_mazes(client):
    found = records(client, pupil_levels="12345", count=30, size=8, difficulty="hard")
    assert [each["level"] for each in found] == LEVELS
    assert all(len(each["passages"]) == len(each["cells"]) - 1 for each in found)


@sampled("kind", list(KINDS.values()), every=3)
def test_no_sheet_tells_its_level(client, kind):
    options = {"pupil_levels": "2345", "keys": "0", **kind}
    archive = zipfile.ZipFile(io.BytesIO(ask(client, "zip", NAMES[:4], **options).data))
    texts = pages(client, NAMES[:4], **options)
    files = [name + archive.read(name).decode() for name in archive.namelist()]
    assert len(texts) == len(files) == 4 and not re.search("|".join(LEVELS), "".join(texts + files))
    assert len({text.splitlines()[-1] for text in texts}) == 1


def test_a_week_goes_day_by_day_and_keeps_its_first_day(client):
    options = {"count": 3, "size": 8, "theme": "any", "keys": "0"}
    texts = pages(client, NAMES[:3], each=5, **options)
    numbers = [re.match(r"(\d) · day (\d)", text).groups() for text in texts]
    assert numbers == [(number, day) for day in "12345" for number in "123"]
    assert all("Sam" in text for text in texts[1::3])
    assert len({text.splitlines()[1] for text in texts[1::3]}) == 5
    assert sheets(client, **options).items() < sheets(client, each=5, **options).items()
    assert len(pages(client, each=2, per_page=2, **options)) == 4


@sampled("kind", [*KINDS.values(), {"size": "8"}], every=4)
def test_the_same_maze_for_all_has_one_key_a_level(client, kind):
    options = {"order": "same", "each": 2, **kind} | (
        {"pupil_levels": "3434"} if len(kind) > 1 else {"count": 4}
    )
    found, levels = sheets(client, **options), 2 if len(kind) > 1 else 1
    assert found[1, 1] == found[1, 3] and len(set(found.values())) == 2 * levels
    names = zipfile.ZipFile(io.BytesIO(ask(client, "zip", NAMES[:4], **options).data)).namelist()
    assert sum(name.startswith("keys/") for name in names) == 2 * levels
    assert sum("Sam" in name for name in names) == 2


def test_the_teachers_page_has_the_letters_and_opens_the_pack(client):
    names, options = [f"Pupil {number}" for number in range(1, 31)], {"pupil_levels": "23" * 15, "keys": "0"}
    options |= {"lesson": "questions", "size": "3x4", "overview": "1"}
    pdf = ask(client, "pdf", names, **options).data
    *puzzles, page = pictures.pdf_texts(pdf)
    assert len(puzzles) == 30
    for name, each in zip(names, records(client, **options), strict=True):
        letters = " ".join(each["letters"][box] for box in each["solution"])
        assert f"{each['number']} {name} {each['level']} {letters}" in page
    last = ask(client, "pdf", names, sheets="1-2", **options).data
    link = zxingcpp.read_barcodes(pictures.pdf_pages(last, 150 / 25.4)[-1])[0].text
    assert urlsplit(link).path == "/pack" and "Pupil" not in link
    again = sheets(client, **dict(parse_qsl(urlsplit(link).query)))
    assert again == sheets(client, sheets="1-2", **options)


def test_each_day_has_a_teachers_page_on_a_leaf_of_its_own(client):
    texts = pages(client, count=1, size=6, each=3, keys=0, overview=1)
    assert "empty" in texts[3] and [f"Teacher’s page · day {day}" for day in "123"] == [
        text.splitlines()[0] for text in texts[4:]
    ]


@pytest.mark.parametrize(
    ("wanted", "names", "printed"),
    [
        ("17", ["Noor"], {17: "Noor"}),
        ("2,9", ["Noor", "Sam"], {2: "Noor", 9: "Sam"}),
        ("2,4", NAMES, {2: "Sam", 4: "Ben"}),
        ("2-5", NAMES[:4], {2: "Sam", 3: "Ali", 4: "Ben"}),
    ],
)
def test_the_names_of_lost_sheets_go_on_those_sheets(client, wanted, names, printed):
    texts = pages(client, names, count=17, size=6, difficulty="beginner", sheets=wanted, keys=0)
    found = (re.match(r"(\d+)\s.*?(Noor|Sam|Ali|Ben|Mila)", text, re.S) for text in texts)
    assert {int(each[1]): each[2] for each in found if each} == printed


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"order": "rising", "size": "12", "difficulty": "hard"}, "12×12 · rectangle · hard · not designed"),
        ({"size": "8", "algorithm": "designed"}, "medium · designed"),
        ({"size": "8", "order": "tiers"}, "not designed · three levels"),
        ({"size": "8", "order": "same", "each": "2"}, "not designed · the same for all · 2 sheets each"),
        ({"size": "8", "kind": "unicursal"}, "rectangle · one path only · seed"),
    ],
)
def test_sheets_and_keys_say_what_makes_their_pack(client, options, said):
    first, *_, keys = (" ".join(text.split()) for text in pages(client, count=2, **options))
    assert said in first and said.removesuffix("seed") in keys
    assert first.endswith("pack seed class") and "unicursal" not in first + keys


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("Emma Klein", "Emma"),
        ("Emma K.", "Emma K."),
        ("Vos, Mila", "Mila"),
        ("Anne-Marie de Wit", "Anne-Marie"),
        ("", ""),
    ],
)
def test_a_first_name(name, first):
    assert first_name(name) == first


@pytest.mark.parametrize(("way", "option"), [("shape", "word"), ("hidden", "hidden_word")])
def test_each_pupil_gets_her_name_or_else_an_ordinary_maze(client, way, option):
    names, options = ["Jo Hart", "小明", "Jo Berg"], {"own_name": way, "size": 8, "pupil_levels": "2333"}
    jo, ming, other_jo, spare = records(client, names, **options)
    assert len(ming["cells"]) == len(spare["cells"]) == 64
    word = mazegen.generate(**{option: "Jo"}, seed="1")
    assert jo["cells"] == other_jo["cells"] == [list(cell) for cell in word.cells]
    assert jo["passages"] != other_jo["passages"] and jo["level"] == "easy"
    assert sheets(client, ["Ida", *names[1:]], **options)[1, 3] == record_fingerprint(other_jo)


@pytest.mark.parametrize(
    ("options", "field", "said"),
    [
        ({"pupil_levels": "206"}, "pupil_levels", "a digit from 1"),
        ({"pupil_levels": "3" * 101}, "pupil_levels", "at most 100"),
        ({"pupil_levels": "12", "order": "tiers"}, "pupil_levels", "equally hard"),
        ({"pupil_levels": "13", **KINDS["hidden"]}, "pupil_levels", "too few wrong ways"),
        ({"each": "6"}, "each", "1 to 5"),
        ({"each": "2", "order": "rising"}, "each", "equally hard"),
        ({"own_name": "shape"}, "names", "Give the class list"),
        ({"own_name": "shape", "qr": "1"}, "qr", "name in a link"),
    ],
)
def test_what_cannot_be_is_refused_at_its_field(client, options, field, said):
    page = client.get("/pack", query_string={"seed": "1", **options})
    assert page.status_code == 400 and said in error_beside(page.text, field)


def test_the_pdf_with_progress_is_the_pdf(client):
    options = {"pupil_levels": "14", "each": 2, "size": 8, "overview": 1}
    steps, _, pdf = ask(client, "progress", NAMES[:2], **options).data.partition(b"\n\n")
    assert pdf == ask(client, "pdf", NAMES[:2], **options).data
    count = len(pictures.pdf_texts(pdf))
    assert steps.decode().splitlines()[-1].endswith(f"{count} of {count} pages")


def test_a_turkish_name_keeps_its_dots(client):
    def cells(name, lang):
        return records(client, [name], own_name="shape", count=1, lang=lang)[0]["cells"]

    assert cells("Elif", "tr") == cells("ELİF", "en") != cells("Elif", "en")


def test_hidden_names_say_what_to_do_about_beginners(client):
    answer = ask(client, "pdf", ["Jo", "Ida"], own_name="hidden", pupil_levels="31")
    assert answer.status_code == 400 and "Give those pupils level 2" in answer.text
