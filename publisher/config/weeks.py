"""`weeks`: a worksheet's settings for each week of a term."""

from datetime import timedelta

from publisher.base.errors import InputError, Invalid, Problem, either, worded
from publisher.config.values.dates import parse_date
from publisher.config.values.wholes import parse_whole
from publisher.config.variations import differences, with_differences
from publisher.config.yaml.nodes import Items, Keys, Node, Scalar, keys_at, text_at, without

MOST_WEEKS = 99  # so that their folders sort
_SAME_IN_WEEKS = "kind ledger week pack cover extras listing"
_FIX = worded(
    "Write a count",
    either(
        ", as in weeks: 12, or a list, as in - {weeks: 4, puzzles: {easy: 2}}",
        " of weeks, such as 12.",
    ),
)


def weeks_in(given: Keys, problems: list[Problem]) -> list[tuple[int | None, Keys]]:
    """Return each week's number and settings. A week's own `start` moves all later weeks too."""
    listed, shared = given["weeks"], without(given, "weeks")
    stretches = listed if isinstance(listed, Items) else [keys_at(given.place, weeks=listed)]
    number, start = _whole_number(shared.get("week"), problems), shared.get("start")
    found: list[tuple[int | None, Keys]] = []
    for stretch in stretches:
        own = differences(stretch, _SAME_IN_WEEKS, "week", problems)
        start = own.get("start") or start
        for _ in range(_whole_number(own.get("weeks"), problems)):
            if number > MOST_WEEKS:
                cause = f"The weeks run past week {MOST_WEEKS}."
                fix = worded("Split them over several ", either("configs", "projects"), ".")
                raise InputError(*problems, Problem(cause, fix, stretch.place))
            week = with_differences(shared, without(own, "weeks"))
            week["week"] = text_at(str(number), listed.place)
            if start:
                week["start"], start = start, _week_after(start)
            found.append((number, week))
            number += 1
    return found


def _whole_number(given: Node | None, problems: list[Problem]) -> int:
    if given is None or given == "":
        return 1
    if not isinstance(given, Scalar):
        raise InputError(*problems, Problem("A number is expected here.", _FIX, given.place))
    try:
        return parse_whole(given, 1, MOST_WEEKS)
    except Invalid as mistake:
        raise InputError(*problems, mistake.at(given.place)) from None


def _week_after(start: Node) -> Node:
    """Return the date a week after `start`. A non-date is left for validation to report."""
    try:
        return text_at(str(parse_date(str(start)) + timedelta(weeks=1)), start.place)
    except Invalid:
        return start
