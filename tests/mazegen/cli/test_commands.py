import json
import os
import re
import signal
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from mazegen import generate, load
from tests.support import graphs, pictures
from tests.support.programs import MAZEGEN
from tests.support.quick_run import sampled

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="Needs terminals and limits that only POSIX has."
)


def test_make_alone_prints_a_maze_whose_seed_brings_it_back(run):
    first = run("make").stdout.decode()
    assert len(first.splitlines()) == 42
    assert run("make", "--seed", re.search(r"seed (\d+)", first)[1]).stdout.decode() == first
    assert b"+" in run("solve", stdin=first.encode()).stdout


@sampled("extension", ["svg", "pdf", "png", "txt", "scn", "json"], every=3)
def test_make_gives_the_webs_bytes(run, client, tmp_path, extension):
    flags = (
        "--size",
        "12 by 8",
        "--shape",
        "Circle",
        "--seed",
        "çiğ",
        "--solution",
        "--name-line",
        "--caption",
        "0",
    )
    run("make", *flags, "-o", f"a.{extension.upper()}")
    query = "size=12x8&shape=circle&seed=çiğ&solution=1&name_line=1&caption=0"
    assert (tmp_path / f"a.{extension.upper()}").read_bytes() == client.get(f"/maze.{extension}?{query}").data


def test_a_bookmark_gives_the_options_and_a_flag_wins(run, client):
    url = "https://school.example/mazes/?width=9&height=7&grid=hex&seed=a%20b&utm_source=x#top"
    done = run("make", "--url", url, "--difficulty", "hard", "--format", "json")
    assert done.stdout == client.get("/maze.json?size=9x7&grid=hex&seed=a+b&difficulty=hard").data


def test_pack_and_night_give_the_webs_bytes(run, client, tmp_path):
    (tmp_path / "class.txt").write_bytes("1\tNoor\r\n2\tÇiğdem\r\n".encode("utf-16"))
    run(
        "pack",
        "--count",
        3,
        "--size",
        8,
        "--seed",
        "a",
        "--per_page",
        2,
        "--names",
        "class.txt",
        "-o",
        "p.pdf",
    )
    form = {"count": 3, "size": 8, "seed": "a", "per_page": 2, "names": "Noor\nÇiğdem"}
    assert (tmp_path / "p.pdf").read_bytes() == client.post("/pack.pdf", data=form).data
    done = run("night", "--rooms", "6x5", "--room-size", 5, "--checkpoints", 2, "--seed", "a")
    assert done.stdout == client.get("/night.txt?rooms=6x5&room_size=5&checkpoints=2&seed=a").data
    assert b"seed" in run("night").stderr


@pytest.mark.slow
def test_a_table_of_names_is_read_and_a_doubtful_column_is_said_and_not_printed(run, tmp_path):
    flags, table = (
        ("pack", "--count", 2, "--size", 8, "--names", "-", "-o", "p.pdf"),
        b"Mila Vos;Otter\nBen Roth;Fox",
    )
    assert b"2 (Otter)" in run(*flags, stdin=table).stderr
    assert "Otter" not in "".join(pictures.pdf_texts((tmp_path / "p.pdf").read_bytes()))
    assert b"doubt" not in run(*flags, "--name-columns", "1,2", "--sheets", 2, stdin=table).stderr
    assert "Ben Roth Fox" in pictures.pdf_texts((tmp_path / "p.pdf").read_bytes())[0]


@sampled(("ground", "figure"), [("white", "black"), ("navy", "white"), ("#0000", "white")], every=3)
def test_a_picture_is_a_mask(run, tmp_path, ground, figure):
    image = Image.new("RGBA", (300, 200), ground)
    ImageDraw.Draw(image).ellipse((80, 30, 220, 170), outline=figure, width=35)
    image.save(tmp_path / "ring.png")
    run("make", "--mask", "ring.png", "-o", "a.json")
    kept = graphs.squares(load(tmp_path / "a.json"))
    assert {(1, 10), (18, 10), (10, 1)} <= kept and not {(10, 10), (0, 0)} & kept


@sampled("data", [b"###\n#.#\n###\n", "\r\nxxx \r\nx x\r\nxxx".encode("utf-16")], every=2)
def test_a_text_file_is_a_mask(run, tmp_path, data):
    (tmp_path / "ring.txt").write_bytes(data)
    assert "mask=3x3.94A" in json.loads(run("make", "--mask", "ring.txt", "--format", "json").stdout)["url"]


