"""The command that starts the web app."""

from pathlib import Path
from threading import Thread

import click

from publisher.base.errors import InputError, Problem
from publisher.cli.options import PATH
from publisher.cli.terminal import echo


@click.command()
@click.argument("folder", type=PATH, default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="By default, 8765, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def web(folder: Path, port: int | None, no_browser: bool) -> None:
    """Make and edit the configs in a folder, in your browser."""
    from publisher.web.running import claim
    from publisher.web.tickets import open_browser

    with claim(folder) as claimed:
        if running := claimed.running:
            if port and port != running.port:
                cause = f"The web app is already running for this folder, on port {running.port}."
                raise InputError(Problem(cause, "Leave out --port, or choose Quit on its page."))
            echo(running.address)
            echo("The web app is already running for this folder, at that address.", err=True)
            if not no_browser:
                open_browser(running.address)
            return
        from publisher.web.server import serve

        def announce(address: str) -> None:
            claimed.record(address)
            echo(address)
            stopping = "Leave this open; Ctrl-C, or Quit on the page, stops it."
            echo(f"Your work is kept in {Path.cwd()}. {stopping}", err=True)
            if not no_browser:
                Thread(target=open_browser, args=[address], daemon=True).start()

        serve(folder, port, announce, "run the same command in your terminal")
