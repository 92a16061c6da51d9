"""The `mazegen` command."""

import click

from app.cli.serve import serve


@click.group()
def main() -> None:
    """Printable mazes."""


main.add_command(serve)
