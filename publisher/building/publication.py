"""Finds a build's publication in the ledger, and stops if it might overwrite a different one."""

from datetime import timedelta
from pathlib import Path
from typing import NamedTuple, NoReturn

from publisher.base.errors import (
    InputError,
    LaterFormat,
    Problem,
    Warn,
    as_typed,
    either,
    joined,
    quoted,
    run,
    setting,
    worded,
)
from publisher.base.manifest import FILE
from publisher.building.identity import (
    Request,
    could_follow,
    is_reprint,
    other_owner,
    publication_of,
)
from publisher.building.options import BuildOptions
from publisher.config.project import Project
from publisher.ledger.column import builds_by_day
from publisher.ledger.commands import part_named
from publisher.ledger.ledger import Ledger
from publisher.ledger.manifest import part_folder
from publisher.ledger.records import Build, Days
from publisher.ledger.restoring import Export, build_holding, export_in, restore_folder, still_holds


class Found(NamedTuple):
    """A build's publication, and what is in its folder."""

    publication: int
    request: Request
    export: Export
    held: Build | None  # the build whose puzzles are in the folder, of whatever publication
    present: list[str]  # the ids of the parts that are in the folder, or that --as names


def find_publication(project: Project, ledger: Ledger, options: BuildOptions, warn: Warn) -> Found:
    """Return the publication that a build belongs to, with the contents of its folder.

    Any printings in the folder that the ledger lacks are first added to the ledger.
    """
    request, first = request_for(project, ledger, options), project.volumes[0].settings
    editions = {name for volume in project.volumes for name in volume.editions}
    export = export_in(options.folder, editions, first.sheet_date)
    is_known = any(build.folder == request.folder for build in ledger.builds)
    for error in export.damaged.values():
        if not (options.fresh or (is_known and not isinstance(error, LaterFormat))):
            raise error
    is_ours = not any(manifest.fields.get("is_upgraded") for manifest in export.manifests)
    if restore_folder(ledger, export, first.sheet_date) and is_ours and project.ledger:
        cause = f"The ledger did not have what is in {options.folder}, and has now learnt it."
        add = f"publisher ledger add {as_typed(ledger.path)} FOLDER"
        how = either(
            f"give it your other builds too, with: {add}",
            "build your other projects again, so that it learns those too.",
        )
        warn(Problem(cause, worded("If it has been lost, ", how)))
    held, present = build_holding(ledger, export, request.folder), [p.id for p in export.parts]
    # Format 1 had no ids, so its ledger and its manifests may have been given different ones.
    present += [p.id for p in (held.parts if held else ()) if p.signature in export.signature]
    if options.same_as:
        named = _part_key_for(ledger, options.same_as, held, present)
        others = [part.id for part in export.parts if part.folder != ledger.latest[named][1].folder]
        return Found(named[0], request, export, held, [named[1], *others])
    is_copy = bool(held and not held.days and _is_copy(ledger, held, export, request))
    is_apart = is_copy or bool(held and _is_retitled_copy(ledger, held, request))
    publication = publication_of(request, None if is_apart else held, ledger.builds)
    found = Found(publication or ledger.new_publication(), request, export, held, present)
    checks = _AmbiguityChecks(found, ledger, options)
    checks.check_folder(is_copy)
    checks.check_owner()
    if project.ledger:
        checks.check_unrecorded_months()
    return found


def request_for(project: Project, ledger: Ledger, options: BuildOptions) -> Request:
    settings = project.volumes[0].settings
    dates = settings.date_range
    return Request(
        settings.kind,
        ledger.name_for(options.folder),
        ledger.name_for(project.file) if project.file else None,
        project.digest,
        {volume.settings.label for volume in project.volumes},
        options.seed_for(settings.seed),
        options.fresh,
        dates and dates.series,
        dates and Days(dates.first, dates.last),
    )


def _part_key_for(
    ledger: Ledger, typed: str, held: Build | None, present: list[str]
) -> tuple[int, str]:
    if held and typed in present and (held.publication, typed) in ledger.latest:
        return held.publication, typed
    return part_named(ledger, typed).key


def _is_copy(ledger: Ledger, held: Build, export: Export, request: Request) -> bool:
    builds = ledger.builds_of(held.publication)
    is_at_home = any(build.folder == request.folder for build in builds)
    is_at_home = is_at_home or held.folder.startswith(f"{request.folder}/")
    return not is_at_home and not is_reprint(request, held) and still_holds(ledger, held, export)


