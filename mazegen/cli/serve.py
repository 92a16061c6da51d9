"""`mazegen serve`."""

import click

from mazegen.cli.web_app import claim_the_name_app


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
    claim_the_name_app()
    from app import create_app
    from app.hosting import server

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
