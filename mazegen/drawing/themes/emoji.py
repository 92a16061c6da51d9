"""Emoji as outlines from Noto Emoji, and which way they face."""

from functools import cache
from importlib.resources import files

import uharfbuzz as hb

from mazegen.drawing.geometry import Trace
from mazegen.drawing.pen import Pen

LIGHTEST, HEAVIEST = 300, 700

# As the font draws them. Any other is never mirrored, since it may hold a letter, a clock or a map.
_FACE_LEFT = frozenset(
    "🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐏🐐🐑🐒🐓🐔🐕🐖🐘🐛🐜🐝🐟🐠🐡🐢🐤🐦🐧🐩🐪🐫🐬🐲🐳🐴🐿🕊"
    "🦃🦄🦅🦆🦈🦌🦍🦏🦒🦓🦔🦕🦖🦗🦘🦙🦛🦜🦟🦡🦢🦣🦤🦨🦩🦫🦬🦭🦮🪿🫏"
    "🚁🚂🚄🚅🚌🚎🚐🚑🚒🚓🚕🚗🚙🚚🚛🚜🚢🚤🚲🛴🛵🛷🛻🏍🏎⛵🏃🚶🚴🏇🏊⛷"
)
_FACE_RIGHT = frozenset("🚀✈🛫🛬⛸🛼")


def has_emoji(emoji: str) -> bool:
    return _glyph(emoji) is not None


def facing(emoji: str) -> int:
    """Give -1 for left, 1 for right, and 0 for a picture that has no front."""
    is_turned = "➡" in emoji  # As in "person walking, facing right".
    return 1 if emoji[0] in _FACE_RIGHT or is_turned else -(emoji[0] in _FACE_LEFT)


def emoji_outline(emoji: str, weight: int) -> Trace:
    """It is in the font's units, with y downwards."""
    trace = Trace()
    _font(weight).draw_glyph_with_pen(_glyph(emoji), Pen(trace, lambda point: (point[0], -point[1])))
    return trace


def _glyph(emoji: str) -> int | None:
    """A compound that the font lacks comes out as its parts, which are not the picture that was meant."""
    font, buffer = _font(LIGHTEST), hb.Buffer()
    buffer.add_codepoints([*map(ord, emoji)])
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs: list[int] = [each.codepoint for each in buffer.glyph_infos]
    return glyphs[0] if len(glyphs) == 1 and glyphs[0] and font.get_glyph_extents(glyphs[0]).width else None


@cache
def _font(weight: int) -> hb.Font:
    font = hb.Font(_face())
    font.set_variations({"wght": weight})
    return font


@cache
def _face() -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(files("manimgx_fonts") / "NotoEmoji[wght].ttf")))
