"""Prepares the volumes of a build: what each follows on from, and its seed. Nothing is written."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from publisher.building.volume import VolumeBuild
from publisher.config.project import Project, Volume
from publisher.confinement import permitted
from publisher.errors import InputError, Problem, quoted
from publisher.formats.manifest import WORK
from publisher.job import Job
from publisher.store.intent import Intent
from publisher.store.journal import FILE as JOURNAL
from publisher.store.journal import Start, journal_start
from publisher.store.manifest import Manifest, manifests_at
from publisher.store.standing import Standing
from publisher.supply.replace import named_puzzles
from publisher.supply.siblings import Siblings

if TYPE_CHECKING:
    from publisher.store.ledger.file import Ledger


class Prepared(NamedTuple):
    volumes: list[VolumeBuild]
    siblings: Siblings
    start: Start


def prepared_volumes(
    project: Project, ledger: "Ledger | None", intent: Intent, job: Job
) -> Prepared:
    permitted(intent.folder / WORK / JOURNAL)
    standings = _standings(project, ledger, intent, job)
    start = _start(standings, intent)
    volumes = _volume_builds(project, standings, start.seed, intent, job)
    return Prepared(volumes, _siblings(volumes, intent.folder), start)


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
        (each.title, _unnumbered(each.fields.get("label", ""))): each
        for each in _volume_manifests(intent.folder)
    }
    uses = Counter(_unnumbered(each.settings.label) for each in project.volumes)
    for volume, manifests in zip(project.volumes, found, strict=True):
        name = _unnumbered(volume.settings.label)
        is_in_place = any(each.fields.get("label") == volume.settings.label for each in manifests)
        was = built.get((volume.settings.title, name))
        if volume.number and was and not is_in_place and uses[name] == 1:
            cause = (
                f"{quoted(name)} was built as volume {was.volume}, and is now volume "
                f"{volume.number}."
            )
            fix = (
                "To keep its number and its puzzles, put it back in its place, with new volumes "
                f"at the end, or give it the line volume: {was.volume}.\n"
                f"  If it is to have those of volume {volume.number}, run: "
                f"{intent.command(same_as=(manifests or [was])[0].id)}"
            )
            raise InputError(Problem(cause, fix, volume.settings.place_of()))


def _unnumbered(label: str) -> str:
    """A volume's label without its number."""
    return label.rpartition(" / ")[0]


def _volume_manifests(root: Path) -> Iterator[Manifest]:
    """A manifest of each volume that has been built here, whether or not it is still listed."""
    for folder in sorted([*root.glob("volume-*/"), *root.glob("week-*/")]):
        yield from (each for each in manifests_at(folder, (), or_none=True)[:1] if each.volume)


def _start(standings: list[Standing], intent: Intent) -> Start:
    """The seed to use. A finished build outranks a stopped one; --fresh continues a --fresh."""
    if standings[0].asked is not None:
        return Start(standings[0].asked)
    last = next((each.seed for each in standings if each.seed is not None), None)
    stopped = journal_start(intent.folder / WORK)
    if not intent.fresh:
        return Start(last) if last is not None else stopped or Start(intent.drawn_seed())
    if stopped and stopped.redrawn and last != stopped.seed:
        return stopped
    return Start(intent.drawn_seed(), redrawn=True)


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
            own_seed = _seed_for_missing(volume, standing, standings, own_seed, intent, job)
        builds.append(VolumeBuild(volume, standing, own_seed, vacated, intent, job))
    return builds


def _seed_for_missing(
    volume: Volume, standing: Standing, series: list[Standing], seed: int, intent: Intent, job: Job
) -> int:
    """The seed for a volume with no folder and no ledger. The others may remember one there."""
    listings = (each.fields.get("volumes") or {} for other in series for each in other.manifests)
    label = next((each[volume.folder] for each in listings if volume.folder in each), None)
    if label is None:
        return seed
    if label != volume.settings.label and standing.asked is None:
        return intent.drawn_seed()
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
