"""Resolves each section that has a `from`, so it can be ordered and laid out like any other."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from publisher.base.errors import (
    InputError,
    Place,
    Problem,
    counted,
    either,
    listing,
    setting,
    worded,
)
from publisher.building.supply.past import Past
from publisher.config.settings.any_section import Daily, daily
from publisher.puzzles.bank import Bank
from publisher.puzzles.grades import GRADES
from publisher.puzzles.registry import family_named, family_names
from publisher.puzzles.section import Section
from publisher.puzzles.values import Graded, Puzzle


class Owned(NamedTuple):
    """One of the user's own puzzles."""

    graded: Graded
    place: Place
    byline: str = ""


Banks = Callable[[Section], list[Owned]]  # all the puzzles in a section's file


class Importer:
    """Gives a publication's sections their imported puzzles, so that no two take the same one."""

    def __init__(self, banks: Banks, past: Past) -> None:
        self._banks, self._past = banks, past
        held = cache(lambda: {entry.puzzle for entry in past.kept})  # most builds import nothing
        vacated = {_rank(entry.graded) for entry in past.replaced}
        # The last build's puzzles are chosen first, and then those like any that was rejected.
        self._preference = lambda graded: (
            graded.puzzle not in held(),
            _rank(graded) not in vacated,
        )
        self._taken: set[Puzzle] = set()

    def for_one_reader(self, section: Section) -> list[Section]:
        """Choose a section's puzzles, and split it into a section for each variant and grade.

        The split is needed because a section promises one variant and one grade.
        """
        barred = self._past.import_ban_checker(section.takes_all)
        chosen = _chosen(section, self._banks(section), self._taken, self._preference, barred)
        self._taken.update(graded.puzzle for graded in chosen)
        if section.order == "file":
            own = {graded.puzzle for graded in chosen}
            listed = (owned.graded for owned in self._banks(section) if owned.graded.puzzle in own)
            runs = [list(run) for _, run in groupby(listed, _kind)]
            return [
                self._with_bank(section, max(run, key=_rank), run, len(run), any_grade=True)
                for run in runs
            ]
        groups = [list(group) for _, group in groupby(sorted(chosen, key=_rank), _rank)]
        return [
            self._with_bank(section, group[0], group, len(group), is_part=len(groups) > 1)
            for group in groups
        ]

    def for_a_class(self, section: Section) -> Section:
        """Return the section with a pool of puzzles of every grade, to suit students' levels.

        Unless the file's order is asked for, puzzles of the most typical effort come first.
        """
        if not section.count:
            cause = "This section does not say how many puzzles each student gets."
            fix = either("Add a line such as count: 2.", "Fill in ", setting("count"), ".")
            raise InputError(Problem(cause, fix, section.place_of("from")))
        bank = self._banks(section)
        model = _hardest_of_one_kind(
            section, [owned.graded for owned in _matching(section, bank)], _described
        )
        pool = [owned.graded for owned in bank if _rank(owned.graded)[:2] == _rank(model)[:2]]
        usual = {
            grade: median(graded.effort for graded in pool if graded.difficulty == grade)
            for grade in {graded.difficulty for graded in pool}
        }
        if section.order != "file":
            pool.sort(key=lambda graded: abs(graded.effort - usual[graded.difficulty]))
        return self._with_bank(section, model, pool)

    def for_each_day(self, section: Section) -> Section:
        """Return a column's section with its matching puzzles in the order of their file.

        Grades may be mixed, since each day shows its own grade.
        """
        matching = [owned.graded for owned in _matching(section, self._banks(section))]
        return self._with_bank(
            section, _hardest_of_one_kind(section, matching, _kind), matching, any_grade=True
        )

    def _with_bank(
        self, section: Section, model: Graded, pool: Iterable[Graded], count: int = 0, **more: bool
    ) -> Section:
        """Return a config section with its imported puzzles attached.

        The section takes the kind and grade of the `model` puzzle.
        """
        family = family_named(model.puzzle.type)
        kind = daily(family.name) if isinstance(section, Daily) else family.Section
        own = {
            key: value
            for key, value in section
            if family is section.family or key in Section.model_fields
        }
        known = {**family.settings_of(model), "difficulty": model.difficulty}
        known |= {key: getattr(section, key) for key in Daily.model_fields if hasattr(section, key)}
        known["count"] = count or section.count
        # A day's section starts with a count of 1, but in a dated book it counts all of its days.
        settled: Section = kind.model_construct(**own | known).model_copy(
            update={"count": known["count"]}
        )
        settled.take_places_of(section)
        if mistakes := settled.printing_mistakes():
            raise InputError(*mistakes)
        bylines = {
            owned.graded.puzzle: owned.byline for owned in self._banks(section) if section.credits
        }
        return settled.with_bank(
            Bank(tuple(pool), is_whole_file=section.takes_all, bylines=bylines, **more)
        )


