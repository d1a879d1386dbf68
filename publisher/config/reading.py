"""From a config's text to a publication's settings. Its kind is chosen here, and only here."""

from pathlib import Path

from publisher.config.settings.book import Book
from publisher.config.settings.column import Column
from publisher.config.settings.publication import Publication
from publisher.config.settings.worksheet import Worksheet
from publisher.config.values.schema import checked
from publisher.config.yaml.nodes import MOST_BYTES, Keys, Node, keys_at, parse_yaml, read_yaml
from publisher.errors import Invalid, Problem, choose, closest
from publisher.textfile import decoded

TYPES: dict[str, type[Publication]] = {"book": Book, "worksheet": Worksheet, "column": Column}
TEXT_NAME = "(config)"  # stands for the file's name, in a config that came as text


def read_config(path: Path) -> Publication:
    problems: list[Problem] = []
    settings = _settings(read_yaml(path, problems), problems)
    settings._file = path
    return settings


def config_from_text(text: str, folder: Path) -> Publication:
    """The settings in some text, as if it were a file in `folder`."""
    problems: list[Problem] = []
    name = str(folder / TEXT_NAME)
    source = decoded(text.encode(errors="replace"), name, MOST_BYTES)
    return _settings(parse_yaml(source, name, problems), problems)


def kinds_using(key: str) -> list[str]:
    return [kind for kind, settings in TYPES.items() if key in settings.known_keys()]


def _settings(given: Keys, problems: list[Problem]) -> Publication:
    kind = _kind(given)
    own, misplaced = keys_at(given.place), []
    for key, value in given.items():
        if not (kinds := kinds_using(key)) or kind in kinds:
            own[key] = value
        elif not _changes_nothing(TYPES[kinds[0]], key, value):
            fix = f"Remove it, or add the line kind: {kinds[0]}."
            if key == "puzzles":
                fix = "Put the grades under schedule:, by weekday."
            misplaced.append(Problem(f"A {kind} has no setting {key}.", fix, value.place))
    return checked(TYPES[kind], own, problems + misplaced, is_incomplete=bool(misplaced))


def _kind(given: Keys) -> str:
    """The kind that is stated. If it is mistyped, the likeliest, so that only the slip is told."""
    key = "kind" if "kind" in given else closest("kind", (k for k in given if not kinds_using(k)))
    typed = given.get(key or "", "")
    if typed == "":
        return "book"
    try:
        return choose(str(typed), TYPES, "a kind")
    except Invalid:
        return max(TYPES, key=lambda kind: len(given.keys() & TYPES[kind].known_keys()))


def _changes_nothing(owner: type[Publication], key: str, value: Node) -> bool:
    """Whether another kind's setting is off, empty or at its default, which is no mistake."""
    if value == "":
        return True
    try:
        read = owner.value_of(key, value)
    except ValueError:
        return False
    return not read or read == owner.model_fields[key].default
