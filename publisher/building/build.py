"""A build: every volume and edition of a project, put in place together or not at all."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from publisher.building.doubts import warn_of_encodings
from publisher.building.volume import BuiltVolume, VolumeBuild
from publisher.chance import new_seed
from publisher.config.project import Project, Volume
from publisher.config.settings.publication import Publication
from publisher.errors import InputError, Problem, PublisherError, quoted
from publisher.job import Job, checkpoint
from publisher.store.folder import building_in
from publisher.store.intent import Intent
from publisher.store.journal import Journal, Start, journal_start
from publisher.store.manifest import Manifest, manifests_at
from publisher.store.placing import Placing
from publisher.store.standing import Standing
from publisher.supply.make import NotFound
from publisher.supply.replace import named_puzzles
from publisher.supply.siblings import Siblings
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
        standings = _standings(project, ledger, intent, job)
        start = _start(standings, intent.fresh, journal_start(folder.work))
        journal = stack.enter_context(closing(Journal(folder.work, start)))
        volumes = _volume_builds(project, standings, start.seed, intent, job)
        siblings = _siblings(volumes, intent.folder)
        if intent.fresh and banks:
            fix = "For its next puzzles, add a ledger, and build into a new folder with --out."
            job.warn(Problem("--fresh does not move on through a file of puzzles.", fix))
        try:
            for volume in volumes:
                volume.lay_out(banks, siblings, journal)
            for volume in volumes:
                volume.make_puzzles(siblings)
        except NotFound:
            if not any(each.asked is not None or each.earlier for each in standings):
                journal.discard()  # or the next run would be held to an unlucky seed
            raise
        placing, identities = Placing(folder), set[str]()
        for volume in volumes:
            volume.stage(
                folder,
                identities,
                {each.folder: each.settings.label for each in project.volumes if each.folder},
            )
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


def _standings(
    project: Project, ledger: "Ledger | None", intent: Intent, job: Job
) -> list[Standing]:
    found = [
        manifests_at(intent.folder / each.folder, each.editions, intent.fresh)
        for each in project.volumes
    ]
    for at, volume in enumerate(project.volumes):
        if volume.number and not found[at]:  # a lone book becomes a volume of its series
            lone = manifests_at(intent.folder, volume.editions, intent.fresh)
            if lone and (lone[0].volume or project.volumes[0].number) == volume.number:
                found[at] = lone
    is_confirmed = any(each.id == intent.same_as for manifests in found for each in manifests)
    if intent.same_as and not is_confirmed and (not ledger or len(found) > 1 or intent.fresh):
        cause = f"There is no publication {quoted(intent.same_as)} in {intent.folder}."
        raise InputError(Problem(cause, 'Give --as the "id" at the start of its puzzles.json.'))
    if not (is_confirmed or project.volumes[0].is_week):
        _check_order(project, found, intent)
    standings = []
    for volume, manifests in zip(project.volumes, found, strict=True):
        history = None
        if ledger:
            from publisher.store.ledger.history import History

            history = History(ledger, volume.settings, intent.folder / volume.folder, project.file)
        standings.append(Standing(volume, manifests, history, intent, is_confirmed, job.warn))
    return standings


def _check_order(project: Project, found: list[list[Manifest]], intent: Intent) -> None:
    """Stop if a volume has moved in the list, where it would take another's puzzles."""
    built = {
        (each.title, each.fields.get("label", "").rpartition(" / ")[0]): each
        for each in _volume_manifests(intent.folder)
    }
    for volume, manifests in zip(project.volumes, found, strict=True):
        names = volume.settings.title, volume.settings.label.rpartition(" / ")[0]
        is_in_place = any(each.fields.get("label") == volume.settings.label for each in manifests)
        others = [
            each for each in project.volumes if each.settings.label.rpartition(" / ")[0] == names[1]
        ]
        if volume.number and not is_in_place and len(others) == 1 and (was := built.get(names)):
            cause = (
                f"{quoted(names[1])} was built as volume {was.volume}, and is now volume "
                f"{volume.number}."
            )
            fix = (
                "To keep its number and its puzzles, put it back in its place, with new volumes "
                f"at the end, or give it the line volume: {was.volume}.\n"
                f"  If it is to have those of volume {volume.number}, run: "
                f"{intent.command(f'--as {(manifests or [was])[0].id}')}"
            )
            raise InputError(Problem(cause, fix, volume.settings.place_of()))


def _volume_manifests(root: Path) -> Iterator[Manifest]:
    """A manifest of each volume that has been built here, whether or not it is still listed."""
    for folder in sorted([*root.glob("volume-*/"), *root.glob("week-*/")]):
        yield from (each for each in manifests_at(folder, (), or_none=True)[:1] if each.volume)


def _start(standings: list[Standing], fresh: bool, stopped: Start | None) -> Start:
    """The seed to use. A finished build outranks a stopped one; --fresh continues a --fresh."""
    if standings[0].asked is not None:
        return Start(standings[0].asked)
    last = next((each.seed for each in standings if each.seed is not None), None)
    if not fresh:
        return Start(last) if last is not None else stopped or Start(new_seed())
    if stopped and stopped.redrawn and last != stopped.seed:
        return stopped
    return Start(new_seed(), redrawn=True)


def _volume_builds(
    project: Project, standings: list[Standing], seed: int, intent: Intent, job: Job
) -> list[VolumeBuild]:
    pairs = list(zip(project.volumes, standings, strict=True))
    earlier = {volume.number: standing.as_printed for volume, standing in pairs}
    named = {each.puzzle for typed in intent.replace for each in named_puzzles(typed, earlier)}
    builds = []
    for volume, standing in pairs:
        seeds = standing.asked, None if intent.fresh else standing.seed, seed
        vacated = [each for each in standing.earlier if each.puzzle in named]
        own_seed = next(each for each in seeds if each is not None)
        if not (standing.manifests or standing.history or intent.fresh):
            own_seed = _seed_for_missing(volume, standing, standings, own_seed, job)
        builds.append(VolumeBuild(volume, standing, own_seed, vacated, intent, job))
    return builds


def _seed_for_missing(
    volume: Volume, standing: Standing, series: list[Standing], seed: int, job: Job
) -> int:
    """The seed for a volume with no folder and no ledger. The others may remember one there."""
    listings = (each.fields.get("volumes") or {} for other in series for each in other.manifests)
    label = next((each[volume.folder] for each in listings if volume.folder in each), None)
    if label is None:
        return seed
    if label != volume.settings.label and standing.asked is None:
        return new_seed()
    cause = (
        f"{volume.folder}, which held {quoted(label)}, is gone. The seed makes its first puzzles "
        "again."
    )
    job.warn(
        Problem(cause, "Any that you had replaced are back. If you moved the folder, put it back.")
    )
    return seed


def _siblings(volumes: list[VolumeBuild], root: Path) -> Siblings:
    siblings, listed = Siblings(), {each.volume.folder for each in volumes}
    for manifest in _volume_manifests(root):
        if manifest.home.name not in listed:
            siblings.remember(manifest.home.name, [each.graded for each in manifest.puzzles])
    for each in volumes:
        others = (*each.standing.earlier, *each.standing.rejected)
        siblings.remember(each.volume.folder, [entry.graded for entry in others])
    return siblings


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
