"""A build: every volume and edition of a project, put in place together or not at all."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from publisher.base.errors import InputError, traced
from publisher.base.job import Job
from publisher.building.delivery import Delivery, send_again_after
from publisher.building.folder import Folder, building_in
from publisher.building.journal import Journal, JournalSeed
from publisher.building.limits import check_total
from publisher.building.options import BuildOptions
from publisher.building.packs import BuiltPack, stage_pack
from publisher.building.preparing import Prepared
from publisher.building.publication import find_publication
from publisher.building.remarks import remarks_after, remarks_before
from publisher.building.restoring import prepared_to_restore
from publisher.building.staging import verify_staged
from publisher.building.supply.make import NotFound
from publisher.building.volume import BuiltVolume
from publisher.config.project import Project
from publisher.config.samples import sample_text_in
from publisher.ledger.file import open_ledger
from publisher.ledger.records import SendAgain


class Built(NamedTuple):
    """The result of a finished build."""

    folder: Path
    volumes: list[BuiltVolume]
    printing: int
    changed: list[str]  # since the last build; these names are within the folder
    send_again: SendAgain  # like `changed`, but kept until the next change
    retired: list[str]
    archive: str | None  # where the last build's files went, if they were superseded
    restored_text: str | None  # the config of a restored printing, where the present one differs
    checked: list[str]  # what was found to be right, if the build was asked to verify
    packs: list[BuiltPack]


def build(project: Project, options: BuildOptions, job: Job, verify: bool = False) -> Built:
    """Build a project's files, put them in place, and record the build in the ledger.

    The layout's warnings are given before any time is spent on puzzles. Files for a printer are
    always verified before they go in place. With `verify`, all the files are.
    """
    options = options._replace(config=project.file)
    options.check()
    check_total(project)
    if options.restore is None and (samples := sample_text_in(project)):
        raise InputError(*samples)
    with (
        job.running(),
        traced(None),
        building_in(options.folder, job.warn) as folder,
        open_ledger(project.ledger, job.warn) as ledger,
    ):
        found = find_publication(project, ledger, options, job.warn)
        if options.restore is None:
            prepared = Prepared(project, ledger, found, options, job)
            journal = Journal(folder.work, prepared.journal_seed)
        else:
            journal = Journal(folder.work, JournalSeed(0))
            prepared = prepared_to_restore(project, ledger, found, options, job, journal)
        job.warn(*remarks_before(prepared, ledger, found, options))
        with closing(journal):
            _make_puzzles(prepared, journal, is_laid_out=options.restore is not None)
        volumes = prepared.volumes
        labels = {own.folder: own.settings.label for own in prepared.project.volumes if own.folder}
        parts = [volume.stage(folder, labels) for volume in volumes]
        packed = {
            name: digest
            for edition, pack in prepared.packs.items()
            for name, digest in stage_pack(pack, edition, folder, job).items()
        }
        results = [volume.result() for volume in volumes]
        checked = _checked(results, folder, job) if verify else []
        delivery = Delivery(parts, packed, folder, ledger, found, options)
        with ledger.recording(delivery.build, prepared.project.text):
            folder.commit(delivery.moves)
        journal.discard()
        job.warn(*delivery.warnings, *remarks_after(delivery.build, ledger, options))
        return Built(
            options.folder,
            results,
            delivery.build.printing,
            delivery.changed,
            send_again_after(delivery.build, ledger),
            delivery.retired,
            delivery.archive,
            None if prepared.project is project else prepared.project.text,
            checked,
            [
                BuiltPack(edition, [*pack.files.values()], pack.note_on_names())
                for edition, pack in prepared.packs.items()
            ],
        )


def _checked(volumes: list[BuiltVolume], folder: Folder, job: Job) -> list[str]:
    """Verify all the staged files, unless they are one edition that has just been verified."""
    first, *others = (edition for volume in volumes for edition in volume.editions)
    return first.verified if first.verified and not others else verify_staged(folder, "", job)


def _make_puzzles(prepared: Prepared, journal: Journal, is_laid_out: bool) -> None:
    try:
        if not is_laid_out:
            prepared.lay_out(journal)
        for volume in prepared.volumes:
            volume.make_puzzles(prepared.siblings)
    except NotFound:
        if not any(v.start.part or v.seeding.asked_seed is not None for v in prepared.volumes):
            journal.discard()  # or the next run would be held to an unlucky seed
        raise
    for volume in prepared.volumes:
        volume.check_changes()
