"""A column's chain of issues in the ledger: those it has printed, and those before and after."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from publisher.config.settings.publication import DateRange
from publisher.errors import Place, Problem, PublisherError, Warn, as_typed, quoted
from publisher.formats.record import puzzle_from
from publisher.store.ledger.file import Appearance, Ledger
from publisher.store.ledger.history import History
from publisher.store.ledger.states import CURRENT, PENDING, PRINTED, SUPERSEDED

_OF_SERIES = "series IN (?, '')"  # a manifest of format 1 does not say what column it is


def own_issues(
    history: History, dates: DateRange, seed: int | None, warn: Warn
) -> list[Appearance]:
    """What this config has printed on these dates, perhaps into another folder.

    A seed that was asked for, and differs, starts again.
    """
    rows = history.ledger.rows(
        f"{_OF_SERIES} AND date BETWEEN ? AND ? AND ({CURRENT} OR (state = ? AND seed = ?)) "
        "ORDER BY state = ? DESC, id DESC",
        *(
            dates.series,
            str(dates.first),
            str(dates.last),
            SUPERSEDED,
            None if history.identity else seed,
            PRINTED,
        ),
    )
    own = [
        row
        for row in rows
        if row.identity == history.identity
        or row.publication == history.folder
        or row.config in (history.config, None)
    ]
    others = (row for row in reversed(rows) if row.state == PRINTED and row not in own)
    if other := next((row for row in others if puzzle_from(row.entry) not in history.held), None):
        fix = (
            "If start is wrong, correct it, and build the other again too. "
            "If this is another column, give it another title."
        )
        warn(Problem(f"The ledger already has {other}. This build takes its place.", fix))
    return [row for row in own if seed in (None, row.seed)]


def issue_before(
    ledger: Ledger, dates: DateRange, edition: str = "", appears_on: Callable[[date], bool] = bool
) -> Appearance | None:
    """The last issue before these dates: an edition's, or if none is named, anybody's.

    Issues from before there were editions count for each edition that appears on their weekday.
    """
    rows = ledger.rows(
        f"{_OF_SERIES} AND date < ? AND {CURRENT} "
        "ORDER BY date DESC, series DESC, id DESC LIMIT 400",
        *(dates.series, str(dates.first)),
    )
    for row in rows:
        day = date.fromisoformat(row.date or "")
        if not edition or (edition in row.editions if row.editions else appears_on(day)):
            if row.state == PENDING:
                cause = f"The build of {row} was stopped as it finished, so its puzzle is in doubt."
                place = Place(str(ledger.path))
                raise PublisherError(Problem(cause, "Run that build again first.", place))
            return _whole_day(row, rows, edition)
    return None


def _whole_day(row: Appearance, rows: Sequence[Appearance], edition: str) -> Appearance:
    """Its day's last puzzle, with any others of that day under "with"."""
    same = (
        each
        for each in rows
        if (each.date, each.identity, each.state) == (row.date, row.identity, row.state)
    )
    own = (
        each for each in same if not (edition and each.editions) or edition in (each.editions or ())
    )
    *others, last = sorted(
        {each.entry["number"]: each for each in (*own, row)}.values(),
        key=lambda each: each.entry["number"],
    )
    return (
        last._replace(entry={**last.entry, "with": [each.entry for each in others]})
        if others
        else last
    )


def knows_date(ledger: Ledger, dates: DateRange, day: str) -> bool:
    """Whether the ledger has, or once had, an issue of this column on a day."""
    return bool(ledger.rows(f"{_OF_SERIES} AND date = ? LIMIT 1", dates.series, day))


def stated_first_number(ledger: Ledger, row: Appearance) -> int | None:
    """What a row's config gave as `first_number`. Format 1 shows only where its numbers began."""
    if row.first_number is not None:
        return row.first_number
    return min(int(each.entry["number"]) for each in ledger.rows("identity IS ?", row.identity))


def other_column(ledger: Ledger, dates: DateRange) -> Iterator[Problem]:
    """A warning, if a column with no past may be meant to continue one of another name."""
    for other in ledger.rows(
        f"series IS NOT NULL AND date < ? AND {CURRENT} ORDER BY date DESC, id DESC LIMIT 1",
        str(dates.first),
    ):
        fix = f"To continue that one, add the line series: {quoted(other.series, 300)}"
        yield Problem(f"This starts a new column, apart from {other}.", fix)


def broken_links(
    ledger: Ledger, dates: DateRange, is_renumbered: bool, identity: str
) -> Iterator[Problem]:
    """A warning, if the issues after these dates were built to follow others than are there now."""
    rows = ledger.rows(
        "series = ? AND date >= ? AND state = ? ORDER BY date LIMIT 4100",
        *(dates.series, str(dates.first), PRINTED),
    )
    last: dict[str, Appearance] = {}  # by edition
    number = 0
    for row in sorted(rows, key=lambda each: (each.date, each.entry["number"])):
        follows = row.editions or {"": row.follows}
        if (row.date or "") <= str(dates.last):
            last |= dict.fromkeys(follows, row)
            number = row.entry["number"]
            continue
        before = {name: last.pop(name) for name in follows if name in last}
        stale = [each for name, each in before.items() if follows[name] != each.entry["solution"]]
        restarts = row.first_number == row.entry["number"]
        # With editions a gap is usual, since a day may be printed by none of them.
        skips = row.entry["number"] > number + 1 and (is_renumbered or not row.editions)
        if number and not restarts and (skips or row.entry["number"] <= number):
            stale += before.values()
        if stale:
            cause = f"The answer or the number in {row} does not follow from {stale[0].date}."
            withdraw = f"publisher ledger withdraw {as_typed(ledger.path)}"
            fix = (
                "Build that one again, with its own start and days, and --out "
                f"{as_typed(ledger.path.parent.joinpath(row.publication))}. Its puzzles will "
                "stay.\n"
                f"  If that one has the wrong dates, run: {withdraw} {row.identity}\n"
                f"  If this one has, run: {withdraw} {identity}"
            )
            yield Problem(cause, fix)
            return
        number = 0
