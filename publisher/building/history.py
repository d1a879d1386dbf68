"""A publication's printings, as `history` and the web app list them. Nothing is written."""

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.building.changes import described
from publisher.building.delivery import send_again_after
from publisher.building.identity import publication_of
from publisher.building.options import BuildOptions
from publisher.building.publication import request_for
from publisher.config.project import Project
from publisher.ledger.file import ledger_copy
from publisher.ledger.records import Build, SendAgain
from publisher.ledger.restoring import (
    Export,
    build_holding,
    earlier_exports,
    export_in,
    restore_folder,
)


class Printing(NamedTuple):
    number: int
    made: date | None
    dates: str  # the dates that the printing is for, if any
    change: str
    folder: Path | None  # where its files are, unless they have been deleted
    is_current: bool


class History(NamedTuple):
    printings: list[Printing]
    send_again: SendAgain


def history_of(project: Project, options: BuildOptions) -> History:
    """Return the printings of the publication that a config builds in its output folder.

    If there is none and no --out was given, use the one that the config last built anywhere.
    """
    options = options._replace(config=project.file)
    ledger = ledger_copy(project.ledger, lambda _: None)
    day = project.volumes[0].settings.sheet_date
    request, export = request_for(project, ledger, options), export_in(options.folder, (), day)
    restore_folder(ledger, export, day)
    held = build_holding(ledger, export, request.folder)
    publication = publication_of(request, held, ledger.builds)
    if not (publication or options.out):
        own = [build for build in ledger.builds if build.config == request.config]
        publication = own[-1].publication if own else None
    builds = ledger.builds_of(publication)
    if not builds:
        return History([], SendAgain([], []))
    current = held if held and held.publication == publication else builds[-1]
    roots = dict.fromkeys([*(ledger.path_of(build.folder) for build in builds), options.folder])
    earlier = [found for root in roots for found in earlier_exports(root) if found.root != root]
    exports = [*map(export_in, roots), *reversed(earlier)]
    firsts: dict[int, Build] = {}
    for build in builds:
        firsts.setdefault(build.printing, build)
    printings = [
        Printing(
            number,
            build.made,
            _dates_of(build),
            described(build, builds[: builds.index(build)]),
            _folder_of(build, exports, number == current.printing),
            number == current.printing,
        )
        for number, build in firsts.items()
    ]
    return History(printings, send_again_after(current, ledger))


def _folder_of(build: Build, exports: list[Export], is_current: bool) -> Path | None:
    """Return the folder that holds a printing's puzzles, or None if no folder does.

    For an earlier printing, a folder that is named after it is preferred.
    """
    holding = [export.root for export in exports if export.signature == build.signature]
    named = (root for root in holding if re.match(rf"printing-{build.printing}\b", root.name))
    return next(iter(holding if is_current else (*named, *holding)), None)


def _dates_of(build: Build) -> str:
    return " to ".join(dict.fromkeys(filter(None, (build.parts[0].dates, build.parts[-1].dates))))
