"""The values in a query string, for a request and for the command's `--url` alike."""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl

from mazegen.base.errors import MazeError
from mazegen.base.parsers import keyword
from mazegen.model.puzzles import LESSONS
from mazegen.model.rules import LEAVES_WITH
from mazegen.model.spec import LEVELS
from mazegen.words.options import BITMAP_OF, values_of_word, where_blank, words_in

_SILHOUETTE = "_silhouette"
_OPERATION = "operation_"
_FIRST_HIDDEN = "cat"


def parse_query(text: str) -> dict[str, str]:
    """Of repeated values the last wins. Bytes that are not UTF-8 become surrogates, which readers refuse."""
    return dict(parse_qsl(text, keep_blank_values=True, errors="surrogateescape"))


def names_a_lesson(values: Mapping[str, str]) -> bool:
    return keyword(values.get("lesson", "")) in LESSONS


def size_from_sides(values: Mapping[str, str]) -> str:
    """Blank if the form's fields for the size are not among `values`, or leave it to a picture or lesson."""
    if "across" in values or values.keys().isdisjoint(("width", "height")):
        return _side(values, "across") if "across" in values else ""
    is_suited = values.get("reveal") or names_a_lesson(values)
    if is_suited and not any(values.get(side, "").strip() for side in ("width", "height")):
        return ""
    return "x".join(_side(values, side) or "20" for side in ("width", "height"))


def _side(values: Mapping[str, str], name: str) -> str:
    """An emptied field keeps the number that the form showed in it."""
    return values.get(name, "").strip() or values.get(f"{name}_shown", "").strip()


def settle_form_fields(values: dict[str, str], lang: str = "") -> dict[str, str]:
    """Turn what only a form sends, and words, into options. `lang` is that of the page with the form.

    A word stays among the values as it was typed, for `word_problems` to judge.
    """
    if not values.get("size", "").strip() and (size := size_from_sides(values)):
        values["size"] = size
    if "new" in values:
        values.pop("seed", None)
        values.pop("scene", None)
    if "update" in values:
        # A script says so if the size was chosen after a picture that is still on its way.
        chosen_last = {"size": values.get("size", "")} if values.pop("size_from", "") == "form" else {}
        had_picture = bool(values.get("reveal", "").strip())
        pressed = [name.removesuffix(_SILHOUETTE) for name in values if name.endswith(_SILHOUETTE)]
        for field in pressed:
            values |= _with_silhouette(field, values.pop(field + _SILHOUETTE))
        _let_the_algorithm_follow_the_switch(values)
        _let_the_picture_follow_the_tick(values, had_picture)
        _let_the_levels_follow_their_ticks(values)
        _let_the_outline_follow_the_shape(values)
        _let_the_operations_follow_the_ticks(values)
        _let_the_bitmaps_follow_the_words(values, pressed, lang)
        values |= chosen_last
        for name in [name.removeprefix("without_") for name in values if name.startswith("without_")]:
            values.pop(name, None)
        # These fields leave the form together with the choice that they belong to.
        for name, (owner, choice) in LEAVES_WITH.items():
            if values.get(owner) != choice:
                values.pop(name, None)
    else:
        _let_the_words_fill_the_blanks(values)
    return values


def _let_the_words_fill_the_blanks(values: dict[str, str]) -> None:
    for name in words_in(values):
        if name == "word":  # Also if it is refused, so that the form takes another.
            values |= where_blank({"shape": "custom"}, values)
        with suppress(MazeError):
            values |= where_blank(values_of_word(name, values), values)


def _let_the_bitmaps_follow_the_words(values: dict[str, str], pressed: list[str], lang: str) -> None:
    """A typed word replaces all that the form showed, unless its field is leaving or a ready shape came."""
    stays = {"word": values.get("shape") == "custom", "hidden_word": bool(values.get("reveal", "").strip())}
    for name in words_in(values):
        if BITMAP_OF[name] in pressed or not stays[name]:
            del values[name]
            continue
        with suppress(MazeError):
            values |= values_of_word(name, values, lang)
            if name == "word":
                values["outline"] = "steps"  # Smoothing would melt the letters together.


def _let_the_picture_follow_the_tick(values: dict[str, str], had_picture: bool) -> None:
    """There is something to see at once. When the picture goes, so does the size that suited it."""
    tick, has_picture = values.pop("hide_picture", None), bool(values.get("reveal", "").strip())
    if tick == "1" and not had_picture:
        if not has_picture:
            values |= _with_silhouette("reveal", _FIRST_HIDDEN)
        if values.get("algorithm") == "designed":  # The picture lays the route in its place.
            del values["algorithm"]
    elif has_picture and (tick == "0" or "without_reveal" in values):
        values |= {"reveal": "", "size": ""}


def _let_the_levels_follow_their_ticks(values: dict[str, str]) -> None:
    """With no tick, a lone comma is left to be refused; a blank would stand for the default."""
    if values.pop("levels_ticked", None):
        values["levels"] = ",".join(level for level in LEVELS if values.pop(f"level_{level}", None)) or ","


def _let_the_outline_follow_the_shape(values: dict[str, str]) -> None:
    """A newly chosen shape is smooth, unless the outline was chosen with it. A form says what it showed."""
    shape_shown, outline_shown = values.pop("shape_shown", None), values.pop("outline_shown", None)
    shape = values.get("shape", shape_shown)
    if shape_shown and shape != shape_shown and values.get("outline", "steps") == outline_shown:
        values["outline"] = "steps" if shape == "rectangle" else "smooth"


def _let_the_operations_follow_the_ticks(values: dict[str, str]) -> None:
    """No tick is an empty list, which is refused; a blank would stand for the default."""
    if values.pop("operations_shown", None):
        ticked = [name for name in values if name.startswith(_OPERATION) and values[name]]
        values["operations"] = ", ".join(name.removeprefix(_OPERATION) for name in ticked) or ","
        for name in ticked:
            del values[name]


def _let_the_algorithm_follow_the_switch(values: dict[str, str]) -> None:
    """The switch and the menu set one option, so the switch counts only when it was changed.

    Where the level alone made the maze designed, the menu said so too, and that was no choice.
    """
    shown, switch = values.pop("designed_shown", None), values.pop("designed", None)
    if (shown, switch) == ("0", "1"):
        values["algorithm"] = "designed"
    elif (shown == "by_level" or (shown, switch) == ("1", "0")) and values.get("algorithm") == "designed":
        del values["algorithm"]


def _with_silhouette(field: str, name: str) -> dict[str, str]:
    """As the maze's outline it also brings a cell for each pixel, and is walked the long way."""
    from mazegen.grids.silhouettes import SILHOUETTES, TO_HIDE

    if field == "reveal":
        return {"reveal": str(TO_HIDE.get(name, name)), "size": ""}
    bitmap = SILHOUETTES.get(name)
    values = {field: str(bitmap or name)}  # The field's reader refuses an unknown name.
    if field == "mask":
        values |= {"shape": "custom", "outline": "smooth"}
        if bitmap:
            values["size"] = f"{bitmap.width}x{bitmap.height}"
            values["start"] = "left" if 4 * bitmap.width > 5 * bitmap.height else "top"
    return values
