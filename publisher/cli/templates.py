"""The `templates` command."""

from pathlib import Path

import click

from publisher.base.errors import as_typed, choose, traced
from publisher.base.resources import parts_of, shipped
from publisher.base.writing import write_new
from publisher.cli.options import PATH
from publisher.cli.terminal import echo
from publisher.config.assets.template import read_template


@click.group(invoke_without_command=True)
@click.pass_context
def templates(context: click.Context) -> None:
    """List the templates, or copy one out to edit."""
    if context.invoked_subcommand is None:
        context.invoke(list_templates)


@templates.command("list")
def list_templates() -> None:
    """List the templates."""
    for name in shipped("looks"):
        echo(f"{name:<13}{read_template(name).description}")


@templates.command()
@click.argument("name")
@click.argument("folder", type=PATH, metavar="DIR")
def copy(name: str, folder: Path) -> None:
    """Copy a template, a cover design, a language or a printer into a folder."""
    kinds = {"looks": "template", "locales": "language", "printers": "printer", "covers": "design"}
    ours = {
        f"{stem}-cover" if kind == "covers" else stem: (path, key)
        for kind, key in kinds.items()
        for stem, path in shipped(kind).items()
    }
    ours = {stem: (path, "design") for stem, path in shipped("covers").items()} | ours
    with traced(None):
        source, key = ours[name := choose(name, ours, "a template")]
    file = folder / f"{name}.yaml"
    write_new(
        file,
        b"\n".join(map(Path.read_bytes, parts_of(source))),
        "Edit it, or copy into another folder.",
    )
    where = ", under cover" if key == "design" else ""
    echo(f"Wrote {file}. Edit it, then add to your config{where}: {key}: {as_typed(file)}")
