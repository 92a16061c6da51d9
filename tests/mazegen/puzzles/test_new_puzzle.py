"""A new kind of puzzle is one folder and one line in a table. This adds one to a copy of the package."""

import shutil
import subprocess
import sys

from tests.support.programs import ROOT

COINS = {
    "__init__": "",
    "options": """
from mazegen.base import parsers
from mazegen.base.i18n import phrase
from mazegen.base.options import Option

LESSONS = {"coins": phrase("coins")}
OPTIONS = (Option("worth", 1, parsers.whole(1, 9), "A coin's worth.", ("lesson", "coins"), phrase("Worth")),)

def is_asked_for(spec):
    return spec.lesson in LESSONS
""",
    "rules": """
from mazegen.model.puzzles import PuzzleRules

class Rules(PuzzleRules):
    def suited_size(self, spec):
        return 7, 7
""",
    "making": "from mazegen.making.kinds.standard import make",
    "figure": """
from mazegen.base.i18n import phrase
from mazegen.base.options import values_of
from mazegen.drawing.walled_figure import WalledFigure
from mazegen.drawing.ink import Dot

class PuzzleFigure(WalledFigure):
    def own_sentences(self, on_paper):
        return [phrase("A coin is worth %(worth)s.", worth=values_of(self.maze.spec)["worth"])]

    def layers(self):
        return *super().layers(), lambda placed: [Dot("coin", placed.frame.centre(9), 2, "#000000")]
""",
}
USES = """
import mazegen
from app import create_app
from mazegen.cli.make import make

client, query = create_app().test_client(), "lesson=coins&worth=5&seed=1"
make(["--lesson", "coins", "--worth", "5", "-o", "a.svg"], standalone_mode=False)
pages = [client.get(f"{route}?{query}").text for route in ("/", "/maze.svg", "/pack")]
for page in (*pages, open("a.svg").read(), mazegen.to_svg(mazegen.generate(lesson="coins", worth=5))):
    assert 'class="coin"' in page and "A coin is worth 5." in page and "7×7" in page and "Worth: 5" in page
assert client.get(f"/pack.pdf?{query}&count=2").data.startswith(b"%PDF")
assert "worth: " in client.get(f"/maze.json?{query}&worth=10").text
"""


def test_a_folder_and_a_line_give_it_the_web_packs_the_command_and_the_library(tmp_path):
    for folder in ("app", "mazegen", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "mazegen/puzzles/coins").mkdir()
    for name, source in COINS.items():
        (tmp_path / f"mazegen/puzzles/coins/{name}.py").write_text(source)
    table = tmp_path / "mazegen/model/puzzles.py"
    table.write_text(table.read_text().replace("PUZZLES = (\n", 'PUZZLES = (\n    "coins",\n'))
    done = subprocess.run([sys.executable, "-c", USES], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_plain_maze_loads_no_puzzle_theme_or_ready_shape():
    code = """
import sys
from mazegen.cli.make import make
make(["--format", "svg", "--size", "5"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr
    parts = [
        name
        for name in loaded.split()
        if any(each in name for each in ("lessons.", "hidden.", "themes.", "silh"))
    ]
    assert sorted(parts) == ["mazegen.puzzles.hidden.options", "mazegen.puzzles.lessons.options"]
