"""Vector PDF at true size."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from mazegen.drawing.ink import Dot, Group, Label, Page, Path, Shape
from mazegen.formats.pdf.file import PdfFile, utf_16
from mazegen.formats.pdf.paths import circle_operators, path_operators
from mazegen.formats.pdf.text import Typesetter
from mazegen.formats.printable import printable_sheet
from mazegen.sheets.resolve import Worksheet

_POINTS_PER_MM = 72 / 25.4


def write(worksheet: Worksheet) -> bytes:
    sheet = printable_sheet(worksheet)
    return pdf_document(
        [sheet.slots.page([sheet.drawing])], sheet.look.title or "Mazegen", lang=sheet.look.language
    )


def pdf_document(
    pages: Sequence[Page],
    title: str,
    author: str = "",
    *,
    lang: str = "en",
    flips_on_short_edge: bool = False,
) -> bytes:
    file = PdfFile()
    typesetter = Typesetter(file, (label for page in pages for label in _labels(page.shapes)))
    tree, resources = file.add(), file.add(typesetter.resources)
    leaves = []
    for page in pages:
        width, height = page.width * _POINTS_PER_MM, page.height * _POINTS_PER_MM
        in_millimetres = f"{_POINTS_PER_MM:.6f} 0 0 {-_POINTS_PER_MM:.6f} 0 {height:.4f} cm 4 M"
        contents = file.add_stream("\n".join([in_millimetres, *_operators(page.shapes, typesetter)]).encode())
        box = f"/MediaBox[0 0 {width:.4f} {height:.4f}]"
        leaves.append(
            file.add(f"<</Type/Page/Parent {tree}{box}/Resources {resources}/Contents {contents}>>")
        )
    file.replace(tree, f"<</Type/Pages/Count {len(leaves)}/Kids[{' '.join(leaves)}]>>")
    duplex = "/Duplex/DuplexFlipShortEdge" if flips_on_short_edge else ""
    catalogue = file.add(
        f"<</Type/Catalog/Pages {tree}/Lang({lang})/ViewerPreferences<</PrintScaling/None{duplex}>>>>"
    )
    by = f"/Author<feff{utf_16(author)}>" if author else ""
    return file.finished(catalogue, file.add(f"<</Title<feff{utf_16(title)}>{by}/Creator(Mazegen)>>"))


def _labels(shapes: Iterable[Shape]) -> Iterator[Label]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _labels(shape.shapes)
        elif isinstance(shape, Label):
            yield shape


def _operators(shapes: Iterable[Shape], typesetter: Typesetter) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield f"q {shape.scale:.6f} 0 0 {shape.scale:.6f} {shape.at[0]:.4f} {shape.at[1]:.4f} cm"
            yield from _operators(shape.shapes, typesetter)
            yield "Q"
            continue
        if shape.fill:
            yield _colour(shape.fill)
        if isinstance(shape, Label):
            yield from [_colour(shape.edge).upper()] if shape.edge else ()
            yield typesetter.operators(shape)
        else:
            yield from _painted(shape)


def _painted(shape: Path | Dot) -> Iterator[str]:
    if shape.stroke:
        style = "1 J 1 j" if isinstance(shape, Path) and shape.rounded else "2 J 0 j"
        yield f"{_colour(shape.stroke).upper()} {shape.width:.2f} w {style}"
    path = (
        circle_operators(shape.centre, shape.radius)
        if isinstance(shape, Dot)
        else path_operators(shape.geometry)
    )
    if path and (shape.fill or shape.stroke):
        yield path + ("B" if shape.fill and shape.stroke else "f" if shape.fill else "S")


@cache
def _colour(code: str) -> str:
    """Give the operator for a fill, or in capitals for a stroke. A press prints RGB grey in four inks."""
    parts = [f"{part / 255:.3f}" for part in bytes.fromhex(code[1:])]
    return f"{parts[0]} g" if len({*parts}) == 1 else f"{' '.join(parts)} rg"
