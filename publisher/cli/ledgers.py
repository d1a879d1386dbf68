"""The `ledger` command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from publisher.cli.options import PATH, variant_option
from publisher.cli.terminal import echo, warn
from publisher.errors import counted

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from publisher.model.variant import Variant
    from publisher.store.ledger.file import Ledger


@click.group()
def ledger() -> None:
    """See what a ledger holds, add to it, or mend it."""


@ledger.command()
@click.argument("path", type=PATH, metavar="LEDGER")
@click.argument("file", type=PATH)
@variant_option
def add(path: Path, file: Path, variant: "Variant | None") -> None:
    """Remember every puzzle in a file.

    A puzzles.json, or a folder of builds, is restored in full.
    """
    from publisher.store.ledger import mending
    from publisher.store.ledger.file import open_ledger

    with open_ledger(path, warn) as opened:
        added, known = mending.add(opened, file, variant, warn)
    echo(f"Added {counted(added, 'puzzle')} to {path}; {known:,} were there already.")


@ledger.command("list")
@click.argument("path", type=PATH, metavar="LEDGER")
def list_publications(path: Path) -> None:
    """List the publications in a ledger, each with its name in brackets."""
    from publisher.store.ledger.mending import publications

    with _existing(path) as opened:
        for each in publications(opened):
            dates = f", {each.first} to {each.last}" if each.first else ""
            state = f", {each.state}" if each.state else ""
            echo(f"{each.title} ({each.name}): {counted(each.puzzles, 'puzzle')}{dates}{state}")


@ledger.command()
@click.argument("path", type=PATH, metavar="LEDGER")
@click.argument("publication")
def withdraw(path: Path, publication: str) -> None:
    """Say that a publication, as `ledger list` names it, never went out."""
    from publisher.store.ledger import mending

    with _existing(path) as opened:
        found = mending.withdraw(opened, publication)
    echo(f"Withdrew {found.title} ({found.name}). Other publications may now print its puzzles.")


def _existing(path: Path) -> "AbstractContextManager[Ledger]":
    from publisher.store.ledger.file import open_ledger
    from publisher.textfile import open_file

    open_file(path).close()
    return open_ledger(path, warn)
