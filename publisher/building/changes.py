"""What a rebuild does to the puzzles that were in print, so that none changes in silence."""

from collections.abc import Mapping, Sequence
from typing import Any

from publisher.config.settings.publication import DateRange
from publisher.errors import InputError, Problem, counted
from publisher.model.puzzle import grid_text
from publisher.store.entries import Entry
from publisher.store.intent import Intent
from publisher.store.standing import Standing


def changes_to(
    standing: Standing,
    vacated: Sequence[Entry],
    manifests: Sequence[Mapping[str, Any]],
    intent: Intent,
    dates: DateRange | None,
) -> list[Problem]:
    """Warnings of puzzles that have gone or moved. With --replace, either is an error."""
    now = {
        (each["givens"], each["solution"]): (each.get("sheet", ""), each["number"])
        for manifest in manifests
        for each in manifest["puzzles"]
    }
    days = {each.get("date") for manifest in manifests for each in manifest["puzzles"]}
    rejected = {each.puzzle for each in vacated}
    last = (entry for each in standing.manifests for entry in each.puzzles)
    before = {
        each.puzzle: each for each in (*standing.earlier, *last) if each.puzzle not in rejected
    }
    gone, moved = [], []
    for entry in before.values():
        if not entry.is_within(dates):
            continue
        place = now.get((grid_text(entry.puzzle.givens), grid_text(entry.graded.solution)))
        if place is None:
            gone.append(entry)
        elif not entry.day:
            sheet, number = place
            if number != entry.number or not (entry.is_shared or sheet == entry.sheet):
                moved.append(entry)
    if vacated and (others := gone + moved):
        cause = (
            f"That would also move or drop {counted(len(others), 'other puzzle')}, the first "
            f"being {others[0]}."
        )
        fix = (
            "If you have changed the config, build once without --replace first. "
            "If the puzzle is from a file, add one of the same grade to that file."
        )
        raise InputError(Problem(cause, fix))
    warnings = []
    if changed := sorted(each.day for each in gone if each.day and str(each.day) in days):
        cause = (
            f"The puzzle has changed on {counted(len(changed), 'day')}, the first being "
            f"{changed[0]}."
        )
        warnings.append(
            Problem(cause, "Send those files again, and the next issue's, which has the answer.")
        )
    elif gone and not intent.fresh:
        cause = (
            f"This drops {counted(len(gone), 'puzzle')} that the last build had, the first being "
            f"{gone[0]}."
        )
        warnings.append(
            Problem(cause, "If that was not meant, put the config back, and build again.")
        )
    if moved and not intent.fresh:
        cause = (
            f"This gives {counted(len(moved), 'kept puzzle')} another place, the first being "
            f"{moved[0]}."
        )
        warnings.append(Problem(cause, "Do not mix its pages with those of the last build."))
    return warnings
