"""The end of a build: its record for the ledger, and the moves that put its files in place."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from publisher.base.manifest import EARLIER, FILE
from publisher.base.packfile import PACK
from publisher.base.spellings import folded
from publisher.base.textfile import digest_of, is_same_file
from publisher.building.changes import changed_files, files_to_send_still
from publisher.building.folder import Folder, Rename
from publisher.building.options import BuildOptions, today
from publisher.building.placing import inside, placing_for
from publisher.building.publication import Found
from publisher.ledger.column import broken_links, days_cut, issues_of
from publisher.ledger.ledger import Ledger
from publisher.ledger.migration import backup_moves
from publisher.ledger.packs import pack_files
from publisher.ledger.records import (
    Build,
    Part,
    SendAgain,
    next_printing,
    previous_build,
    printing_number,
    prints_the_same,
)

EDITED = "edited"  # in place of the digest of a manifest that is not as it was built


class Delivery:
    """The ledger record and the file moves for a build's staged parts.

    Creating a Delivery changes neither the ledger nor the folder.
    """

    def __init__(
        self,
        parts: Sequence[Part],
        packed: Mapping[str, str],
        folder: Folder,
        ledger: Ledger,
        found: Found,
        options: BuildOptions,
    ) -> None:
        """Plan the delivery of some parts. `packed` has the digest of each file of any packs."""
        self._folder, self._ledger, self._found = folder, ledger, found
        request, self._builds = found.request, ledger.live_builds(found.publication)
        parts = [replace(p, cut=days_cut(self._builds, p, request.folder, today())) for p in parts]
        builds = ledger.builds_of(found.publication)
        printing = next_printing(builds) if options.restore else printing_number(builds, parts)
        self.changed = [
            name for part in parts for name in changed_files(part, self._replaced_parts(part))
        ]
        new = {name: digest or digest_of(folder.staged / name) for name, digest in _files(parts)}
        new |= packed
        old_packs = _old_packs(packed, found, folder.path)
        if self.changed:
            packs = (name for name in packed if name in old_packs and name.endswith(PACK))
            self.changed += [name for name in packs if old_packs[name] != packed[name]]
        before = previous_build(
            [b for b in builds if b.days or b.folder == request.folder], parts[0].days
        )
        lasting = (
            files_to_send_still(before, parts) if before and before.printing == printing else []
        )
        self.build = Build(
            publication=found.publication,
            printing=printing,
            kind=request.kind,
            folder=request.folder,
            parts=tuple(parts),
            config=request.config,
            settings=request.settings,
            send_again=tuple(self.changed or (name for name in lasting if name in new)),
            made=today(),
        )
        old = _with_new_spellings(new, self._old_files() | old_packs, folder.path)
        self.archive = self._archive(old, new)
        backups = [
            Rename(name, folder.free_name(target))
            for manifest in found.export.manifests
            for name, target in backup_moves(
                folder.path, manifest.folder, {*manifest.files}
            ).items()
        ]
        self.moves, self.retired, self.warnings = placing_for(
            folder, old, new, self.archive, backups
        )

    def _replaced_parts(self, part: Part) -> list[Part]:
        """Return the earlier books or months whose files a new one replaces, the latest first."""
        request, held = self._found.request, self._found.held
        is_own = held and held.publication == self._found.publication
        in_folder = self._found.export.parts if is_own else []
        delivered = (b for b in reversed(self._builds) if b.days or b.folder == request.folder)
        recorded = [old for build in delivered if build.is_delivered for old in build.parts]
        if part.days:
            return [old for old in (*in_folder, *recorded) if part.days.overlaps(old.days)]
        place = part.number or 1, part.day
        alike = (
            o for o in (*in_folder, *recorded) if o.id == part.id or (o.number or 1, o.day) == place
        )
        return list(alike)[:1]

    def _old_files(self) -> dict[str, str | None]:
        """Return the files in the folder that builds have made, with their digests where known."""
        found, root = self._found, self._folder.path
        here = [build for build in self._ledger.builds if build.folder == found.request.folder]
        listed = {m.folder.relative_to(root).as_posix() for m in found.export.manifests}
        # Use the ledger's record where a folder's manifest has been deleted or damaged.
        old = {
            name: digest
            for name, digest in _files(here[-1].parts if here else ())
            if not any(_is_directly_in(name, folder) for folder in listed)
        }
        for path in found.export.damaged:
            within = path.parent.relative_to(root)
            staged = self._folder.staged / within
            names = [file.relative_to(staged) for file in staged.rglob("*") if file.is_file()]
            old = {(within / name).as_posix(): None for name in names} | old
            old[(within / FILE).as_posix()] = EDITED
        for manifest in found.export.manifests:
            within = manifest.folder.relative_to(root)
            old |= {(within / name).as_posix(): digest for name, digest in manifest.files.items()}
            own = digest_of(manifest.path) if manifest.is_sealed else None
            old[(within / FILE).as_posix()] = EDITED if manifest.is_edited else own
        return {name: digest for name, digest in old.items() if (root / name).is_file()}

    def _archive(self, old: dict[str, str | None], new: dict[str, str]) -> str | None:
        """Return the archive folder for the old files, or None if they are not superseded.

        They are superseded when the printing changes or an edition is no longer built.
        """
        found, build = self._found, self.build
        here = (other for other in reversed(self._ledger.builds) if other.folder == build.folder)
        held = found.held or next(here, None)
        is_same = held and (held.publication, held.printing) == (build.publication, build.printing)
        is_same = is_same or prints_the_same(found.export.parts, build.parts)
        stays = all(name in new for name in old if name.endswith(FILE))
        if not old or (is_same and stays):
            return None
        if not held:
            return self._folder.free_name(f"{EARLIER}/unknown")
        dates = held.days.first if held.days else held.parts[0].day
        return self._folder.free_name(
            f"{EARLIER}/printing-{held.printing}{f'-{dates}' if dates else ''}"
        )


def _old_packs(packed: Iterable[str], found: Found, root: Path) -> dict[str, str | None]:
    """Return the packs' files that are in a folder, with their digests where known.

    If a pack's record is lost, its weeks' manifests still show that a build made its files.
    """
    was_packed = any(manifest.fields.get("pack") for manifest in found.export.manifests)
    old = {**(pack_files(root) or dict.fromkeys(packed if was_packed else ()))}
    return {name: digest for name, digest in old.items() if (root / name).is_file()}


def _files(parts: Sequence[Part]) -> list[tuple[str, str | None]]:
    """Return the name and any digest of each file and manifest of some built books or months."""
    return [
        (inside(part.folder, name, file), digest)
        for part in parts
        for name, edition in part.load().editions.items()
        for file, digest in (*edition.files.items(), (FILE, None))
    ]


def _with_new_spellings(
    new: Iterable[str], old: dict[str, str | None], root: Path
) -> dict[str, str | None]:
    """Return the map of old file names, respelling any that `new` spells another way.

    A name is respelt only if both spellings, such as two cases, lead to the same file.
    """
    spelt = {folded(name): name for name in new}
    twins = ((name, spelt.get(folded(name), name)) for name in old)
    return {
        twin if twin == name or is_same_file(root / name, root / twin) else name: old[name]
        for name, twin in twins
    }


def _is_directly_in(name: str, folder: str) -> bool:
    """Tell whether a file is one of those that the manifest in a folder would list."""
    home = name.replace("images/", "").replace("listing/", "").rpartition("/")[0]
    return home == folder.removeprefix(".")


def send_again_after(build: Build, ledger: Ledger) -> SendAgain:
    """Return the files that a build changed, and the later days' files that it made outdated."""
    issues = issues_of(ledger.live_builds(build.publication)) if build.days else []
    links = broken_links(issues, build.days.last) if build.days else ()
    return SendAgain(list(build.send_again), [name for link in links for name in link.files])
