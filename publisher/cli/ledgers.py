"""The `ledger` command."""

from contextlib import AbstractContextManager
from pathlib import Path

import click

from publisher.base.errors import counted
from publisher.base.textfile import open_file
from publisher.cli.options import PATH, variant_option
from publisher.cli.terminal import echo, warn
from publisher.ledger import commands
from publisher.ledger.commands import listed_parts
from publisher.ledger.file import open_ledger
from publisher.ledger.ledger import Ledger


@click.group()
def ledger() -> None:
    """See what a ledger holds, add to it, or mend it."""


@ledger.command()
@click.argument("path", type=PATH, metavar="LEDGER")
@click.argument("file", type=PATH)
@variant_option
def add(path: Path, file: Path, variant: str | None) -> None:
    """Remember every puzzle in a file.

    A puzzles.json, or a folder of builds, is restored in full.
    """
    with open_ledger(path, warn) as opened:
        added, known = commands.add(opened, file, variant, warn)
    echo(f"Added {counted(added, 'puzzle')} to {path}; {known:,} were there already.")


@ledger.command("list")
@click.argument("path", type=PATH, metavar="LEDGER")
def list_publications(path: Path) -> None:
    """List the publications in a ledger, each with its name in brackets."""
    with _existing(path) as opened:
        for item in listed_parts(opened):
            count = counted(len({entry.key for entry in item.part.entries}), "puzzle")
            facts = ", ".join(filter(None, (count, item.part.dates, item.state)))
            echo(f"{item.part.title} ({item.name}): {facts}")


@ledger.command()
@click.argument("path", type=PATH, metavar="LEDGER")
@click.argument("publication")
def withdraw(path: Path, publication: str) -> None:
    """Say that a publication, as `ledger list` names it, never went out."""
    with _existing(path) as opened:
        found = commands.withdraw(opened, publication)
    echo(f"Withdrew {found.part.title} ({found.name}). Others may now print its puzzles.")


def _existing(path: Path) -> AbstractContextManager[Ledger]:
    open_file(path).close()
    return open_ledger(path, warn)
