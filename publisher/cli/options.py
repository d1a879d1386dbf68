"""Options that several commands share."""

from pathlib import Path

import click

from publisher.base.errors import Invalid, choose, listing
from publisher.base.workers.spread import all_cores
from publisher.puzzles.files import JSON, usual_files

PATH = click.Path(path_type=Path, readable=False)


def _cores(_: click.Context, __: click.Parameter, jobs: int | None) -> int:
    return jobs or all_cores()


jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    callback=_cores,
    help="How many cores to use. By default, all.",
)
seed_option = click.option(
    "--seed",
    type=click.IntRange(1 - 2**63, 2**63 - 1),
    metavar="N",
    help="The same seed gives the same puzzles.",
)


def _stated_rules(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    known = usual_files().unstated_rules
    try:
        return choose(typed, known, "one of these") if typed else None
    except Invalid:
        raise click.BadParameter(f"{typed!r} is not one of {listing(known)}.") from None


variant_option = click.option(
    "--variant",
    metavar="V",
    callback=_stated_rules,
    help="The rules of puzzles in a format that does not state them. "
    f"One of {listing(usual_files().unstated_rules)}.",
)
output_option = click.option(
    "--output", type=PATH, metavar="FILE", help="By default, standard output."
)


def format_choice() -> click.Choice[str]:
    """Return the formats in which puzzles can be written. Only the usual family has its own."""
    return click.Choice(list(dict.fromkeys([*usual_files().formats, JSON])), case_sensitive=False)
