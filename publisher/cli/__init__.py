"""The command line: arguments in, messages out. Ctrl-C is taken in hand before all else loads."""

import gc
import io
import os
import sys

from publisher.cli.stopping import stopped, stopping_cleanly


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # The work leaves few cycles behind, so a short build, which loads much, need never look.
    gc.set_threshold(500_000 if sys.argv[1:2] == ["build"] else 100_000)
    # Or pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    status = stopping_cleanly(lambda: run(sys.argv[1:]))
    gc.freeze()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Gives the exit status. No failure that a user can cause ends in a traceback."""
    try:
        from publisher.cli.commands import run_command

        return run_command(arguments)
    except KeyboardInterrupt as stop:
        return stopped(stop)
