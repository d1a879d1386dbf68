"""The list of commands, and the handling of their errors and exit statuses."""

import sys
from importlib import import_module

import click

from publisher.base.errors import Problem, PublisherError
from publisher.cli.terminal import is_closed_pipe, report, silence
from publisher.puzzles.registry import own_commands

# Each command's module, in the manual's order. The families' own commands come between the two.
_FIRST = {
    "web": "serving",
    **dict.fromkeys(("init", "plan", "build", "history"), "building"),
    "verify": "verifying",
    **dict.fromkeys(("generate", "rate"), "puzzles"),
}
_LAST = {"templates": "templates", "ledger": "ledgers"}
_MODULES = _FIRST | _LAST


def _imported(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"publisher.cli.{_MODULES[name]}"), name)
    return command


class _Commands(click.Group):
    """A group that imports only the command that is run, so that it starts sooner."""

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        return _imported(name) if name in _MODULES else self._all().get(name)

    def list_commands(self, context: click.Context) -> list[str]:
        return sorted(self._all())

    def _all(self) -> dict[str, click.Command]:
        """Import every command, and return them all by name."""
        for command in (*map(_imported, _FIRST), *own_commands(), *map(_imported, _LAST)):
            self.add_command(command)
        return dict(self.commands)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sudoku-publisher")
def commands() -> None:
    """Printable puzzles from one short YAML file.

    Start with `publisher web`. Or run `publisher init`, then `publisher build book.yaml`.
    """


def run_command(arguments: list[str]) -> int:
    """Run one command, report any failure, and return the exit status."""
    try:
        status = _invoke(arguments)
        sys.stdout.flush()
    except PublisherError as error:
        report("Error", error.problems)
        return error.exit_status
    except OSError as error:
        is_unread = is_closed_pipe(error, sys.stdout)
        silence(sys.stdout)
        if is_unread:
            return 0  # the reader has all that it wanted
        where = f" ({error.filename})" if error.filename else ""
        report("Error", [Problem(f"{error.strerror or error}{where}.")])
        return 1
    return status


def _invoke(arguments: list[str]) -> int:
    try:
        with commands.make_context("publisher", arguments) as context:
            commands.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return error.exit_code
    return 0
