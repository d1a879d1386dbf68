"""`--restore`: preparing a build that prints an earlier printing's puzzles again, exactly."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from publisher.base.errors import InputError, Place, Problem, as_typed, either
from publisher.base.job import Job
from publisher.base.manifest import EARLIER
from publisher.building.options import BuildOptions
from publisher.building.preparing import Prepared
from publisher.building.publication import Found
from publisher.building.supply.gather import PuzzleCache
from publisher.building.supply.imports import Banks, Owned
from publisher.config.orders import orders_for
from publisher.config.project import Project, Volume
from publisher.config.reading import TEXT_NAME, config_in_place_of
from publisher.config.settings.publication import Publication
from publisher.config.yaml.nodes import nodes_at
from publisher.ledger.ledger import Ledger
from publisher.ledger.records import Build, Days, Part, signature_of


def prepared_to_restore(
    project: Project,
    ledger: Ledger,
    found: Found,
    options: BuildOptions,
    job: Job,
    tries: PuzzleCache,
) -> Prepared:
    """Return the volumes, laid out with the puzzles of the printing that --restore names.

    The present config is used if it gives exactly that printing, or else the stored config.
    """
    builds = ledger.builds_of(found.publication)
    build = next((b for b in reversed(builds) if b.printing == options.restore), None)
    if not build:
        has = f"has printings 1 to {max(b.printing for b in builds)}" if builds else "is not built"
        cause = f"There is no printing {options.restore}: what goes in {options.folder} {has}."
        config = as_typed(options.config or "CONFIG")
        fix = either(f"For the list, run: publisher history {config}", "Files lists them.")
        raise InputError(Problem(cause, fix))
    asked = found.request.seed
    found = found._replace(request=found.request._replace(days=build.days))
    for is_own_config, is_from_ledger in ((False, False), (True, False), (True, True)):
        with suppress(InputError):
            chosen = _stored_config(project, ledger, build) if is_own_config else project
            if chosen and _has_parts_of(chosen, build):
                banks = _banks_in(build, chosen) if is_from_ledger else None
                # With the seed that the config now has, the next build keeps what is restored.
                own, until = options._replace(seed=asked), date.max if is_own_config else None
                trial = Prepared(chosen, ledger, found, own, Job(job.cores), build, until)
                trial.lay_out(tries, banks)
                if _is_exact(trial, build):
                    prepared = Prepared(chosen, ledger, found, own, job, build, until)
                    prepared.lay_out(tries, banks)
                    return prepared
    reason = "a file that it used has changed, or it was withdrawn and its puzzles used elsewhere"
    if ledger.config_text(build) is None:
        reason = "the config has changed since, and this ledger never had the one of that time"
    cause = f"Printing {build.printing} cannot be made again: {reason}."
    fix = f"Put that back as it was. Its finished files are under {options.folder / EARLIER}."
    raise InputError(Problem(cause, fix))


def _has_parts_of(project: Project, build: Build) -> bool:
    def is_alike(volume: Volume, part: Part) -> bool:
        dates, day = volume.settings.date_range, volume.settings.sheet_date
        days = dates and Days(dates.first, dates.last)
        return volume.folder == part.folder and days == part.days and part.day in (None, day)

    return len(project.volumes) == len(build.parts) and all(
        map(is_alike, project.volumes, build.parts)
    )


def _banks_in(build: Build, project: Project) -> Banks | None:
    """Return banks of a build's recorded puzzles, to use in place of the user's files.

    Return None if a section prints credits, because the ledger does not store them.
    """
    sections = [section for volume in project.volumes for section in volume.settings.sections]
    if any(section.credits for section in sections):
        return None
    made = {
        recipe.key
        for order in orders_for(own for own in sections if not own.source)
        for recipe, _ in order.places
    }
    entries = {e.key: e for part in build.parts for e in part.entries if e.recipe not in made}
    bank = [Owned(entry.graded, Place(TEXT_NAME)) for entry in entries.values()]
    return lambda _: bank


def _is_exact(prepared: Prepared, build: Build) -> bool:
    for volume, part in zip(prepared.volumes, build.parts, strict=True):
        if volume.supplied.stock.plan.make:
            return False
        volume.make_puzzles(prepared.siblings)
        if signature_of(volume.placed()) != part.signature:
            return False
    return True


def _stored_config(project: Project, ledger: Ledger, build: Build) -> Project | None:
    """Return the config that a build used, with the class list as it was then."""
    if (text := ledger.config_text(build)) is None:
        return None
    place = project.volumes[0].settings.place_of() or Place(TEXT_NAME)
    stored = config_in_place_of(Path(place.file), text)._replace(file=project.file)
    volumes = [
        volume._replace(
            settings=_with_pupils(volume.settings, part, place),
            editions={
                name: _with_pupils(own, part, place) for name, own in volume.editions.items()
            },
        )
        for volume, part in zip(stored.volumes, build.parts, strict=False)
    ]
    return stored._replace(volumes=volumes)


def _with_pupils(settings: Publication, part: Part, place: Place) -> Publication:
    typed = [
        {key: value for key, value in pupil.items() if key != "marks"}
        for pupil in part.load().pupils
        if pupil["name"]
    ]
    if not typed:
        return settings
    students = type(settings).value_of("students", nodes_at(place, typed))
    return settings.model_copy(update={"students": students})
