"""A build: every volume and edition of a project, put in place together or not at all."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from publisher.building.encodings import warn_of_encodings
from publisher.building.preparing import prepared_volumes
from publisher.building.volume import BuiltVolume, VolumeBuild
from publisher.config.project import Project
from publisher.config.settings.publication import Publication
from publisher.errors import InputError, Problem, PublisherError
from publisher.job import Job, checkpoint
from publisher.store.folder import building_in
from publisher.store.intent import Intent
from publisher.store.journal import Journal
from publisher.store.placing import Placing
from publisher.supply.make import NotFound
from publisher.supply.supply import own_files_of
from publisher.textfile import beside

if TYPE_CHECKING:
    from publisher.store.ledger.file import Ledger


class Built(NamedTuple):
    folder: Path
    volumes: list[BuiltVolume]
    changed: list[str]  # these three are names within the folder
    retired: list[str]
    backups: list[str]


def build(project: Project, intent: Intent, job: Job) -> Built:
    """Make the files. The layout's warnings are given before any time is spent on puzzles."""
    intent = intent._replace(config=project.file)
    if intent.replace and intent.fresh:
        raise InputError(
            Problem("--fresh makes every puzzle new, and --replace just some.", "Use one of them.")
        )
    with job.running(), building_in(intent.folder, job.warn) as folder, ExitStack() as stack:
        warn_of_encodings(project, job.warn)
        banks = own_files_of(project, job)
        ledger = _ledger(project.volumes[0].settings, stack, job)
        volumes, siblings, start = prepared_volumes(project, ledger, intent, job)
        journal = stack.enter_context(closing(Journal(folder.work, start)))
        if intent.fresh and banks:
            fix = "For its next puzzles, add a ledger, and build into a new folder with --out."
            job.warn(Problem("--fresh does not move on through a file of puzzles.", fix))
        try:
            for volume in volumes:
                volume.lay_out(banks, siblings, journal)
            for volume in volumes:
                volume.make_puzzles(siblings)
        except NotFound:
            standings = (volume.standing for volume in volumes)
            if not any(each.asked is not None or each.earlier for each in standings):
                journal.discard()  # or the next run would be held to an unlucky seed
            raise
        placing, identities = Placing(folder), set[str]()
        labels = {each.folder: each.settings.label for each in project.volumes if each.folder}
        for volume in volumes:
            volume.stage(folder, identities, labels)
            volume.place(placing)
        with _recording(volumes, ledger):
            folder.commit(placing.moves)
        journal.discard()
        job.warn(*placing.warnings, *(warning for volume in volumes for warning in volume.changes))
    results = [volume.result() for volume in volumes]
    return Built(intent.folder, results, placing.changed, sorted(placing.retired), placing.backups)


def _ledger(settings: Publication, stack: ExitStack, job: Job) -> "Ledger | None":
    if not settings.ledger:
        return None
    from publisher.store.ledger.file import open_ledger

    path = beside(settings.place_of("ledger"), settings.ledger)
    ledger = stack.enter_context(open_ledger(path, job.warn))
    if ledger.is_new:
        job.warn(Problem(f"There was no ledger at {path}, so a new one is started."))
    return ledger


@contextmanager
def _recording(volumes: list[VolumeBuild], ledger: "Ledger | None") -> Iterator[None]:
    """Around the moment that the files are put in place, so that none is ever unrecorded."""
    records = [(volume, record) for volume in volumes if (record := volume.record())]
    checkpoint()  # the last: from here on, the build is finished whatever is asked
    if not ledger:
        yield
        return
    ledger.commit()
    try:
        yield
    except PublisherError:
        for _, record in records:
            record.undo()
        ledger.commit()
        raise
    for volume, record in records:
        volume.confirm(record)
    ledger.commit()
