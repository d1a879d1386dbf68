"""Stops a build that would cost a volume its puzzles, or follow an issue that is in doubt."""

from collections import Counter
from collections.abc import Sequence

from publisher.base.errors import (
    InputError,
    Problem,
    PublisherError,
    either,
    listing,
    quoted,
    run,
    setting,
    worded,
)
from publisher.building.options import BuildOptions
from publisher.building.pasts import Start
from publisher.config.project import Volume
from publisher.ledger.column import builds_by_day
from publisher.ledger.records import Build
from publisher.ledger.restoring import Export


def check_delivered(start: Start, builds: Sequence[Build], export: Export) -> None:
    """Raise PublisherError if the previous issue's build may not have delivered its files."""
    covered = builds_by_day(builds)
    for entry in (entry for entries in start.past.previous.values() for entry in entries):
        build = covered.get(entry.day) if entry.day else None
        if build and not (build.is_delivered or build.signature <= export.signature):
            cause = f"The build of {build.days} was stopped as it finished, so it is in doubt."
            raise PublisherError(Problem(cause, "Run that build again first."))


def check_none_replaced(
    volumes: Sequence[Volume], starts: Sequence[Start], options: BuildOptions
) -> None:
    """Raise InputError if a build that adds a volume would also replace another's puzzles."""
    pairs = list(zip(volumes, starts, strict=True))
    replaced = [volume.folder for volume, start in pairs if start.past.printed and not start.part]
    added = [volume.folder for volume, start in pairs if not start.past.printed]
    if replaced and added:
        new, old = listing(added, "and"), listing(replaced, "and")
        cause = f"That would add {new}, and also replace every puzzle of {old}."
        how = "with the seed as it was"
        if options.fresh:
            how = either("without --fresh", "with the puzzles as they were")
        then = ": what is added gets new puzzles anyway. Then the rest can change."
        raise InputError(Problem(cause, worded("Build ", how, then)))


def check_none_moved(
    volumes: Sequence[Volume],
    starts: Sequence[Start],
    builds: Sequence[Build],
    options: BuildOptions,
) -> None:
    """Raise InputError if a volume has moved to another's number, and would take its puzzles."""
    names = Counter(_unnumbered(volume.settings.label) for volume in volumes)
    built = {_unnumbered(part.label): part for b in builds for part in b.parts if part.folder}
    for volume, (part, *_) in zip(volumes, starts, strict=True):
        name, number = _unnumbered(label := volume.settings.label), volume.number
        was = built.get(name) if number and not volume.is_week and names[name] == 1 else None
        if was and part and part.label != label and was.number != number:
            cause = f"{quoted(name)} was built as volume {was.number}, and is now volume {number}."
            fix = worded(
                "To keep its number and its puzzles, put it back in its place, with new "
                "volumes at the end, or give it ",
                either("the line "),
                setting("volume", was.number),
                f".\n  If it is to have those of volume {number}",
                run(options.command(same_as=part.id)),
            )
            raise InputError(Problem(cause, fix, volume.settings.place_of()))


def _unnumbered(label: str) -> str:
    """Return a volume's label without its number."""
    return label.rpartition(" / ")[0]
