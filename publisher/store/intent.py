"""What the user has asked of a build, beyond the config."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from publisher.chance import new_seed
from publisher.errors import as_typed


class Intent(NamedTuple):
    config: Path | None = None
    out: Path | None = None
    seed: int | None = None
    fresh: bool = False
    same_as: str | None = None
    replace: Sequence[str] = ()
    proposed_seed: int | None = None  # stands in for a random one, so that a preview holds true

    def drawn_seed(self) -> int:
        return new_seed() if self.proposed_seed is None else self.proposed_seed

    @property
    def folder(self) -> Path:
        return self.out or Path("output", self.config.stem if self.config else "sudoku")

    def command(
        self,
        *,
        out: Path | None = None,
        same_as: str | None = None,
        fresh: bool = False,
        replace: str | None = None,
    ) -> str:
        """The same build with more options, as it would be typed.

        An empty `replace` is left for the user to fill in. A config that came as text has no
        command, and so gets a call of the Python API.
        """
        out = out or self.out
        if self.config is None:
            given = {"out": out and str(out), "same_as": same_as, "fresh": fresh}
            arguments = [f"{name}={value!r}" for name, value in given.items() if value]
            if replace is not None:
                arguments.append(f"replace={replace!r}" if replace else "replace=...")
            return f"publisher.build({', '.join(['config', *arguments])})"
        words = ["publisher build", as_typed(self.config)]
        if out:
            words.append(f"--out {as_typed(out)}")
        if same_as:
            words.append(f"--as {same_as}")
        if fresh:
            words.append("--fresh")
        if replace is not None:
            words.append(f"--replace {as_typed(replace)}".rstrip())
        return " ".join(words)

    def command_for_a_new_folder(self) -> str:
        """The same build into the first numbered folder that is free."""
        folder = self.folder
        parent = folder.parent if folder.name else folder
        numbered = (parent / f"{folder.resolve().name}-{number}" for number in count(2))
        return self.command(out=next(each for each in numbered if not each.exists()))
