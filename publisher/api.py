"""The Python API. `publisher.__all__` lists all of it; everything else may change."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from publisher.base import packfile
from publisher.base.errors import Problem
from publisher.base.job import Job
from publisher.base.manifest import FILE
from publisher.building.build import build as build_project
from publisher.building.options import BuildOptions
from publisher.config.project import Project
from publisher.config.reading import config_from_text, read_config
from publisher.verify.tree import verify_tree


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """The files that a build made, with its seed, printing number and warnings."""

    folder: Path
    files: tuple[Path, ...]
    seed: int
    warnings: tuple[str, ...]
    changed: tuple[Path, ...] = ()  # since the last build
    send_again: tuple[Path, ...] = ()  # like `changed`, but kept until the next change
    printing: int = 1


def load_config(path: str | os.PathLike[str]) -> "Project":
    """Read and check a config. The result is for passing to `build`, not for looking into."""

    return read_config(Path(path))


def parse_config(text: str, *, folder: str | os.PathLike[str] = ".") -> "Project":
    """Parse and check a config given as text. The paths in it are relative to `folder`."""

    return config_from_text(text, Path(folder))


def build(
    config: "Project | str | os.PathLike[str]",
    *,
    out: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    jobs: int = 1,
    fresh: bool = False,
    replace: Iterable[object] | str | int = (),
    same_as: str | None = None,
    restore: int | None = None,
    renumber: bool = False,
    progress: Callable[[str, int, int], object] | None = None,
    cancel: "Event | None" = None,
) -> BuildResult:
    """Do what `publisher build` does, from a config or its path.

    It calls `progress(stage, done, total)` as it goes, and raises `Cancelled` once `cancel` is set.
    """

    if isinstance(config, str | os.PathLike):
        config = load_config(config)
    job = Job(jobs, progress, cancel)
    if isinstance(replace, str) or not isinstance(replace, Iterable):
        replace = [replace]
    options = BuildOptions(
        out=Path(out) if out else None,
        seed=seed,
        fresh=fresh,
        same_as=same_as,
        restore=restore,
        renumber=renumber,
        replace=tuple(map(str, replace)),
    )
    built = build_project(config, options, job)
    files = (
        built.folder / edition.folder / name
        for volume in built.volumes
        for edition in volume.editions
        for name in (*(file.name for file in edition.files), FILE)
    )
    packed = (
        built.folder / pack.folder / name
        for pack in built.packs
        for name in (*(file.name for file in pack.files), packfile.FILE)
    )
    return BuildResult(
        folder=built.folder,
        files=(*files, *packed),
        seed=built.volumes[0].seed,
        changed=tuple(built.folder / name for name in built.changed),
        send_again=tuple(built.folder / name for name in built.send_again.files),
        printing=built.printing,
        warnings=tuple(job.warnings),
    )


def verify_build(folder: str | os.PathLike[str]) -> list[Problem]:
    """Check a folder as `publisher verify` does, and return the faults. A good build has none."""

    return verify_tree(Path(folder), Job()).problems
