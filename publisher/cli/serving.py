"""The command that starts the web app."""

from pathlib import Path

import click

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
    from publisher.web.server import serve

    def announce(address: str) -> None:
        echo(address)
        echo(f"Your work is kept in {Path.cwd()}. Leave this open; Ctrl-C stops it.", err=True)

    serve(folder, port, announce, opens_browser=not no_browser)
