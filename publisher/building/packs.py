"""A build's packs: one for each edition of a worksheet that has a cover, a pack or a listing."""

from collections.abc import Mapping
from typing import NamedTuple

from publisher.base import packfile
from publisher.base.errors import found_in
from publisher.base.job import Job
from publisher.base.textfile import digest_of
from publisher.building.folder import Folder
from publisher.building.placing import inside
from publisher.building.staging import write_files
from publisher.config.project import Project
from publisher.config.settings.publication import Publication
from publisher.config.settings.worksheet import Worksheet
from publisher.layout.edition import Edition
from publisher.layout.pack.pack import Pack
from publisher.layout.placement import PlannedFile


class BuiltPack(NamedTuple):
    folder: str  # within the build's
    files: list[PlannedFile]
    note: str  # on the students' names, if the class has any


def is_packed(settings: Publication) -> bool:
    """Tell whether a publication is a worksheet with any of a pack's files."""
    return isinstance(settings, Worksheet) and bool(settings.has_pack or settings.cover)


def packs_of(project: Project, editions: Mapping[str, Edition], job: Job) -> dict[str, Pack]:
    """Plan the packs, and return them by their edition's name. `editions` are keyed by folder."""
    grouped: dict[str, dict[str, Edition]] = {}
    for volume in project.volumes:
        for name, settings in volume.editions.items():
            if is_packed(settings):
                grouped.setdefault(name, {})[volume.folder] = editions[volume.folder_of(name)]
    firsts = {name: next(iter(weeks.values())).settings for name, weeks in grouped.items()}
    packs = {}
    for name, weeks in grouped.items():
        own = firsts[name]
        papers = [
            other.page.size
            for other in firsts.values()
            if isinstance(other, Worksheet) and other.has_pack and other.language == own.language
        ]
        parts = project.volumes[0]._replace(number=None, is_week=False).parts(name)
        with found_in(parts):
            packs[name] = Pack(weeks, papers)
        job.warn(*packs[name].warnings, parts=parts)
    return packs


def show_in_first_weeks(packs: Mapping[str, Pack]) -> None:
    """List each pack's files among those of its first week, for a preview or a plan."""
    for pack in packs.values():
        pack.first.files |= pack.files


def stage_pack(pack: Pack, edition: str, folder: Folder, job: Job) -> dict[str, str]:
    """Write a pack's files and its record, and return their digests by their names in the build.

    The weeks must have been staged already.
    """
    written = write_files(pack.first, pack.files, folder, edition, job)
    with pack.first.drawing():
        fields = pack.record()
    for run in fields.get("runs", ()):
        run["digest"] = digest_of(folder.staged / inside(run["week"], edition, run["file"]))
    record = packfile.PackRecord(
        edition=edition,
        digests={name: digest_of(folder.staged / edition / name) for name in pack.files},
        page_digests={name: file.digest for name, file in written.items() if file.digest},
        **fields,
    )
    with folder.create(inside(edition, packfile.FILE)) as stream:
        stream.write(f"{record.model_dump_json(exclude_defaults=True)}\n".encode())
    names = [inside(edition, name) for name in (*pack.files, packfile.FILE)]
    folder.sync(names)
    return {name: digest_of(folder.staged / name) for name in names}
