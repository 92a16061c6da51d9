"""The labels of a PDF, as text that can be searched and copied."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from mazegen.drawing.ink import EDGE_OF_A_LETTER, Label
from mazegen.formats.pdf.file import PdfFile
from mazegen.formats.pdf.fonts import Use, embed
from mazegen.formats.pdf.paths import path_operators
from mazegen.formats.text.fonts import Font
from mazegen.formats.text.outlines import UNITS_PER_EM, line_outline
from mazegen.formats.text.shaping import Run, ShapedLine, shape


class Typesetter:
    """Embeds the fonts for all of a document's labels, and then sets any one of them."""

    def __init__(self, file: PdfFile, labels: Iterable[Label]) -> None:
        self._lines = {key: shape(*key) for key in dict.fromkeys((each.text, each.face) for each in labels)}
        used: dict[Font, set[Use]] = defaultdict(set)
        for line in self._lines.values():
            for font, glyphs in line.runs:
                used[font].update([(glyph.number, glyph.text) for glyph in glyphs if glyph.text])
        self._fonts = {font.full_name: embed(file, font, uses) for font, uses in used.items()}
        self._set = {key: self._line_operators(line) for key, line in self._lines.items()}

    @property
    def resources(self) -> str:
        return "<</Font<<{}>>>>".format(
            "".join(f"/{name} {font.reference}" for name, font in self._fonts.items())
        )

    def operators(self, label: Label) -> str:
        line, size = self._lines[label.text, label.face], label.size
        place = f"{size * line.squeeze:.3f} 0 0 {-size:.3f} {line.left(label):.3f} {label.at[1]:.3f} cm"
        edge = ""
        if label.edge:
            unit, width = 1 / UNITS_PER_EM, EDGE_OF_A_LETTER * UNITS_PER_EM
            edge = f"q {unit} 0 0 {unit} 0 0 cm {width} w 1 j\n{path_operators(line_outline(line))}S Q\n"
        return f"q {place}\n{edge}{self._set[label.text, label.face]}Q"

    def _line_operators(self, line: ShapedLine) -> str:
        """Set a line in ems. A glyph with no text, such as a letter's dot, is a shape that searches skip."""
        text = "".join(part for run in line.runs for part in self._run_operators(run))
        shapes = path_operators(line_outline(line, lambda glyph: not glyph.text))
        unit = 1 / UNITS_PER_EM
        return f"BT\n{text}ET\n" + (f"{unit} 0 0 {unit} 0 0 cm\n{shapes}f\n" if shapes else "")

    def _run_operators(self, run: Run) -> Iterator[str]:
        _, codes, widths = self._fonts[run.font.full_name]
        yield f"/{run.font.full_name} 1 Tf\n"
        for y, level in groupby((glyph for glyph in run.glyphs if glyph.text), key=lambda glyph: glyph.y):
            glyphs = list(level)
            pen = round(1000 * glyphs[0].x)
            yield f"1 0 0 1 {pen / 1000} {y:.3f} Tm [<"
            for number, x, _, text in glyphs:
                # Widths are rounded, so a thousandth or two is no kerning yet.
                if abs(back := pen - round(1000 * x)) > 2:
                    yield f">{back}<"
                    pen -= back
                yield f"{codes[number, text]:04x}"
                pen += widths[number]
            yield ">] TJ\n"
