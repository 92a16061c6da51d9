"""`mazegen serve`."""

import click

from mazegen.cli.web_app import claim_the_name_app

_THIS_MACHINE = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines in.")
@click.option(
    "--port", default=8000, envvar="PORT", type=click.IntRange(0, 65535), show_default=True, show_envvar=True
)
@click.option("--open", "opens_a_browser", is_flag=True, help="Also open it in your browser.")
def serve(host: str, port: int, opens_a_browser: bool) -> None:
    """Run the web app.

    \b
    Examples:
      mazegen serve --open
      mazegen serve --host 0.0.0.0 --port 9000
    """
    claim_the_name_app()
    from app import create_app
    from app.hosting import server
    from app.hosting.browser import open_in_a_browser

    app = create_app()
    try:
        listener = server.listen(host, port)
    except OSError as error:
        raise click.UsageError(
            f"Cannot listen on {host} port {port} ({error.strerror}). Choose another --host or --port."
        ) from error
    shown = _THIS_MACHINE.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{shown}:{listener.getsockname()[1]}/"
    click.echo(f"Mazegen is at {address} (Ctrl+C stops it)")
    if opens_a_browser:  # The port is listening, so an early request waits for a worker.
        open_in_a_browser(address)
    server.serve(app, listener)
