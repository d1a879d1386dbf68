"""Turns longhand back into the forms that the user typed, or else the shortest."""

from itertools import groupby

from publisher.puzzles.grades import GRADES
from publisher.web.editing.longhand import (
    Value,
    is_by_grade,
    listed,
    longhand,
    name_for,
    role_under,
    sections_in,
)
from publisher.web.editing.pairing import paired, renaming


def shorthand(new: Value, old: Value | None, role: str = "config") -> Value:
    """Return the form in which to write a longhand value, following the form of `old` if any."""
    if old is not None and longhand(old, role) == new and not _has_cover_paper(old, role):
        return old
    if isinstance(new, str):
        if role == "pattern" and "\n" in new:
            return list(new.split("\n")) if isinstance(old, list) else new + "\n"
        return new
    if isinstance(new, list):
        return _sections(new, old) if role == "puzzles" else _items(new, old, role)
    if role == "cover" and not new:
        return "true"
    if role in ("member", "extra") and len(new) == 1 and not isinstance(old, dict):
        (word,) = new.values()
        if word and longhand(word, role) == new and longhand(word, "day"):
            return word
    return _entries(new, old, role)


def _has_cover_paper(typed: Value, role: str) -> bool:
    """Tell whether a value holds a `paper` under `cover`.

    All of them must move to the top together, or an edition's would contradict the project's.
    """
    if isinstance(typed, str) or role not in ("config", "editions", "volumes", "cover"):
        return False
    if isinstance(typed, list):
        return any(_has_cover_paper(item, role_under(role, 0)) for item in typed)
    named = {name_for(role, key): value for key, value in typed.items()}
    if role == "cover":
        return "paper" in named
    return any(_has_cover_paper(value, role_under(role, name)) for name, value in named.items())


def _entries(new: dict[str, Value], old: Value | None, role: str) -> dict[str, Value]:
    before = old if isinstance(old, dict) else {}
    if role == "editions" and (names := renaming(before, new)):
        before = {names.get(key, key): value for key, value in before.items()}
    spelled = {name_for(role, key): key for key in reversed(before)}
    typed = {
        spelled.get(name, name): shorthand(
            value, before[spelled[name]] if name in spelled else None, role_under(role, name)
        )
        for name, value in new.items()
    }
    return {key: typed[key] for key in before if key in typed} | typed


def _items(new: list[Value], old: Value | None, role: str) -> Value:
    if role == "day" and not new:
        return "none"
    inner, before = role_under(role, 0), listed(old) if old else []
    pairs = paired([longhand(item, inner) for item in before], new)
    items = [
        shorthand(item, before[pairs[at]] if at in pairs else None, inner)
        for at, item in enumerate(new)
    ]
    may_stand_alone = role in ("day", "extras") and len(items) == 1 and not isinstance(old, list)
    return items[0] if may_stand_alone and longhand(items[0], role) == new else items


def _sections(new: list[Value], old: Value | None) -> Value:
    is_list = isinstance(old, list)
    if new and not is_list and (alone := _one_map(new, old, is_alone=True)):
        return alone
    before = listed(old) if old else []
    spelled = [
        (at, section)
        for at, item in enumerate(before)
        for section in sections_in(item, not is_list)
    ]
    pairs = paired([section for _, section in spelled], new)
    homes = {at: spelled[was][0] for at, was in pairs.items()}
    has_short_items = any(is_by_grade(item, not is_list) for item in before)
    items: list[Value] = []
    # Sections that were typed as one item stay one item while they are neighbours.
    for home, indexes in groupby(range(len(new)), homes.get):
        run, was = [new[at] for at in indexes], None if home is None else before[home]
        if was is not None and (item := _one_map(run, was, is_alone=False)):
            items.append(item)
            continue
        for section in run:
            short = _one_map([section], None, is_alone=False) if has_short_items else None
            items.append(short or shorthand(section, None, ""))
    return items


def _one_map(sections: list[Value], old: Value | None, is_alone: bool) -> Value | None:
    """Return the sections written as a single map, or None if no map can express them."""
    forms = [shorthand(sections[0], old, "")] if len(sections) == 1 else []
    if isinstance(old, dict):
        if sections_in(old, is_alone) == sections:
            return old
        if is_by_grade(old, is_alone):
            forms.insert(0, _by_grade(sections, old))
    else:
        short = _by_grade(sections, {})
        if all(isinstance(value, str) for value in short.values()):
            forms.insert(0, short)
    fitting = (form for form in forms if isinstance(form, dict))
    return next((form for form in fitting if sections_in(form, is_alone) == sections), None)


def _by_grade(sections: list[Value], old: dict[str, Value]) -> dict[str, Value]:
    """Return sections in the short form `easy: 40`. The caller checks that nothing is lost."""
    maps = [section for section in sections if isinstance(section, dict)]
    before = {name_for("", key): value for key, value in old.items()}
    patterns = [section.get("pattern") for section in maps]
    shared = None
    if maps and None not in patterns:
        kept = longhand(before.get("pattern", ""), "pattern")
        if "pattern" in before and kept in patterns:
            shared = kept
        elif "pattern" in before or (not old and len(maps) > 1):
            shared = max(patterns, key=patterns.count)
    entries: list[tuple[str, Value]] = []
    for section in maps:
        own = dict(section)
        grade = own.pop("difficulty", None)
        if not isinstance(grade, str) or (grade not in GRADES and grade not in before):
            return {}
        was = before.get(grade)
        if own.get("pattern") == shared and not (isinstance(was, dict) and "pattern" in was):
            own.pop("pattern", None)
        is_count = list(own) == ["count"] and not (isinstance(was, dict) and was)
        entries.append((grade, own["count"] if is_count else own))
    if shared is not None:
        names = list(before)
        below = names[names.index("pattern") :] if "pattern" in names else []
        at = next((at for at, (grade, _) in enumerate(entries) if grade in below), len(entries))
        entries.insert(at, ("pattern", shared))
    # The order of the grades sets the order of the book, so use the new order.
    typed = _entries(dict(entries), old, "")
    order = [name for name, _ in entries]
    return dict(sorted(typed.items(), key=lambda entry: order.index(name_for("", entry[0]))))
