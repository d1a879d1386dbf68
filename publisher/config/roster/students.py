"""Who a worksheet is for."""

from typing import Annotated, Any

from pydantic import GetPydanticSchema, PlainValidator, WithJsonSchema

from publisher.config.roster.classlist import Student, checked_name, read_class_list
from publisher.config.roster.levels import parse_level
from publisher.config.values.scalars import parse_whole
from publisher.config.yaml.nodes import Items, Keys, Node, Scalar
from publisher.errors import InputError, Invalid, Place, Problem
from publisher.textfile import beside

MOST_STUDENTS = 10_000

Students = int | str | tuple[Student, ...]  # a count, a file, or names


def _parse(given: Any) -> Students:
    if isinstance(given, Keys):
        return tuple(
            Student(checked_name(name), parse_level(str(level)), level.place)
            for name, level in given.typed()
        )
    if isinstance(given, Items) and given:
        return tuple(map(_listed, given))
    if not isinstance(given, Scalar):
        raise Invalid("There are no students here.", "Write a count, names, or a CSV file.")
    if given.strip().lstrip("+-").isdigit():
        return parse_whole(given, 1, MOST_STUDENTS)
    if "," in given and not given.lower().endswith((".csv", ".tsv", ".txt")):
        return tuple(
            Student(checked_name(name), 0, given.place) for name in given.split(",") if name.strip()
        )
    return str(given).strip()


def _listed(item: Node) -> Student:
    if isinstance(item, Scalar) and item.strip():
        return Student(checked_name(item), 0, item.place)
    if isinstance(item, Keys) and all(isinstance(value, Scalar) for value in item.values()):
        if "name" in item and set(item) <= {"name", "level"}:
            return Student(
                checked_name(str(item["name"])), parse_level(str(item.get("level", ""))), item.place
            )
        if len(item) == 1:
            ((name, level),) = item.typed()
            return Student(checked_name(name), parse_level(str(level)), item.place)
    fix = "Write a name on each line, as in - Ada, or with a level, as in - Ada: harder."
    raise Invalid(f"The student on line {item.place.line} cannot be read.", fix)


_DESCRIBED = WithJsonSchema({"type": ["integer", "string", "array", "object"]})
StudentsSetting = Annotated[
    Students,
    GetPydanticSchema(
        lambda _, handler: handler.generate_schema(
            Annotated[Any, PlainValidator(_parse), _DESCRIBED]
        )
    ),
]


def class_for(
    setting: Students | None, place: Place | None, warnings: list[Problem]
) -> list[Student]:
    """Those who are only counted have no names."""
    if setting is None or isinstance(setting, int):
        return [Student("")] * (setting or 1)
    try:
        students = (
            read_class_list(beside(place, setting), warnings)
            if isinstance(setting, str)
            else list(setting)
        )
    except InputError as error:
        raise error.at(place) from None
    if len(students) > MOST_STUDENTS:
        cause = f"{len(students):,} students are over the limit of {MOST_STUDENTS:,}."
        raise InputError(Problem(cause, "Split them over several configs.", place))
    return students
