"""The web's options as command-line flags, with the same names and the same reading."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import click

from mazegen.base import parsers
from mazegen.base.errors import MazeError, Problem, refusal
from mazegen.base.i18n import LANGUAGES, phrase
from mazegen.base.options import Option, as_text, declared, option, read_options
from mazegen.cli import streams
from mazegen.drawing.look import Look
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.puzzles import LESSON_OPTIONS
from mazegen.model.query import parse_query, settle_form_fields
from mazegen.model.spec import Spec
from mazegen.words.options import with_words_set

Command = TypeVar("Command", bound=click.Command)

_BITMAPS = ("mask", "reveal")

output_flag = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Where to write; its extension picks the format.",
)


@dataclass(frozen=True)
class PictureOptions:
    """How a picture becomes a mask. A link holds only the result."""

    fill_outline: bool = option(
        False, parsers.switch, "Fill what the outline in the picture of --mask or --reveal encloses."
    )


def with_flags(*groups: type, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        command.params += [
            _flag(each) for group in groups for each in declared(group) if each.name not in without
        ]
        command.params.append(
            click.Option(["--url"], help="A bookmark to take options from; flags win over it.")
        )
        return command

    return add


def typed_values(flags: Mapping[str, str | None]) -> dict[str, str]:
    """The bookmark's values under those of the flags."""
    values = {name: value for name, value in flags.items() if value is not None}
    fill = read_options(PictureOptions, values).fill_outline
    for name in [name for name in _BITMAPS if name in values] or (["mask"] if fill else []):
        values[name] = _bitmap_text(name, values.get(name, ""), fill)
    for name in [each.name for each in declared(Spec) if each.has_rows and each.name in values]:
        values[name] = _rows_text(name, values[name])
    values = with_words_set(values)
    if (url := values.pop("url", None)) is None:
        return values
    bookmarked = settle_form_fields(parse_query(url.strip().partition("#")[0].split("?", 1)[-1]))
    if ("rooms" in bookmarked) and "rooms" not in flags:
        raise click.UsageError("url: This link is a night-race map. Use mazegen night.")
    if "size" in bookmarked and "size" not in flags:
        raise click.UsageError("url: This link is a maze. Use mazegen make.")
    if flags.keys().isdisjoint(bookmarked):
        raise refusal(
            phrase("This link holds no options. Put it in quotes, so that the shell keeps it whole."), "url"
        )
    return with_words_set(bookmarked) | values


def tell_of_unused_input(spec: Spec, flags: Mapping[str, str | None], values: Mapping[str, str]) -> None:
    """A link may carry another lesson's options; on a command line they are a slip."""
    in_use = LESSON_OPTIONS.get(spec.lesson, ())
    for name in [name for name, value in flags.items() if value and name not in in_use]:
        if lessons := [lesson for lesson, names in LESSON_OPTIONS.items() if name in names]:
            streams.tell(f"mazegen: {name}: This counts only with --lesson {' or '.join(lessons)}.")
    for each in declared(Spec):
        if each.name in in_use and each.left_out and (parts := each.left_out(values.get(each.name, ""))):
            streams.tell(f"mazegen: {each.name}: Left out: {', '.join(f'“{part}”' for part in parts)}.")


def tell_of_steps(asked: Look, drawn: Look) -> None:
    if drawn.outline != asked.outline:
        streams.tell("mazegen: outline: It is drawn in steps, to leave room for the labels.")


def _bitmap_text(name: str, given: str, fill: bool) -> str:
    from mazegen.formats.mask_files import mask_text

    try:
        return mask_text(given, fill)
    except MazeError as error:
        problems = (
            Problem(tuple(name if each == "mask" else each for each in problem.options), problem.message)
            for problem in error.problems
        )
        raise MazeError(*problems) from None


def _rows_text(name: str, given: str) -> str:
    """Rows take several lines, so one line names a file, unless it is a link's packed text."""
    from mazegen.formats.list_files import read_list_file

    if len(given.strip().splitlines()) != 1 or re.fullmatch(r"z1\.[\w-]{20,}", given):
        return given
    try:
        file = streams.InputFile().convert(given, None, click.get_current_context())
    except click.BadParameter as error:
        raise click.UsageError(f"{name}: {error.message}") from None
    text, remark = read_list_file(file, option=name)
    if not text.strip():
        raise click.UsageError(f"{name}: The file is empty.")
    if remark:
        streams.tell(f"mazegen: {name}: {remark.text()}")
    return text


def _flag(option: Option) -> click.Option:
    names = [f"--{name}" for name in dict.fromkeys([option.name.replace("_", "-"), option.name])]
    choices = LANGUAGES if option.name == "lang" else CHOICE_NAMES.get(option.name, ())
    words = option.summary
    if default := as_text(option.default):
        words += f" Default: {default}."
    if isinstance(option.default, bool) or option.name == "keys":
        metavar = "[1|0]" if isinstance(option.default, bool) else "[1|0|only]"
        return click.Option([*names, option.name], is_flag=False, flag_value="1", metavar=metavar, help=words)
    if choices and not option.is_list:
        words += f" One of: {', '.join(choices)}."
    if option.name in _BITMAPS:
        words += " A picture, a text file with # for each cell, or a bitmap from a link."
    if option.has_rows:
        words += " A text or .xlsx file, - for standard input, or the lines themselves."
    metavar = "FILE" if option.name in _BITMAPS or option.has_rows else "VALUE"
    return click.Option([*names, option.name], metavar=metavar, help=words)