def test_solve_reads_every_format_with_any_solver(run, tmp_path):
    run("make", "--size", 6, "--difficulty", "hard", "--seed", 1, "-o", "a.json")
    run("make", "--size", 6, "--difficulty", "hard", "--seed", 1, "-o", "a.scn")
    route = json.loads((tmp_path / "a.json").read_text())["solution"]
    assert (
        json.loads(run("solve", "a.json", "--solver", "tremaux", "--format", "json").stdout)["route"] == route
    )
    assert run("solve", "-", stdin=(tmp_path / "a.scn").read_bytes()).stdout.startswith(
        b"%d steps" % (2 * len(route) - 1)
    )
    run("solve", "a.json", "-o", "key.svg")
    assert len(pictures.route((tmp_path / "key.svg").read_text())) == len(route)
    assert b"no route" in run("solve", stdin=b"#####\n#S#E#\n#####", status=1).stderr
    island = b"S....\n.....\n..K..\n.....\n....."
    assert b"gave up" in run("solve", "--solver", "wall-follower", stdin=island, status=1).stderr


@sampled(
    ("arguments", "said"),
    [
        ("make --size 1", "size: "),
        ("make --sise 9", "--size"),
        ("make --grid hex", "-o maze.svg"),
        ("make -o a.doc", ".svg, .pdf"),
        ("make -o nowhere/a.svg", "no folder"),
        ("make --mask cat.png", "mask: cat.png"),
        ("make --url https://school.example/", "url: "),
        ("make --size 200 -o a.pdf", "would fit"),
        ("make --url http://localhost/night?rooms=5&seed=a", "mazegen night"),
        ("make --format png -o a.svg", "format, output"),
        ("make --style cubes --wall 1 -o a.json", "wall, style"),
        ("pack --qr", "--base-url"),
        ("night --rooms 13", "rooms: "),
        ("solve missing.scn", "missing.scn"),
        ("solve", "expects rows"),
        ("dig", "dig"),
    ],
    every=4,
)
def test_bad_input_is_one_line_and_status_two(run, tmp_path, arguments, said):
    done = run(*arguments.split(), status=2)
    assert said in done.stderr.decode() and not done.stdout and not list(tmp_path.iterdir())


@sampled("command", [[], ["make"], ["pack"], ["night"], ["solve"], ["serve"]], every=3)
def test_help_has_examples(run, command):
    assert b"Examples:" in run(*command, "--help").stdout


def test_version(run):
    assert re.fullmatch(rb"mazegen, version \d+\.\d+\.\d+\s+", run("--version").stdout)


def test_a_closed_pipe_is_a_quiet_end():
    with subprocess.Popen(
        [MAZEGEN, "make", "--size", "300"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_a_failed_write_leaves_the_old_file(run, tmp_path):
    import resource

    (tmp_path / "a.svg").write_text("old")
    run(
        "make",
        "-o",
        "a.svg",
        status=2,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("a.svg", "old")]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("arguments", ["make --size 2000 -o a.json", "pack --size 100 --count 100 -o a.json"])
def test_long_work_shows_a_bar_and_an_interrupt_leaves_the_old_file(tmp_path, arguments):
    (tmp_path / "a.json").write_text("old")
    ours, theirs = os.openpty()
    with subprocess.Popen([MAZEGEN, *arguments.split()], stderr=theirs, cwd=tmp_path) as process:
        os.close(theirs)
        shown = b""
        while not re.search(rb"[1-9]\d?%", shown):
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    os.close(ours)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("a.json", "old")]


def test_making_an_svg_imports_no_other_command_and_no_heavy_library(tmp_path):
    command = [sys.executable, "-v", MAZEGEN, "make", "-o", tmp_path / "maze.svg"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = set(re.findall(r"^import '([\w.]+)'", log, re.MULTILINE))
    assert "mazegen.formats.svg" in imported
    assert not imported & {"mazegen.packs", "mazegen.night", "mazegen.formats.foreign"}
    assert not imported & {"flask", "babel", "PIL", "uharfbuzz", "segno"}


@pytest.mark.slow
def test_a_misspelt_command_is_refused_and_the_help_lists_them_all(run):
    assert b"No such command 'mak'" in run("mak", status=2).stderr
    listed = re.findall(rb"^  (\w+) ", run("--help").stdout.partition(b"Commands:")[2], re.MULTILINE)
    assert listed == [b"book", b"make", b"night", b"pack", b"serve", b"solve"]


@pytest.mark.slow
def test_a_name_that_no_font_has_is_said_and_left_blank(run, tmp_path):
    done = run("pack", "--count", 2, "--size", 8, "--names", "-", "-o", "p.pdf", stdin="ᠮᠣᠩ\nשרה".encode())
    assert "names: " in done.stderr.decode() and "“ᠮᠣᠩ” stays blank" in done.stderr.decode()
    assert "שרה" in pictures.pdf_texts((tmp_path / "p.pdf").read_bytes())[1]


@pytest.mark.parametrize("option", ["word", "hidden_word"])
def test_a_word_gives_the_librarys_maze_and_wins_over_a_bookmarks_size(run, option):
    made = run("make", f"--{option.replace('_', '-')}", "Zoë", "--url", "/?size=9&seed=1", "--format", "json")
    passages = json.loads(made.stdout)["passages"]
    assert sorted(map(tuple, passages)) == sorted(generate(**{option: "Zoë"}, seed=1).passages)
