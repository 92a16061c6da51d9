"""`mazegen serve`."""

import os
import sys

import click

_ONE_HEAP = "glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1"


def restart_with_one_heap() -> None:
    """glibc gives each thread its own cache and heap, which take minutes under load to stop growing.

    Python runs one thread at a time and gains nothing by them. glibc reads this setting only at the start.
    """
    if sys.platform == "linux" and "GLIBC_TUNABLES" not in os.environ:
        os.execve(
            sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"GLIBC_TUNABLES": _ONE_HEAP}
        )


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines in.")
@click.option(
    "--port", default=8000, envvar="PORT", type=click.IntRange(0, 65535), show_default=True, show_envvar=True
)
def serve(host: str, port: int) -> None:
    """Run the web app.

    \b
    Examples:
      mazegen serve
      mazegen serve --host 0.0.0.0 --port 9000
    """
    from app import create_app, server

    app = create_app()
    try:
        listener = server.listen(host, port)
    except OSError as error:
        raise click.UsageError(
            f"Cannot listen on {host} port {port} ({error.strerror}). Choose another --host or --port."
        ) from error
    shown = f"[{host}]" if ":" in host else "127.0.0.1" if host == "0.0.0.0" else host
    click.echo(f"Mazegen is at http://{shown}:{listener.getsockname()[1]}/ (Ctrl+C stops it)")
    server.serve(app, listener)
