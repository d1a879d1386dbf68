"""The command that checks finished files."""

from pathlib import Path

import click

from publisher.base.errors import PublisherError
from publisher.cli.options import PATH, jobs_option
from publisher.cli.terminal import echo, terminal_job
from publisher.verify.tree import verify_tree


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
@jobs_option
def verify(folder: Path, jobs: int) -> None:
    """Read back the finished files of every build in a folder or below it, and check them."""
    with terminal_job(jobs) as job:
        report = verify_tree(folder, job)
    for line in report.checked:
        echo(line)
    if report.problems:
        raise PublisherError(*report.problems)
    echo("No faults found.")
