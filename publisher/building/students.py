"""A volume's students, who keep their puzzles when a name is corrected or read differently."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING
from unicodedata import normalize

from publisher.codepages import CODE_PAGES, MIXED, read_as
from publisher.config.project import Volume
from publisher.store.entries import Entry

if TYPE_CHECKING:
    from publisher.config.roster.students import Student

_SLOT = re.compile(r"(.+#\d+)(/.*)")  # the sheet, and the place on it
_COMMON = 200  # a word in so many names tells none apart


def students_of(volume: Volume) -> list["Student"]:
    """Those of every edition. What there is to say of a list is said when puzzles are ordered."""
    classes = [each.pupils([]) for each in volume.editions.values()]
    students: list[Student] = []
    for pupils in classes:
        known = {each.name for each in students}
        students += [each for each in pupils if each.name not in known]
    return students


def renaming(earlier: Sequence[Entry], names: Sequence[str]) -> Callable[[Entry], Entry]:
    """What moves an entry from a sheet that is gone to the new sheet with the likest name."""
    met, now = Counter[str](), dict[str, None]()
    for name in filter(None, names):
        met[name] += 1
        now[f"{name}#{met[name]}"] = None
    before = dict.fromkeys(match[1] for each in earlier if (match := _SLOT.fullmatch(each.slot)))
    pairs = _paired(
        [each for each in before if each not in now], [each for each in now if each not in before]
    )

    def rename(entry: Entry) -> Entry:
        match = _SLOT.fullmatch(entry.slot)
        return entry._replace(slot=pairs.get(match[1], match[1]) + match[2]) if match else entry

    return rename


def _paired(gone: list[str], new: list[str]) -> dict[str, str]:
    """Those with most words in common first, and equals in the order of the list."""
    words = [_words(each.rpartition("#")[0]) for each in gone]
    owners: dict[str, list[int]] = {}
    for at, some in enumerate(words):
        for word in some:
            owners.setdefault(word, []).append(at)
    matches = []
    for to, sheet in enumerate(new if gone else []):
        found = (owners.get(word, []) for word in _readings(sheet.rpartition("#")[0]))
        shared = Counter(at for some in found if len(some) < _COMMON for at in some)
        matches += [(-count, len(words[at]), at, to) for at, count in shared.items()]
    pairs, vacant = dict[str, str](), dict(enumerate(new))
    for *_, at, to in sorted(matches):
        if gone[at] not in pairs and to in vacant:
            pairs[gone[at]] = vacant.pop(to)
    # Sheets that were headed with an ID or an address have only their order to go by.
    coded = [each for each in gone if each not in pairs and re.match(r"\S*[\d@]\S*#", each)]
    return pairs | dict(zip(coded, vacant.values(), strict=False))


def _words(name: str) -> set[str]:
    words = re.findall(r"[^\s,]+", normalize("NFC", name).casefold())
    return {*words, "".join(sorted("".join(words)))}  # the same letters, however they are split


def _readings(name: str) -> set[str]:
    """Its words, and what they became where a file was read in the wrong code page."""
    saved = {name.encode(each, "ignore") for each in CODE_PAGES}
    return _words(name).union(*(_words(read_as(each, MIXED)) for each in saved))
