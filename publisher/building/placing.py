"""Plans the moves that put new files in place without losing any old file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from publisher.base.errors import InputError, Problem, worded
from publisher.base.textfile import digest_of
from publisher.building.folder import ASIDE, NEW, OLD, OR_ANOTHER_FOLDER, Folder, Rename


class Placing(NamedTuple):
    """The plan for one commit. Names are relative to the build's folder."""

    moves: list[Rename]
    retired: list[str]  # files that are no longer made, where the printing stays the same
    warnings: list[Problem]


def placing_for(
    folder: Folder,
    old: Mapping[str, str | None],
    new: Mapping[str, str],
    archive: str | None,
    first: list[Rename],
) -> Placing:
    """Return the moves that put the staged files in place of the last build's.

    `old` and `new` map file names to digests. With an `archive`, all the old files go there.
    Otherwise an old file is kept only if it was edited or is no longer made. The `first` moves
    are made before all others.
    """
    placing = Placing([*first], [], [])
    for name, recorded in old.items():
        if not (path := folder.path / name).is_file() or any(m.source == name for m in first):
            continue
        found = digest_of(path)
        if archive:
            target = f"{archive}/{name}"
        elif name in new and found in (recorded, new[name]):
            placing.moves.append(_deletion(folder, name, found))
            continue
        else:
            target = folder.free_name(f"{ASIDE}/{name}")
            if name not in new:
                placing.retired.append(name)
        placing.moves.append(Rename(name, target))
        if recorded not in (None, found):
            cause = f"{path} had been changed since it was built."
            placing.warnings.append(Problem(cause, f"That version is now {folder.path / target}."))
    leaving = {_identity(folder.path / move.source) for move in placing.moves}
    for name, digest in new.items():
        path = folder.path / name
        if os.path.lexists(path) and _identity(path) not in leaving:
            if not (path.is_file() and digest_of(path) == digest):
                raise InputError(in_the_way(path, "no build here is known to have made it"))
            placing.moves.append(_deletion(folder, name, digest))
    placing.moves.extend(Rename(f"{NEW}/{name}", name) for name in new)
    return placing


def _deletion(folder: Folder, name: str, digest: str) -> Rename:
    """Return the move that puts a file among those to be deleted.

    The target gets a free name, since Windows may have refused to delete an earlier such file.
    """
    return Rename(name, folder.free_name(f"{OLD}/{name}"), digest)


def _identity(path: Path) -> object:
    """Return a key that identifies a file, however its name is spelt."""
    status = path.lstat()
    return (status.st_dev, status.st_ino) if status.st_ino else path


def in_the_way(path: Path, reason: str) -> Problem:
    cause = f"The build would write {path}, but {reason}. It has been left as it is."
    return Problem(cause, worded("Move or rename it", OR_ANOTHER_FOLDER, "."))


def inside(*names: str) -> str:
    """Join names into a path with forward slashes, skipping empty names."""
    return "/".join(filter(None, names))
