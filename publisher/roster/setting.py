"""Parses the `students` setting, which says who a worksheet is for."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from publisher.base.errors import (
    InputError,
    Invalid,
    Place,
    Problem,
    either,
    quoted,
    suggestion,
    traced,
    worded,
)
from publisher.base.textfile import beside
from publisher.config.values.scalars import read_by
from publisher.config.values.wholes import parse_whole
from publisher.config.yaml.nodes import Items, Keys, Node, Scalar, without
from publisher.roster.amendments import AmendedFile, Amendment, amended
from publisher.roster.choices import FILE_KEYS, Choices, ClassFile
from publisher.roster.classlist import read_class_list
from publisher.roster.levels import is_level, parse_level
from publisher.roster.names import checked_name, split_names
from publisher.roster.needs import Needs, parse_needs
from publisher.roster.students import Student

MOST_STUDENTS = 10_000
PUPIL_KEYS = ("level", *Needs._fields)
LIST_KEYS = (*FILE_KEYS, "pupils")

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
# Low and Hard are surnames too, so most levels count only after punctuation.
_WITH_LEVEL = re.compile(
    r"(.+?)(?:\s[-–—]\s|\s*[–—:：,;=(（]\s*|[\s-]+?(?=(?:easier|harder|[-+][12])$))(.+?)[)）]?",
    re.I,
)


Students = int | str | ClassFile | AmendedFile | tuple[Student, ...]  # a count, a file, or names


def _parse(given: Any) -> Students:
    if isinstance(given, Keys) and _names_a_file(given):
        source, pupils = _class_file(without(given, "pupils")), given.get("pupils")
        return AmendedFile(source, _amendments(pupils)) if pupils else source
    if isinstance(given, Keys):
        return tuple(_student(name, own, own.place) for name, own in given.typed())
    if isinstance(given, Items) and given:
        return tuple(map(_student_from_item, given))
    if not isinstance(given, Scalar):
        raise Invalid("There are no students here.", "Write a count, names, or a file's name.")
    if given.strip().lstrip("+-").isdigit():
        return parse_whole(given, 1, MOST_STUDENTS)
    if "," in given and not given.lower().endswith(_SUFFIXES):
        return tuple(
            Student(checked_name(name), 0, given.place) for name in given.split(",") if name.strip()
        )
    return str(given).strip()


def _names_a_file(given: Keys) -> bool:
    """Tell whether a map describes a class list file, rather than pupils and their levels.

    A pupil may be called File, but then the value is a level.
    """
    values = (given[key] for key in FILE_KEYS if key in given)
    return any(value and not is_level(str(value)) for value in values)


def _class_file(given: Keys) -> ClassFile:
    texts: dict[str, tuple[str, ...]] = {}
    for key, value in given.items():
        if key not in FILE_KEYS:
            cause = f"A class list has no setting {quoted(key)}."
            raise Invalid(cause, suggestion(key, LIST_KEYS))
        parts = value if key == "name" and isinstance(value, Items) else [value]
        if not all(isinstance(part, Scalar) for part in parts):
            raise Invalid(f"The class list's {key} is not plain text.", "Write one value after it.")
        texts[key] = tuple(filter(None, (str(part).strip() for part in parts)))
    file, sheet, level, encoding = (
        "".join(texts.get(key, ())) for key in ("file", "sheet", "level", "encoding")
    )
    if not file:
        raise Invalid("The class list's file is not named.", "Add a line such as file: class.csv.")
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        fix = "Write one such as utf-8, windows-1252, windows-1250, gbk or mac-roman."
        raise Invalid(f"{quoted(encoding)} is not an encoding.", fix) from None
    return ClassFile(file, Choices(sheet, texts.get("name", ()), level, encoding))


def _amendments(given: Node) -> tuple[Amendment, ...]:
    if not isinstance(given, Keys) or any(isinstance(own, Items) for own in given.values()):
        fix = "Put each name on a line below, with no dash, as in Ada: {large_print: true}."
        raise Invalid("The settings of the class list's pupils cannot be read.", fix)
    amendments = []
    for name, own in given.typed():
        states = set(own) if isinstance(own, Keys) else {"level"} if own else set()
        student = _student(name, own, own.place)
        amendments.append(Amendment(student, frozenset(states.intersection(PUPIL_KEYS))))
    return tuple(amendments)


def _student_from_item(item: Node) -> Student:
    if isinstance(item, Scalar) and item.strip():
        return Student(checked_name(item), 0, item.place)
    if isinstance(item, Keys) and isinstance(item.get("name"), Scalar):
        return _student(str(item["name"]), item, item.place)
    if isinstance(item, Keys) and len(item) == 1:
        ((name, own),) = item.typed()
        if not isinstance(own, Items):
            return _student(name, own, item.place)
    fix = "Write a name on each line, as in - Ada, or with a level, as in - Ada: harder."
    raise Invalid(f"The student on line {item.place.line} cannot be read.", fix)


def _student(name: str, own: Node, place: Place) -> Student:
    """Return the student called `name`, where `own` is their level or a map of their settings."""
    if not isinstance(own, Keys):
        return Student(checked_name(name), parse_level(str(own)), place)
    known, typed = ("name", *PUPIL_KEYS), dict[str, Scalar]()
    for key, value in own.items():
        if key not in known:
            cause = f"The student on line {place.line} has no setting {quoted(key)}."
            raise Invalid(cause, suggestion(key, known))
        if not isinstance(value, Scalar):
            cause = f"The {key} of the student on line {place.line} is not plain text."
            raise Invalid(cause, "Write one value after it.")
        typed[key] = value
    try:
        level, needs = parse_level(typed.get("level", "")), parse_needs(typed)
    except Invalid as mistake:
        whose = either(f"the student on line {place.line}", quoted(name))
        raise Invalid(worded("For ", whose, ": ", mistake.cause), mistake.fix) from None
    return Student(checked_name(name), level, place, needs)


StudentsSetting = Annotated[
    Students, read_by(_parse, type=["integer", "string", "array", "object"])
]


def class_for(
    setting: Students | None, place: Place | None, warnings: list[Problem]
) -> list[Student]:
    """Return the pupils that the `students` setting lists, reading any file that it names.

    A count gives that many students with no names, and no setting gives one.
    """
    if setting is None or isinstance(setting, int):
        return [Student("")] * (setting or 1)
    if isinstance(setting, AmendedFile):
        return amended(class_for(setting.source, place, warnings), setting.amendments, warnings)
    if isinstance(setting, str):
        setting = ClassFile(setting, Choices())
    if isinstance(setting, ClassFile):
        with traced(place):
            path = beside(place, setting.file)
            students = read_class_list(path, warnings, setting.choices)
    else:
        students = list(setting)
        warnings += [warning for student in students for warning in _name_warnings(student)]
    if len(students) > MOST_STUDENTS:
        cause = f"{len(students):,} students are over the limit of {MOST_STUDENTS:,}."
        raise InputError(Problem(cause, "Split them into several classes.", place))
    return students


def _name_warnings(student: Student) -> Iterator[Problem]:
    """Yield a warning if a typed name seems to include a level or several names."""
    cause = f"{quoted(student.name)} is read as one name."
    match = _WITH_LEVEL.fullmatch(student.name)
    if match and is_level(match[2]):
        fix = either(
            f"To give a level, write - {match[1]}: {match[2]}, with no quotes.",
            "To give a level, take it out of the name, and choose it in the pupil's row.",
        )
        yield Problem(cause, fix, student.place)
    elif names := split_names(student.name):
        fix = either(
            f"For {len(names)} students, put each on a line of its own, as in - {names[0]}.",
            f"For {len(names)} pupils, give each a row of their own.",
        )
        if len(names) == 2:
            fix = worded(fix, " For one, leave out the comma.")
        yield Problem(cause, fix, student.place)
