"""The `mazegen` command."""

import sys

import click

from mazegen.base.errors import MazeError
from mazegen.cli.make import make
from mazegen.cli.night import night
from mazegen.cli.pack import pack
from mazegen.cli.serve import serve
from mazegen.cli.solve import solve

_BAD_INPUT, _INTERRUPTED = 2, 130


@click.group(
    commands=[make, pack, night, solve, serve],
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
      mazegen serve                                  the web app

    Exit status: 0 done, 1 no route, 2 bad input.
    """
    if not context.invoked_subcommand:
        click.echo(context.get_help())


def main() -> None:
    """Whatever goes wrong is one line on standard error."""
    try:
        sys.exit(commands.main(prog_name="mazegen", standalone_mode=False))
    except click.Abort:
        sys.exit(_INTERRUPTED)
    except click.ClickException as error:
        message = error.format_message()
    except MazeError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    click.echo(f"mazegen: {' '.join(message.split())}", err=True)
    sys.exit(_BAD_INPUT)
