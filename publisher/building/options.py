"""What the user has asked of a build, beyond the config."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from publisher.base.chance import new_seed
from publisher.base.errors import Action, InputError, Problem, as_typed, either


class BuildOptions(NamedTuple):
    config: Path | None = None
    out: Path | None = None
    seed: int | None = None
    fresh: bool = False
    same_as: str | None = None
    replace: Sequence[str] = ()
    restore: int | None = None
    renumber: bool = False
    proposed_seed: int | None = None  # stands in for a random one, so the build matches a preview

    def seed_for(self, configured: int | None) -> int | None:
        """Return the seed that is asked for: by --seed, or else in the config."""
        return configured if self.seed is None else self.seed

    def drawn_seed(self) -> int:
        return new_seed() if self.proposed_seed is None else self.proposed_seed

    @property
    def folder(self) -> Path:
        return self.out or Path("output", self.config.stem if self.config else "sudoku")

    def check(self) -> None:
        """Raise InputError if two options contradict each other."""
        if self.replace and self.fresh:
            cause = "--fresh makes every puzzle new, and --replace just some."
            raise InputError(Problem(cause, "Use one of them."))
        others = self.fresh, self.replace, self.renumber, self.seed is not None
        if self.restore is not None and any(others):
            cause = "--restore brings a printing back exactly, so nothing else can change with it."
            raise InputError(Problem(cause, "Restore it first, and then build again."))

    def command(self, *, out: Path | None = None, **more: str | int | bool | None) -> str:
        """Return the command line for this build with more options added.

        A config that came as text has no command, and so gets a call of the Python API.
        """
        out = out or self.out
        given = {name: value for name, value in {"out": out and str(out), **more}.items() if value}
        if self.config is None:
            arguments = [f"{name}={value!r}" for name, value in given.items()]
            call = f"publisher.build({', '.join(['config', *arguments])})"
            return either(call, _action_for(more))
        words = ["publisher build", as_typed(self.config)]
        for name, value in given.items():
            words.append("--as" if name == "same_as" else f"--{name}")
            if value is not True:
                words.append(as_typed(value))
        return either(" ".join(words), _action_for(more))

    def command_for_a_new_folder(self) -> str:
        """Return the command line that runs this build in the first free numbered folder."""
        folder = self.folder
        parent = folder.parent if folder.name else folder
        numbered = (parent / f"{folder.resolve().name}-{number}" for number in count(2))
        return self.command(out=next(path for path in numbered if not path.exists()))


def _action_for(options: dict[str, str | int | bool | None]) -> Action:
    """Return what the web app does in place of a build with these options, or in another folder."""
    for option, name in (("same_as", "as"), ("replace", "replace"), ("restore", "restore")):
        if options.get(option):
            return Action(name, str(options[option]))
    return Action(next((name for name in ("fresh", "renumber") if options.get(name)), "copy"))


def today() -> date:
    """Return today's date. A column's days before today count as already published."""
    return date.today()
