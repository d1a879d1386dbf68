"""The results of a check. A fault that recurs on many pages is reported only a few times."""

from collections import Counter
from typing import NamedTuple

from publisher.base.errors import Place, Problem

MOST_OF_A_KIND = 5
REBUILD = "Build again, and use the new file as it is. If that does not cure it, please report it."
MEND_YOUR_OWN = "That page is from a file of yours. Mend it in the program that made it."
NOT_READ = "the rest are the same as in the last build, where they passed"

Fault = tuple[str, int | None, str, str]  # its kind, page, cause and fix


class Report(NamedTuple):
    problems: list[Problem]
    checked: list[str]  # what was found to be right


class Findings:
    """The faults of one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self._told: dict[str, list[Problem]] = {}
        self._counts: Counter[str] = Counter()
        self._checked: list[str] = []
        self.every: list[Fault] = []
        self.foreign: dict[int | None, str] = {}  # pages that the user made, with their sources

    def fault(self, kind: str, page: int | None, cause: str, fix: str = REBUILD) -> None:
        """Record a fault of some kind, on a page or, if `page` is None, in the whole file."""
        if page in self.foreign and kind != "barcode":
            fix = MEND_YOUR_OWN
            if source := self.foreign[page]:
                cause += f" This is {source}."
        self._counts[kind] += 1
        self.every.append((kind, page, cause, fix))
        if self._counts[kind] <= MOST_OF_A_KIND:
            place = Place(self.file if page is None else f"{self.file}, page {page}")
            self._told.setdefault(kind, []).append(Problem(cause, fix, place))

    def passed(self, line: str, *kinds: str) -> None:
        """Record `line` as a check that passed, unless there was a fault of one of these kinds."""
        if not any(self._counts[kind] for kind in kinds):
            self._checked.append(f"{self.file}: {line}")

    def report(self) -> Report:
        problems = []
        for kind, told in self._told.items():
            problems += told
            if more := self._counts[kind] - len(told):
                problems.append(Problem(f"And {more:,} more of that kind.", "", Place(self.file)))
        return Report(problems, self._checked)
