"""Spells a config's short forms out, so that each setting has one path."""

from functools import lru_cache

from publisher.base.errors import Place
from publisher.config.settings.extras import as_extras
from publisher.config.settings.schedule import is_date_key, is_day_off
from publisher.config.settings.short_forms import key_for_word, spelled_out
from publisher.config.values.dates import weekday_named
from publisher.config.values.scalars import TRUTHS
from publisher.config.yaml.nodes import Keys, key_for, keys_at, text_at
from publisher.roster.choices import FILE_KEYS

Value = str | list["Value"] | dict[str, "Value"]

_NOWHERE = Place("")
_SETTINGS = ("puzzles", "schedule", "cover", "extras", "volumes", "weeks", "editions", "students")
_INSIDE = {
    "volumes": "config",
    "weeks": "config",
    "editions": "config",
    "schedule": "day",
    "day": "member",
    "together": "member",
    "extras": "extra",
    "students": "student",
    "own": "own",
}
# Under words, notes and texts, the keys of a map are the user's own words.
_ROLES = {"pattern": "pattern", "words": "own", "notes": "own", "texts": "own"}


def role_under(role: str, key: str | int) -> str:
    """Return the role of the value under `key`, given the role of its parent.

    A role, such as "day", decides which short forms a value may have. The root's is "config".
    """
    if role == "config" and key in _SETTINGS:
        return str(key)
    if key == "together" and role in ("", "member", "schedule"):
        return "together"
    return _INSIDE.get(role) or _ROLES.get(str(key), "")


def name_for(role: str, typed: str) -> str:
    """Return the standard spelling of a key that was typed in a map with the given role."""
    key = key_for(typed)
    if role == "schedule":
        return typed if is_date_key(key) else weekday_named(key) or key
    if role == "students" and key in FILE_KEYS:
        return key
    return typed if role in ("editions", "students", "student", "own") else key


def plain(node: object) -> Value:
    """Convert parsed YAML nodes to dicts, lists and strings, with their keys as typed."""
    if isinstance(node, Keys):
        return {
            key: plain(_titles(value) if key_for(key) == "also_by" else value)
            for key, value in node.typed()
        }
    return [plain(item) for item in node] if isinstance(node, list) else str(node)


def _titles(node: object) -> object:
    """Return a list of titles with each as text, though YAML takes one with a colon for a map."""
    if not isinstance(node, list):
        return node
    return [getattr(item, "as_text", None) or item for item in node]


def listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def longhand(typed: Value, role: str = "config") -> Value:
    """Return a value with every short form in it spelled out."""
    if role in ("puzzles", "together", "day", "extras") and typed == "":
        return []
    if role == "puzzles" and not isinstance(typed, str):
        is_alone = isinstance(typed, dict)
        return [section for item in listed(typed) for section in sections_in(item, is_alone)]
    if role == "together" and not isinstance(typed, str):
        members = (longhand(item, "member") for item in listed(typed))
        return [section for member in members for section in sections_in(member, is_alone=False)]
    if role == "member" and len(typed) == 1 and is_by_grade(typed, is_alone=False):
        return sections_in(typed, is_alone=False)[0]
    if role == "day" and isinstance(typed, str) and is_day_off(text_at(typed, _NOWHERE)):
        return []
    if role in ("day", "extras"):
        typed = listed(typed)
    if isinstance(typed, str):
        return _spelled_text(typed, role)
    if isinstance(typed, list):
        if role == "pattern" and typed and all(isinstance(row, str) for row in typed):
            return "\n".join(map(str, typed)).rstrip("\n")
        return [longhand(item, role_under(role, at)) for at, item in enumerate(typed)]
    named: dict[str, Value] = {}
    for key, value in typed.items():
        name = name_for(role, key)
        named.setdefault(name, longhand(value, role_under(role, name)))
    return _with_edition_statement(_with_paper_at_top(named)) if role == "config" else named


def _with_edition_statement(config: dict[str, Value]) -> dict[str, Value]:
    """Return a config with `edition: 2` under its full name, as the reader understands it."""
    if not isinstance(config.get("edition"), str) or config.get("edition_statement"):
        return config
    rest = {key: value for key, value in config.items() if key != "edition"}
    return rest | {"edition_statement": config["edition"]}


def _with_paper_at_top(config: dict[str, Value]) -> dict[str, Value]:
    """Return a config with any `paper` under `cover` moved to the top, as the reader moves it.

    Two papers that differ both stay, so that the mistake is still reported.
    """
    cover = config.get("cover")
    if not (isinstance(cover, dict) and "paper" in cover):
        return config
    paper = cover["paper"] or config.get("paper")
    if str(config.get("paper") or paper).lower() != str(paper).lower():
        return config
    rest = {key: value for key, value in cover.items() if key != "paper"}
    return {**config, "cover": rest, **({"paper": paper} if paper else {})}


def _spelled_text(typed: str, role: str) -> Value:
    if role == "cover" and typed.lower() in TRUTHS:
        return {} if TRUTHS[typed.lower()] else "false"
    if role == "member":
        return {key_for_word(typed): typed}
    if role == "extra":
        return plain(as_extras(text_at(typed, _NOWHERE))[0])
    return typed.rstrip("\n") if role == "pattern" else typed


def sections_in(typed: Value, is_alone: bool) -> list[Value]:
    """Return the longhand sections that one item of `puzzles` stands for.

    `is_alone` means that the item is the whole value of `puzzles`, and not in a list.
    """
    item = longhand(typed, "")
    if not isinstance(item, dict) or not is_by_grade(item, is_alone):
        return [item]
    sections: list[Value] = []
    for grade, value in item.items():
        if grade != "pattern":
            section: dict[str, Value] = {"difficulty": grade, "count": value}
            if isinstance(value, dict) and "difficulty" not in value:
                section = {"difficulty": grade, **value}
            if "pattern" in item:
                section.setdefault("pattern", item["pattern"])
            sections.append(section)
    return sections


def is_by_grade(typed: Value, is_alone: bool) -> bool:
    """Tell whether a value is a map keyed by grade, such as `easy: 40`."""
    return isinstance(typed, dict) and _are_grades(tuple(map(key_for, typed)), is_alone)


@lru_cache(maxsize=1024)  # the reader looks for slips in each key, which is slow
def _are_grades(keys: tuple[str, ...], is_alone: bool) -> bool:
    probe = keys_at(_NOWHERE)
    probe.update((text_at(key, _NOWHERE), text_at("", _NOWHERE)) for key in keys)
    sections = spelled_out(probe, is_alone)
    return "difficulty" not in keys and all("difficulty" in section for section in sections)
