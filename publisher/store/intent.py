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

    def command(self, options: str = "", out: Path | None = None) -> str:
        """The same build with more options, as it would be typed."""
        words = ["publisher build", as_typed(self.config or "CONFIG")]
        if out := out or self.out:
            words.append(f"--out {as_typed(out)}")
        return " ".join([*words, options]).strip()

    def command_for_a_new_folder(self) -> str:
        folder = self.folder
        names = (f"{folder.resolve().name}-{number}" for number in count(2))
        beside = folder.parent if folder.name else folder
        return self.command(
            out=next(beside / name for name in names if not (beside / name).exists())
        )
