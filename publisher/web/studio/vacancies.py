"""Which names a project may take without being mistaken for another publication."""

from contextlib import suppress
from pathlib import Path

from publisher.base.errors import PublisherError
from publisher.building.options import BuildOptions
from publisher.ledger.file import ledger_copy
from publisher.web.studio.binned import Home, homes_in_bin
from publisher.web.studio.ledgers import ledger_paths
from publisher.web.studio.names import free_name
from publisher.web.studio.projects import SUFFIXES


def home_of(config: Path) -> Home:
    """Return where a project of this name is kept while it is not in the bin."""
    return Home(config, BuildOptions(config).folder)


def free_stem(stem: str, owner: Path | None = None) -> str:
    """Return a file stem, with a number added if it is in use. `owner` is as in `stems_in_use`."""
    in_use = stems_in_use(owner)
    name = free_name(f"{stem}.yaml", lambda name: Path(name).stem.casefold() in in_use)
    return Path(name).stem


def stems_in_use(owner: Path | None = None) -> set[str]:
    """Return the stems, case-folded, that the folder, the bin or a ledger knows a project by.

    A build is matched to its publication by name, so a name stays in use after it is given up.
    The names of `owner`, past and present, are left out, since it may go back to them.
    """
    own = home_of(owner) if owner else ()
    configs = [path for path in Path().iterdir() if path.suffix.lower() in SUFFIXES]
    configs += [home.config for home in homes_in_bin().values()]
    stems = [path.stem for path in configs if path not in own]
    stems += [path.name for path in Path("output").glob("*") if path not in own]
    for path in ledger_paths().values():
        with suppress(PublisherError):  # a build will report a damaged ledger
            ledger = ledger_copy(path, lambda _: None)
            name = ledger.name_for(owner) if owner else ""
            owned = {build.publication for build in ledger.builds if build.config == name}
            others = (build for build in ledger.builds if build.publication not in owned)
            stems += [Path(build.config).stem for build in others if build.config]
    return {stem.casefold() for stem in stems}
