"""What a section's `type` means, and what else must change when a form changes it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from publisher.base.errors import InputError, Invalid, KeyPath, Place, as_word
from publisher.config.settings.any_section import Daily
from publisher.config.values.schema import checked
from publisher.config.yaml.nodes import Keys, nodes_at
from publisher.puzzles.grades import GRADES, nearest_grade
from publisher.puzzles.registry import USUAL, family_for
from publisher.puzzles.section import Section
from publisher.web.editing.comments import without_comments_on
from publisher.web.editing.edits import edited, values_of
from publisher.web.editing.longhand import Value, longhand, role_under
from publisher.web.editing.paths import changed, value_at
from publisher.words.section import WordSection

Edit = tuple[KeyPath, Value | None]


def meanings_in(values: Value) -> dict[str, dict[str, Any]]:
    """Return the `family` that each `type` in a config means, by the word as it was typed.

    `is_kind` says that the word also chooses a kind within the family. Unknown words are left out.
    """
    meanings = {}
    for _, section in _sections_in(values):
        if isinstance(typed := section.get("type"), str):
            with suppress(Invalid):
                family = family_for(typed)
                is_kind = as_word(typed) not in (family.name, *family.aliases)
                meanings[typed] = {"family": family.name, "is_kind": is_kind}
    return meanings


def with_consequences(text: str, edits: Sequence[Edit]) -> str:
    """Apply edits to a config's text, with all that follows from changing a section's family."""
    values: Value = values_of(text)
    is_worksheet = as_word(str(value_at(values, ("kind",)))) == "worksheet"
    all_edits: list[Edit] = []
    for path, value in edits:
        needed: dict[str, Value | None] = {}
        if path[-1:] == ("type",) and (section := dict(_sections_in(values)).get(path[:-1])):
            old, new = _settings_for(section.get("type")), _settings_for(value)
            if new and new is not old:
                foreign = _foreign_keys(old, new) if old else set()
                needed = _changes_to_suit(new, section, foreign)
                if is_worksheet and "count" in section and _starts_taking_words(old, new):
                    needed["count"] = "1"  # with more, a pupil would get the same words again
                text = without_comments_on(text, path[:-1], foreign)
        for edit in (*(((*path[:-1], key), to) for key, to in needed.items()), (path, value)):
            values = longhand(changed(values, *edit))
            all_edits.append(edit)
    return edited(text, all_edits)


def _foreign_keys(old: type[Section], new: type[Section]) -> set[str]:
    """Return the settings of one family that another lacks, or has with another meaning."""
    is_wordy = issubclass(old, WordSection) and issubclass(new, WordSection)
    alike = {*(WordSection if is_wordy else Section).known_keys(), "shape"}
    return {*old.known_keys()} - (alike & {*new.known_keys()})


def _starts_taking_words(old: type[Section] | None, new: type[Section]) -> bool:
    return bool(old and issubclass(new, WordSection) and not issubclass(old, WordSection))


def _sections_in(
    value: Value, path: KeyPath = (), role: str = "config"
) -> Iterator[tuple[KeyPath, dict[str, Value]]]:
    """Yield every section in some longhand values, with its path."""
    if isinstance(value, str):
        return
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        is_listed = role in ("puzzles", "day", "together")
        if is_listed and isinstance(child, dict) and "together" not in child:
            yield (*path, key), child
        else:
            yield from _sections_in(child, (*path, key), role_under(role, key))


def _settings_for(typed: Value | None) -> type[Section] | None:
    """Return the class of section that a `type` chooses, or None if it chooses none."""
    try:
        settings: type[Section] = family_for(str(typed or USUAL)).Section
    except Invalid:
        return None
    return settings


def _changes_to_suit(
    settings: type[Section], section: dict[str, Value], foreign: set[str]
) -> dict[str, Value | None]:
    """Return the changes with which a section suits another family. None removes a setting.

    A grade that the family lacks becomes the nearest that it has, since a section needs one.
    """
    changes: dict[str, Value | None] = {}
    kept = {key: value for key, value in section.items() if key in ("difficulty", "from")}
    if not _accepts(settings, kept):
        grade = as_word(str(section.get("difficulty")))
        offered = [each for each in GRADES if _accepts(settings, {"difficulty": each})]
        nearest = nearest_grade(grade if grade in GRADES else "easy", offered or GRADES)
        changes["difficulty"] = kept["difficulty"] = nearest
    shared = {*Section.known_keys(), *Daily.known_keys()}
    for key, value in section.items():
        if key not in shared:
            if key not in foreign and _accepts(settings, {**kept, key: value}):
                kept[key] = value
            else:
                changes[key] = None
    return changes


def _accepts(settings: type[Section], section: dict[str, Value]) -> bool:
    given = nodes_at(Place(""), {**section, "count": "1"})
    assert isinstance(given, Keys)
    try:
        checked(settings, given, [])
    except InputError:
        return False
    return True
