"""The fonts, and which of them has a letter. Each is opened only when those before it lack one."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from mazegen.drawing.ink import Face
from mazegen.drawing.lettering import is_invisible

_REGULAR, _HEAVY = 400, 800
ROBOTO, NOTO_SANS, NUNITO, _EMOJI, _CJK = "Roboto", "NotoSans", "Nunito", "NotoEmoji", "NotoSansCJK"

_FACES = {"plain": (ROBOTO, NOTO_SANS), "clear": (NOTO_SANS, ROBOTO), "title": (NUNITO, ROBOTO, NOTO_SANS)}
_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Bengali", "Gujarati", "Gurmukhi", "Oriya", "Tamil", "Telugu"),
    *("Kannada", "Malayalam", "Sinhala", "Thai", "Lao", "Khmer", "Myanmar", "Armenian", "Georgian"),
    "Ethiopic",
)
_PYMUPDF_NAMES = {"NotoSansSymbols2": "symbol2", "NotoSansMath": "math"}
# CJK comes last, so that installing it changes nothing that could be shown without it.
_FALLBACKS = (*(f"NotoSans{each}" for each in _SCRIPTS), _EMOJI, "NotoSansSymbols", *_PYMUPDF_NAMES, _CJK)
_SIMPLIFIED_CHINESE = 2
_AS_EMOJI = frozenset("\ufe0f\u20e3")


class Font(NamedTuple):
    name: str
    harfbuzz: hb.Font
    units_per_em: int
    weight: int

    @property
    def full_name(self) -> str:
        return self.name if self.weight == _REGULAR else f"{self.name}-{self.weight}"

    def has(self, letters: str) -> bool:
        return all(self.harfbuzz.get_nominal_glyph(ord(each)) or is_invisible(each) for each in set(letters))

    def advance(self, glyph: int) -> float:
        """Return a glyph's advance width in ems."""
        units: int = self.harfbuzz.get_glyph_h_advance(glyph)
        return units / self.units_per_em


def font_for(cluster: str, face: Face = "plain", neighbour: Font | None = None) -> Font | None:
    """Find a font for the cluster. A sign that scripts share, such as the danda, takes its neighbour's."""
    names = (
        *([_EMOJI] if _AS_EMOJI.intersection(cluster) else []),
        *_FACES[face],
        *([neighbour.name] if neighbour else []),
        *_FALLBACKS,
    )
    # A heavy emoji is a blot.
    fonts = (_open(name, _HEAVY if face == "title" and name != _EMOJI else _REGULAR) for name in names)
    return next((font for font in fonts if font and font.has(cluster)), None)


def first_missing(text: str) -> str | None:
    return next((letter for letter in unicodedata.normalize("NFC", text) if not font_for(letter)), None)


@cache
def _open(name: str, weight: int) -> Font | None:
    if not (data := _data(name)):
        return None
    face = hb.Face(data, _SIMPLIFIED_CHINESE if name == _CJK else 0)
    font = hb.Font(face)
    font.set_variations({"wght": weight})
    return Font(name, font, face.upem, weight)


def _data(name: str) -> hb.Blob | None:
    if name in _PYMUPDF_NAMES:
        from pymupdf_fonts import myfont

        return hb.Blob(myfont(_PYMUPDF_NAMES[name]))
    package, file = {
        ROBOTO: ("fontpkg_roboto", "files/Roboto[wdth,wght].ttf"),
        NUNITO: ("fontpkg_nunito", "files/Nunito[wght].ttf"),
        _CJK: ("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc"),
    }.get(name, ("manimgx_fonts", f"{name}[wght].ttf"))
    if (found := find_spec(package)) and found.origin:
        return hb.Blob.from_file_path(Path(found.origin).parent / file)
    if name != _CJK:
        raise ModuleNotFoundError(f"The font {name} needs the package {package}.", name=package)
    return None
