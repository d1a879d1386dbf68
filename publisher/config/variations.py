"""`editions` and `volumes`: a config's settings, with those that differ laid over them."""

import re

from publisher.base.errors import (
    Change,
    InputError,
    Invalid,
    Problem,
    either,
    quoted,
    setting,
    worded,
)
from publisher.base.manifest import EARLIER
from publisher.config.settings.schedule import USUAL_WEEK, is_day_off, with_full_names
from publisher.config.values.dates import WEEKDAYS
from publisher.config.values.scalars import TRUTHS
from publisher.config.values.wholes import parse_whole
from publisher.config.yaml.nodes import Items, Keys, Node, keys_at, nodes_at, text_at, without

MOST_EDITIONS, MOST_VOLUMES = 50, 200
# These decide which puzzles there are, and their numbers.
_SAME_IN_EDITIONS = (
    "kind puzzles seed ledger students start days first_number volume editions volumes "
    "weeks week share interleave"
)
_SAME_IN_VOLUMES = "kind ledger volumes"
_NOT_MERGED = ("puzzles", "students")  # maps that are replaced, and not merged
_ONE_SETTING = {"edition", "edition_statement"}  # under two names
_FOLDER_NAME = re.compile(r"\w([\w &'+.,()-]{0,58}[\w)])?")
_NOT_A_FOLDER = re.compile(
    rf"{EARLIER}|(volume|week)-\d+|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?"
    r"|.*\.(pdf|png|json|csv|svg|eps|tiff|txt)",
    re.I,
)


def volumes_in(given: Keys, problems: list[Problem]) -> list[tuple[int | None, Keys]]:
    """Return each volume's number and settings. With no `volumes`, there is one, unnumbered."""
    listed, shared = given.get("volumes"), without(given, "volumes")
    if listed is None or listed == "":
        return [(None, shared)]
    if not isinstance(listed, Items) or not 0 < len(listed) <= MOST_VOLUMES:
        cause = f"volumes takes a list of 1 to {MOST_VOLUMES} books."
        fix = "Start each on a line below with a dash, as in - title: The First Book"
        raise InputError(*problems, Problem(cause, fix, listed.place))
    found: dict[int, Keys] = {}
    number = (_volume_number(shared) or 1) - 1
    for item in listed:
        own = differences(item, _SAME_IN_VOLUMES, "volume", problems)
        number = _volume_number(own) or number + 1
        if number in found:
            cause = f"Two volumes have the number {number}."
            how = either(", as in volume: 3", " number in ", setting("volume"))
            problems.append(Problem(cause, worded("Give each its own", how, "."), item.place))
        own["volume"] = own.get("volume") or text_at(str(number), item.place)
        found[number] = with_differences(shared, own)
    return list(found.items())


def editions_in(given: Keys, problems: list[Problem]) -> tuple[Keys, dict[str, Keys]]:
    """Return the settings that the editions share, and each edition's full settings by name."""
    listed, shared = given.get("editions"), without(given, "editions")
    if listed is None or listed == "":
        return shared, {}
    if not isinstance(listed, Keys) or not 0 < len(listed) <= MOST_EDITIONS:
        cause = f"editions takes 1 to {MOST_EDITIONS} names, each with the settings that differ."
        fix = "Put each on a line below, indented, as in paperback: {printer: kdp}"
        if isinstance(listed, str):
            fix += "\n  To print a line such as Second edition, use edition_statement."
        raise InputError(*problems, Problem(cause, fix, listed.place))
    editions = {}
    for typed, differing in listed.typed():
        name = typed.strip()
        if not _FOLDER_NAME.fullmatch(name) or _NOT_A_FOLDER.fullmatch(name):
            cause = f"{quoted(name)} cannot be an edition's name, which is also its folder's."
            fix = "Use up to 60 letters, digits, spaces and hyphens, as in large-print."
            problems.append(Problem(cause, fix, differing.place))
        own = differences(differing, _SAME_IN_EDITIONS, "edition", problems)
        editions[name] = with_differences(shared, own)
    return shared, editions


def differences(given: Node, fixed: str, what: str, problems: list[Problem]) -> Keys:
    """Return the settings of one volume, edition or week, without the keys listed in `fixed`.

    Those keys must be the same for all, so each that is given adds a problem.
    """
    if not isinstance(given, Keys):
        if given != "":
            fix = "Write the settings that differ, as in title: Another Title."
            problems.append(Problem(f"Settings are expected for this {what}.", fix, given.place))
        return keys_at(given.place)
    for key in given.keys() & fixed.split():
        fix = worded(
            "Set it once",
            either(", at the top of the config.", f", outside the {what}s.", Change({"": None})),
        )
        if key == "puzzles":
            fix = worded(
                "Editions have the same puzzles. For books with different ones, use ",
                setting("volumes"),
                ".",
            )
        problems.append(
            Problem(worded(f"Every {what} has the same ", setting(key), "."), fix, given[key].place)
        )
    return without(given, *fixed.split())


def with_differences(under: Keys, over: Keys) -> Keys:
    """Return the shared settings `under`, with the settings in `over` laid over them.

    Maps are merged, and holidays added. Any other value, even an empty one, is replaced.
    """
    if over.keys() & _ONE_SETTING:
        under = without(under, *_ONE_SETTING)
    merged = keys_at(over.place, **under)
    for key, value in over.items():
        old = merged.get(key)
        if key == "schedule" and isinstance(value, Keys):
            merged[key] = _edition_schedule(value, under)
        elif key == "holidays" and old:
            merged[key] = both = Items([*_as_list(old), *_as_list(value)])
            both.place = value.place
        elif isinstance(old, Keys) and isinstance(value, Keys) and key not in _NOT_MERGED:
            merged[key] = with_differences(old, value)
        elif not (isinstance(old, Keys) and TRUTHS.get(str(value).lower())):
            merged[key] = value
    return merged


def _edition_schedule(schedule: Keys, under: Keys) -> Keys:
    """Return an edition's schedule, which replaces the shared one.

    If it only names days off, it is merged into the shared or default schedule instead.
    """
    if not all(map(is_day_off, schedule.values())):
        return schedule
    week = under.get("schedule")
    if not isinstance(week, Keys):
        usual = zip(WEEKDAYS, USUAL_WEEK, strict=True)
        week = nodes_at(schedule.place, dict(usual))
    return keys_at(schedule.place, **{**with_full_names(week), **with_full_names(schedule)})


def _as_list(given: Node) -> list[Node]:
    if isinstance(given, Items):
        return given
    return [] if given == "" else [given]


def _volume_number(given: Keys) -> int | None:
    """Return the volume's number, or None if it is absent or invalid. Validation reports errors."""
    try:
        return parse_whole(str(given.get("volume", "")), 1, 9999)
    except Invalid:
        return None
