"""Settings that a config gives to some of the pupils of a class list, on top of the list's own."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from publisher.base.errors import InputError, Problem, listing, quoted, suggestion
from publisher.config.yaml.nodes import key_for
from publisher.roster.choices import ClassFile
from publisher.roster.students import Student


class Amendment(NamedTuple):
    """A pupil as the config describes them. Only the settings that it `states` count."""

    student: Student
    states: frozenset[str]

    def applied_to(self, listed: Student) -> Student:
        needs = {key: getattr(self.student.needs, key) for key in self.states - {"level"}}
        level = self.student.level if "level" in self.states else listed.level
        return listed._replace(level=level, needs=listed.needs._replace(**needs))


class AmendedFile(NamedTuple):
    source: ClassFile
    amendments: tuple[Amendment, ...]


def distinct_names(students: Sequence[Student]) -> list[str]:
    """Return the name by which an amendment knows each pupil, such as "Sam (2 of 3)".

    The count is in it so that settings never pass to a namesake when one joins or leaves.
    """
    totals = Counter(_key(student.name) for student in students)
    seen, names = Counter[str](), []
    for student in students:
        seen[key := _key(student.name)] += 1
        which = f" ({seen[key]} of {totals[key]})" if totals[key] > 1 else ""
        names.append(student.name + which)
    return names


def amended(
    students: Sequence[Student], amendments: Sequence[Amendment], warnings: list[Problem]
) -> list[Student]:
    """Return the pupils with their amendments, and warn of any amendment that names nobody."""
    names, result = distinct_names(students), list(students)
    positions = {_key(name): at for at, name in enumerate(names)}
    for amendment in amendments:
        name, place = amendment.student.name, amendment.student.place
        if (at := positions.get(_key(name))) is not None:
            result[at] = amendment.applied_to(result[at])
            continue
        bare = _key(re.sub(r"\(\d+( of \d+)?\)$", "", name))
        if meant := [names[at] for at, one in enumerate(students) if _key(one.name) == bare]:
            cause = f"It is not clear which pupil the settings of {quoted(name)} are for."
            fix = f"Give them to {listing(map(quoted, meant))}, or remove them."
            raise InputError(Problem(cause, fix, place))
        cause = f"{quoted(name)} is not in the class list, so their settings are not used."
        fix = suggestion(name, names, "If they have left, remove their settings.")
        warnings.append(Problem(cause, fix, place))
    return result


def _key(name: str) -> str:
    return key_for(normalize("NFC", name))
