"""What `plan` describes: the editions of a first build, whatever a folder or a ledger may hold."""

from publisher.building.encodings import warn_of_encodings
from publisher.config.project import Project
from publisher.edition import Edition
from publisher.job import Job
from publisher.supply.past import Past
from publisher.supply.siblings import Siblings
from publisher.supply.supply import own_files_of, supply


def planned_editions(
    project: Project, seed: int, job: Job, past: Past | None = None
) -> dict[str, Edition]:
    """Every edition, by its folder within the build's. Puzzles are made as pages need them."""
    editions = {}
    with job.running():
        warn_of_encodings(project, job.warn)
        banks, siblings = own_files_of(project, job), Siblings()
        for volume in project.volumes:
            supplied = supply(volume, banks, seed, siblings.added_to(past or Past(), volume), job)
            siblings.remember(volume.folder, supplied.stock.ready)
            for name, settings in volume.editions.items():
                editions[volume.folder_of(name)] = Edition(settings, supplied.lineups[name])
    return editions
