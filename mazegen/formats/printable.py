"""What a PDF or PNG does with typed text that no font has. An SVG leaves that to its reader's fonts."""

import re

from mazegen.base.errors import MazeError, Problem
from mazegen.base.i18n import Phrase, phrase, sentences
from mazegen.base.options import as_typed
from mazegen.base.parsers import code_point
from mazegen.drawing.caption import caption
from mazegen.drawing.look import Look
from mazegen.model.puzzles import PUZZLE_OPTIONS
from mazegen.model.spec import Spec
from mazegen.sheets.plan import Extras
from mazegen.sheets.resolve import Worksheet
from mazegen.sheets.sheet import Sheet

_WORDS = ("title", "instruction", *(each.name for each in PUZZLE_OPTIONS if each.is_free_text))
PRINTED_AS_TYPED = (*_WORDS, "seed", "names")
# Not compiled here: ranges this wide would slow the start of every command.
_IN_THE_CJK_FONT = "[\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fef\uac00-\ud7a3]"
INSTALL_THE_FONT = phrase(
    "For Chinese, Japanese and Korean, install %(package)s.", package="mazegen-print[cjk]"
)


class MissingFont(Problem):
    """Its `message` is for the teacher. Its `text` adds what only the person who runs Mazegen can do."""

    def text(self, lang: str = "en") -> str:
        return f"{super().text(lang)} {INSTALL_THE_FONT.text(lang)}"


def missing_letter(text: str) -> str | None:
    if text.isascii():
        return None
    from mazegen.formats.text.fonts import first_missing

    return first_missing(re.sub("[\t\n]", " ", text))  # A list may have lines and columns.


def letter_problem(option: str, text: str, way_out: Phrase | None = None) -> Problem | None:
    """What will become of this option's text, or of one of the `names`, if a letter is missing."""
    if not (letter := missing_letter(text)):
        return None
    lack = phrase("A PDF or PNG cannot show “%(letter)s” (%(code)s).", letter=letter, code=code_point(letter))
    outcome = {
        "seed": phrase("There the seed is printed as it stands in the link."),
        "names": phrase("The name line of “%(name)s” stays blank, to fill in by hand.", name=text),
    }.get(option, way_out or phrase("Leave it out, or use SVG."))
    kind = MissingFont if re.match(_IN_THE_CJK_FONT, letter) else Problem
    return kind((option,), sentences(lack, outcome))


def require_letters(look: Look, spec: Spec) -> None:
    typed = as_typed(look) | as_typed(spec)
    for option in _WORDS:
        if problem := letter_problem(option, typed.get(option, "")):
            raise MazeError(problem)


def printable_sheet(worksheet: Worksheet) -> Sheet:
    maze, look = worksheet.maze, worksheet.look
    require_letters(look, maze.spec)
    if not missing_letter(maze.seed):
        return worksheet.sheet
    return Worksheet(maze, look, Extras(caption=caption(maze.spec, look.language, seed_as_in_url=True))).sheet
