"""A line of text as placed glyphs: joined, reordered, and each from a font that has it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from mazegen.drawing.ink import Face, Label
from mazegen.drawing.lettering import clusters, text_width
from mazegen.formats.text.direction import visual_order
from mazegen.formats.text.fonts import NOTO_SANS, NUNITO, ROBOTO, Font, font_for

_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_KANA = re.compile("[\u3041-\u30ff]")


class Glyph(NamedTuple):
    """A glyph at `x` and `y` ems from the line's left end, upwards. It stands for `text`."""

    number: int
    x: float
    y: float
    text: str


class Run(NamedTuple):
    font: Font
    glyphs: tuple[Glyph, ...]


class ShapedLine(NamedTuple):
    """Runs from left to right. A line that is wider than the room kept for it has a `squeeze` under 1."""

    runs: tuple[Run, ...]
    ems: float
    squeeze: float

    def width(self, label: Label) -> float:
        return self.ems * self.squeeze * label.size

    def left(self, label: Label) -> float:
        return label.at[0] - _ANCHORS[label.anchor] * self.width(label)


class _Stretch(NamedTuple):
    """Characters of one font and direction."""

    font: Font
    right_to_left: bool
    start: int
    length: int


def shape(text: str, face: Face = "plain") -> ShapedLine:
    """Turn a line of text into placed glyphs. A letter that no font has is left out."""
    room = text_width(text, 1, face)
    text = unicodedata.normalize("NFC", text)
    runs, pen = [], 0.0
    for stretch in _stretches(text, face):
        run, pen = _shaped(text, stretch, pen)
        runs.append(run)
    return ShapedLine(tuple(run for run in runs if run.glyphs), pen, room / pen if pen > room > 0 else 1)


def _stretches(text: str, face: Face) -> Iterator[_Stretch]:
    """Split the line into stretches, from left to right."""
    fonts = _fonts(text, face)
    # Characters that follow each other in the text and on paper have the same `shift`.
    placed = [
        (fonts[index], backwards, index + position if backwards else index - position, index)
        for position, (index, backwards) in enumerate(visual_order(text))
    ]
    for (font, backwards, _shift), group in groupby(placed, key=lambda each: each[:3]):
        indices = [index for *_, index in group]
        if font:
            yield _Stretch(font, backwards, min(indices), len(indices))


def _fonts(text: str, face: Face) -> list[Font | None]:
    """Choose a font for each character. A cluster stays in one font wherever one has all of it."""
    if (main := font_for("", face)) and main.has(text) and "\ufe0f" not in text:
        return [main] * len(text)
    fonts: list[Font | None] = []
    for cluster in clusters(text):
        whole = font_for(cluster, face, fonts[-1] if fonts else None)
        fonts += [whole or font_for(letter, face) for letter in cluster]
    return fonts


def _shaped(text: str, stretch: _Stretch, pen: float) -> tuple[Run, float]:
    font, buffer = stretch.font, hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), stretch.start, stretch.length)
    buffer.direction = "rtl" if stretch.right_to_left else "ltr"
    # Left open, the language would be the machine's. Kana ask for the Japanese forms of Chinese characters.
    buffer.language = "ja" if _KANA.search(text) else "und"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # Children who learn to read should see f and i, and in Turkish the dot makes the letter.
    # Nunito's first set has the a that they learn to write.
    features = {"liga": font.name not in (ROBOTO, NOTO_SANS, NUNITO), "ss01": font.name == NUNITO}
    hb.shape(font.harfbuzz, buffer, features)
    infos, positions, em = buffer.glyph_infos, buffer.glyph_positions or [], font.units_per_em
    starts = [info.cluster for info in infos]
    advances = [each.x_advance for each in positions]
    texts = _texts(
        text[: stretch.start + stretch.length], starts, advances, -1 if stretch.right_to_left else 1
    )
    glyphs = []
    for info, position, own in zip(infos, positions, texts, strict=True):
        glyphs.append(Glyph(info.codepoint, pen + position.x_offset / em, position.y_offset / em, own))
        pen += position.x_advance / em
    return Run(font, tuple(glyphs)), pen


def _texts(text: str, starts: list[int], advances: list[int], way: int) -> Iterator[str]:
    """Shares out each cluster's characters from left to right over its glyphs that take room."""
    ordered = sorted(set(starts))
    ends = dict(zip(ordered, [*ordered[1:], len(text)], strict=False))
    for start, group in groupby(range(len(starts)), key=starts.__getitem__):
        glyphs, letters = list(group), text[start : ends[start]][::way]
        if len(glyphs) == 1:
            yield letters
            continue
        bearers = [each for each in glyphs if advances[each]] or glyphs[:1]
        if len(bearers) > len(letters):  # A vowel that stands on both sides of its consonant.
            letters = unicodedata.normalize("NFD", letters)
        bearers = bearers[: len(letters)]
        shares = dict(zip(bearers, letters, strict=False)) | {bearers[-1]: letters[len(bearers) - 1 :]}
        yield from (shares.get(each, "") for each in glyphs)
