"""Printable puzzles from one short YAML file. The API is what `__all__` lists, and no more."""

from importlib import import_module
from typing import TYPE_CHECKING

from publisher.base.errors import Cancelled, PublisherError

if TYPE_CHECKING:
    from publisher.api import (
        BuildResult,
        build,
        generate,
        load_config,
        parse_config,
        rate,
        verify_build,
    )
    from publisher.puzzles.sudoku.api import Sudoku, generate_puzzles, rate_puzzle, solve_puzzle

__all__ = [
    "BuildResult",
    "Cancelled",
    "PublisherError",
    "Sudoku",
    "build",
    "generate",
    "generate_puzzles",
    "load_config",
    "parse_config",
    "rate",
    "rate_puzzle",
    "solve_puzzle",
    "verify_build",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, since the command line must take Ctrl-C in hand before anything slow.
    for door in ("api", "puzzles.sudoku.api") if name in __all__ else ():
        if hasattr(module := import_module(f"publisher.{door}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'publisher' has no attribute {name!r}")