def _of_its_kind(section: Section, bank: list[Owned]) -> list[Owned]:
    stated = {key: getattr(section, key) for key in section.KIND_KEYS if section.states(key)}
    if section.states("type"):
        stated["FAMILY"] = section.FAMILY
    return [
        owned
        for owned in bank
        if all(getattr(_model_of(owned.graded), key, None) == stated[key] for key in stated)
    ]


def _matching(section: Section, bank: list[Owned]) -> list[Owned]:
    matching = [
        owned for owned in _of_its_kind(section, bank) if section.is_hard_enough(owned.graded)
    ]
    if len(matching) < max(section.count, 1):
        raise _too_few(section, bank, f"{section.source} has {len(matching):,} that fit")
    return matching


def _too_few(section: Section, bank: list[Owned], has: str) -> InputError:
    noun = f"{section.hardness} puzzle".strip()
    wanted = counted(section.count, noun) if section.count else f"{noun}s"
    tally = Counter(
        _described(owned.graded) for owned in sorted(bank, key=lambda e: _rank(e.graded))
    )
    holds = listing((f"{count:,} {kind}" for kind, count in tally.items()), "and")
    cause = f"This section asks for {wanted}, and {has}."
    fix = f"Change the section, or add to the file. It holds {holds}."
    return InputError(Problem(cause, fix, section.place_of("from")))


def _model_of(graded: Graded) -> Section:
    """Return a config section whose settings describe an imported puzzle's kind.

    A long file has only a few kinds, so the sections are shared.
    """
    family = family_named(graded.puzzle.type)
    return _section_with(family.name, tuple(family.settings_of(graded).items()))


@lru_cache(maxsize=256)
def _section_with(name: str, settings: tuple[tuple[str, Any], ...]) -> Section:
    section: Section = family_named(name).Section.model_construct(
        difficulty="easy", **dict(settings)
    )
    return section


def _described(graded: Graded) -> str:
    is_standard = _model_of(graded).is_standard
    return graded.difficulty if is_standard else f"{graded.difficulty} {_kind(graded)}"


def _kind(graded: Graded) -> str:
    return _model_of(graded).recipe.name


def _rank(graded: Graded) -> tuple[int, tuple[Any, ...], int]:
    """Return a key that sorts puzzles by family, then by kind and size, then by grade."""
    family = family_names().index(graded.puzzle.type)
    return family, _model_of(graded).rank, GRADES.index(graded.difficulty)


def _chosen(
    section: Section,
    bank: list[Owned],
    taken: set[Puzzle],
    preference: Callable[[Graded], tuple[bool, bool]],
    published: Callable[[Puzzle], str | None],
) -> list[Graded]:
    """Return the first `count` unused puzzles that match a section, or all if it has no count.

    Raise InputError if there are too few, or if a whole-file section has a published puzzle.
    """
    matching = (owned for owned in _matching(section, bank) if owned.graded.puzzle not in taken)
    chosen: list[Graded] = []
    repeats = []
    for graded, place, _ in sorted(matching, key=lambda owned: preference(owned.graded)):
        if not (where := published(graded.puzzle)):
            chosen.append(graded)
            if len(chosen) == section.count:
                break
        elif section.takes_all:
            repeats.append(Problem(where, "", place))
    if repeats:
        fix = worded(
            f"That is so for {len(repeats):,} of this section's puzzles in all. "
            "Change them in the file, or give the section a count, to take only the "
            "others. For the same puzzles in another form, list it under ",
            either("editions: in the config", setting("editions"), " in the project"),
            " that printed them.",
        )
        raise InputError(repeats[0]._replace(fix=fix))
    if len(chosen) < max(section.count, 1):
        left = f"other sections and the ledger leave {section.source} with {len(chosen):,}"
        raise _too_few(section, bank, left)
    return chosen


def _hardest_of_one_kind(
    section: Section, puzzles: list[Graded], kind: Callable[[Graded], str]
) -> Graded:
    """Return the hardest of the puzzles, or raise InputError if they are not all of one kind."""
    if len(kinds := dict.fromkeys(map(kind, puzzles))) > 1:
        cause = (
            f"{section.source} has {listing(kinds, 'and')} puzzles, and here they must be alike."
        )
        fix = worded(
            "Choose among them with ", listing(map(setting, ("difficulty", "size", "variant"))), "."
        )
        raise InputError(Problem(cause, fix, section.place_of("from")))
    return max(puzzles, key=_rank)