def _is_retitled_copy(ledger: Ledger, held: Build, request: Request) -> bool:
    """Tell whether a copy of a config, which was built as a reprint, has since been retitled."""
    builds = [b for b in ledger.builds_of(held.publication) if b.is_superseded_by(request.days)]
    if not builds or not builds[0].config or builds[0].config == request.config:
        return False
    originals = [build for build in builds if build.config == builds[0].config]
    if request.days:
        has_title = request.series in (held.parts[0].series, originals[-1].parts[0].series)
    else:
        has_title = any(p.label in request.labels for p in (*held.parts, *originals[-1].parts))
    is_elsewhere = all(build.folder != request.folder for build in originals)
    return not has_title and is_elsewhere and ledger.path_of(builds[0].config).exists()


class _AmbiguityChecks:
    """Checks that stop an ambiguous build, and give the command for each possible meaning."""

    def __init__(self, found: Found, ledger: Ledger, options: BuildOptions) -> None:
        self._found, self._ledger, self._options = found, ledger, options

    def check_folder(self, is_copy: bool) -> None:
        found, options = self._found, self._options
        if options.fresh:
            return
        if is_copy and found.held:
            fix = worded(
                "If it is the same publication",
                run(options.command(same_as=found.present[0])),
                "\n  If it is to be a new one, with new puzzles",
                run(options.command(fresh=True)),
            )
            original = self._ledger.path_of(found.held.folder)
            raise InputError(Problem(f"{options.folder} is a copy of {original}.", fix))
        homes: dict[str, dict[str, Path]] = {}
        for manifest in found.export.manifests:
            home = part_folder(options.folder, manifest)
            homes.setdefault(home, {}).setdefault(manifest.fields["id"], manifest.folder)
        for folders in (folders for folders in homes.values() if len(folders) > 1):
            first, second, *_ = folders.values()
            cause = f"{first} and {second} hold different puzzles, and editions have the same."
            ways = (
                worded(f"To give all the puzzles of {folder}", run(options.command(same_as=id_)))
                for id_, folder in folders.items()
            )
            raise InputError(Problem(cause, joined("\n  ", ways)))

    def check_owner(self) -> None:
        found, ledger, folder = self._found, self._ledger, self._options.folder
        request, held = found.request, found.held
        if held and not (request.days and held.publication == found.publication):
            builds = ledger.builds_of(held.publication)
            if rival := self._existing(other_owner(request._replace(days=None), builds)):
                new = self._options.command_for_a_new_folder()
                self._stop(
                    f"{folder} holds", rival, worded("If this is a new publication", run(new))
                )
        builds = ledger.live_builds(found.publication)
        if request.days and (rival := self._existing(other_owner(request, builds))):
            fix = worded(
                "If this is another column, give it another title, or ",
                either("a line such as series: Evening Post", "its own ", setting("series")),
                ". If it is the next month, correct ",
                setting("start"),
                ".",
            )
            self._stop(f"The ledger has {rival.days} of", rival, fix)

    def _existing(self, build: Build | None) -> Build | None:
        """Return the build, unless its config has gone, as when it is renamed."""
        return build if build and self._ledger.path_of(build.config or "").exists() else None

    def _stop(self, lead: str, rival: Build, otherwise: str) -> NoReturn:
        options, part = self._options, rival.parts[0]
        config = self._ledger.path_of(rival.config or "")
        again = options.command(same_as=part.id, fresh=options.fresh)
        cause = f"{lead} {quoted(part.title)}, which was built from {config}."
        raise InputError(Problem(cause, worded(otherwise, "\n  If it is that one", run(again))))

    def check_unrecorded_months(self) -> None:
        """Raise InputError if a nearby folder has an earlier month that the ledger lacks."""
        request, ledger, above = self._found.request, self._ledger, self._options.folder.parent
        covered = builds_by_day(ledger.builds_of(self._found.publication))
        if not request.days or {request.days.first, request.days.first - timedelta(1)} & {*covered}:
            return
        known = {part.signature for build in ledger.builds for part in build.parts}
        beside = (
            path.parent for pattern in ("*", "*/*") for path in above.glob(f"{pattern}/{FILE}")
        )
        for folder in sorted(beside, key=lambda path: path.parts):
            for part in export_in(folder).parts:
                if could_follow(request, part) and part.signature not in known:
                    cause = f"{folder} holds {part.days} of this column, which the ledger lacks."
                    fix = worded(
                        "To run on from it, first ",
                        either(
                            f"run: publisher ledger add {as_typed(ledger.path)} {as_typed(above)}",
                            "build those dates again, from the project that made them.",
                        ),
                        "\n  If this is another column, give it another title.",
                    )
                    raise InputError(Problem(cause, fix))
