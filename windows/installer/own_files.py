"""Moves back any files that a user had saved inside the program's folder, after an upgrade."""

import sys
from pathlib import Path


def move_into(old: Path, new: Path) -> None:
    """Move all that the folder `old` holds to the same places in `new`, replacing nothing."""
    for path in list(old.iterdir()):
        target = new / path.name
        # A link is moved as it is, since what it leads to is elsewhere.
        if target.is_dir() and path.is_dir() and path.resolve().parent == old.resolve():
            move_into(path, target)
            continue
        while target.exists():
            target = target.with_stem(f"{target.stem} (yours)")
        path.rename(target)
    old.rmdir()


if __name__ == "__main__":
    move_into(*map(Path, sys.argv[1:]))
