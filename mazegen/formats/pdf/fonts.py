"""A font inside a PDF: only the glyphs that are used, and the text that each stands for."""

import hashlib
import struct
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import uharfbuzz as hb

from mazegen.formats.pdf.file import PdfFile, utf_16
from mazegen.formats.text.fonts import Font

Use = tuple[int, str]
"""A glyph and its text. One glyph can serve several letters, as the undotted forms of Arabic do."""

_FOR_SHAPING_ONLY = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"VORG", b"vhea", b"vmtx")
_MOST_IN_A_BLOCK = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont(NamedTuple):
    """A font in a file. `codes` has what a page writes for each use; `widths` are thousandths of an em."""

    reference: str
    codes: Mapping[Use, int]
    widths: Mapping[int, int]


def embed(file: PdfFile, font: Font, used: Iterable[Use]) -> EmbeddedFont:
    uses = sorted(used)
    widths = {glyph: round(1000 * font.advance(glyph)) for glyph, _ in uses}
    subset, renumbered = _subset(font, widths)
    if "glyf" in subset.table_tags:
        codes = {use: code for code, use in enumerate(uses, 1)}
        glyphs = struct.pack(f">{len(uses) + 1}H", 0, *(renumbered[glyph] for glyph, _ in uses))
        kind, data = f"CIDFontType2/CIDToGIDMap {file.add_stream(glyphs)}", subset.blob.data
        program = f"FontFile2 {file.add_stream(data, f'/Length1 {len(data)}')}"
    else:
        codes = {use: renumbered[use[0]] for use in uses}
        kind, data = "CIDFontType0", subset.reference_table("CFF ").data
        program = f"FontFile3 {file.add_stream(data, '/Subtype/CIDFontType0C')}"
    # A subset's name starts with six capitals that tell it from other subsets.
    name = (
        "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        + f"+{font.full_name}"
    )
    by_code = {code: use for use, code in reversed(codes.items())}
    listed = " ".join(f"{code}[{widths[glyph]}]" for code, (glyph, _) in sorted(by_code.items()))
    descriptor = file.add(f"<</Type/FontDescriptor/FontName/{name}{_measures(font, subset)}/{program}>>")
    descendant = file.add(
        f"<</Type/Font/Subtype/{kind}/BaseFont/{name}/FontDescriptor {descriptor}/W[{listed}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
    )
    reference = file.add(
        f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H/DescendantFonts[{descendant}]"
        f"/ToUnicode {file.add_stream(_to_unicode(by_code))}>>"
    )
    return EmbeddedFont(reference, codes, widths)


def _subset(font: Font, glyphs: Iterable[int]) -> tuple[hb.Face, dict[int, int]]:
    """Subset a font at one weight, since PDF knows no variable fonts. Also return each glyph's new number."""
    face, wanted = font.harfbuzz.face, hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(map(int.from_bytes, _FOR_SHAPING_ONLY))
    flags = hb.SubsetFlags
    wanted.flags = flags.NO_HINTING | flags.DESUBROUTINIZE | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", font.weight)
    plan = hb.SubsetPlan(face, wanted)
    return plan.execute(), dict(plan.old_to_new_glyph_mapping.items())


def _measures(font: Font, subset: hb.Face) -> str:
    box = struct.unpack_from(">4h", subset.reference_table("head").data, 36)
    extents = font.harfbuzz.get_font_extents("ltr")
    capital = font.harfbuzz.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    values = (*box, extents.ascender, extents.descender, capital)
    return "/Flags 4/ItalicAngle 0/StemV 80/FontBBox[{} {} {} {}]/Ascent {}/Descent {}/CapHeight {}".format(
        *(1000 * value // font.units_per_em for value in values)
    )


def _to_unicode(by_code: Mapping[int, Use]) -> bytes:
    rows = [f"<{code:04x}> <{utf_16(text)}>\n" for code, (_, text) in sorted(by_code.items())]
    blocks = (rows[first : first + _MOST_IN_A_BLOCK] for first in range(0, len(rows), _MOST_IN_A_BLOCK))
    return (
        _TO_UNICODE % "\n".join(f"{len(each)} beginbfchar\n{''.join(each)}endbfchar" for each in blocks)
    ).encode()
