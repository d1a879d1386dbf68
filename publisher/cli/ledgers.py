"""The `ledger` command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from publisher.cli.options import PATH, variant_option
from publisher.cli.terminal import echo, warn
from publisher.errors import Problem, counted

if TYPE_CHECKING:
    from publisher.model.variant import Variant


@click.group()
def ledger() -> None:
    """Add earlier puzzles to a ledger, or see what it holds."""


def _waiting() -> None:
    warn(Problem("A build is using the ledger. This will go on when it has finished."))


@ledger.command()
@click.argument("path", type=PATH, metavar="LEDGER")
@click.argument("file", type=PATH)
@variant_option
def add(path: Path, file: Path, variant: "Variant | None") -> None:
    """Remember every puzzle in a file, so that no build prints one."""
    from publisher.formats.reading import puzzles_in, sound_puzzles
    from publisher.store.ledger import open_ledger
    from publisher.textfile import as_text

    with open_ledger(path, _waiting) as opened:
        added, known = opened.add(
            sound_puzzles(puzzles_in(file, warn, variant)), as_text(file.name)
        )
    echo(f"Added {counted(added, 'puzzle')} to {path}; {known:,} were there already.")


@ledger.command("list")
@click.argument("path", type=PATH, metavar="LEDGER")
def list_publications(path: Path) -> None:
    """List the publications in a ledger."""
    from publisher.store.ledger import open_ledger
    from publisher.textfile import open_file

    open_file(path).close()
    with open_ledger(path, _waiting) as opened:
        for where, title, count, first, last in opened.summary():
            dates = f", {first} to {last}" if first else ""
            echo(f"{title} ({where}): {counted(count, 'puzzle')}{dates}")
