"""The `mazegen` command."""

import sys
from importlib import import_module

import click

from mazegen.base.errors import MazeError
from mazegen.cli import streams

_REFUSED, _FAULT, _INTERRUPTED = 2, 3, 130
_COMMANDS = ("book", "make", "night", "pack", "serve", "solve")


class _LazyGroup(streams.QuietGroup):
    """A command is the function of its name in the module of its name. Only the one that runs is imported."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # After a misspelling, Click needs them all to suggest one.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            self.add_command(getattr(import_module(f"{__name__}.{name}"), name))
        return super().get_command(ctx, cmd_name)


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    invoke_without_command=True,
)
@click.version_option(package_name="mazegen-print", prog_name="mazegen")
@click.pass_context
def commands(context: click.Context) -> None:
    """Printable mazes.

    \b
    Examples:
      mazegen make                                   a maze in the terminal
      mazegen make --shape heart -o heart.pdf        one to print
      mazegen pack --count 28 -o class.pdf           one for each child, with keys
      mazegen book --count 40 -o book.pdf            a book, with solutions
      mazegen serve                                  the web app

    Exit status: 0 done, 1 no route, 2 bad input or no means to do it, 3 a fault in Mazegen.
    """
    if not context.invoked_subcommand:
        click.echo(context.get_help())


def main() -> None:
    with streams.guarded():
        sys.exit(_run())


def _run() -> int:
    """Whatever goes wrong is one line on standard error, and never status 1, which means no route."""
    status = _REFUSED
    try:
        return commands.main(prog_name="mazegen", standalone_mode=False) or 0
    except click.Abort:
        return _INTERRUPTED
    except click.ClickException as error:
        message = error.format_message()
    except MazeError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except MemoryError:
        message = "There is not enough memory for a maze of this size."
    except Exception as error:
        status, message = _FAULT, f"This is a fault in Mazegen: {error!r}"
    streams.tell(f"mazegen: {' '.join(message.split())}")
    return status
