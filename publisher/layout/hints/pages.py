"""Pages with three lists of hints.

A list's pages are counted from the usual length of its hints, before any hint is made. The real
hints are then spread over those pages, in one size of type and with one spacing.
"""

from collections.abc import Sequence
from functools import partial

from publisher.base.errors import InputError, Problem, setting, worded
from publisher.layout.binding import Binding
from publisher.layout.due import Due, headings
from publisher.layout.hints.setter import Costs, HintSetter, Plan, Setting
from publisher.layout.offers import Hints, SampleHints
from publisher.layout.page_headings import page_heading, usual_size
from publisher.layout.room import NoRoom
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item
from publisher.puzzles.section import Section, Spot, by_family
from publisher.puzzles.values import Graded

STRENGTHS = ("first", "second", "third")
MOST_FOR_KEY = 0.5  # of a page; a longer key has its own page, before the lists
HEADING_SHARE = 0.85  # of the size of the answers' headings, which are shorter


def _hints_in(section: Section) -> Hints:
    assert section.family.hints
    return section.family.hints


class HintPages:
    """Plans the pages of the three lists, and draws them once the puzzles exist."""

    def __init__(
        self,
        binding: Binding,
        spots: Sequence[Spot],
        labels: Sequence[str],
        indexes: Sequence[int] = (),
    ) -> None:
        """Plan a book's pages of hints, given each puzzle's position and label.

        Puzzles with no hints are left out. If the spots are only some of the lineup's, `indexes`
        gives the place of each in it.
        """
        self._places = [at for at, spot in enumerate(spots) if spot.section.family.hints]
        spots, labels = [spots[at] for at in self._places], [labels[at] for at in self._places]
        if indexes:
            self._places = [indexes[at] for at in self._places]
        self._binding, self._spots, self._labels = binding, spots, labels
        self._sections = [spot.section for spot in spots]
        self._setter = HintSetter(binding.design, labels, binding.body.width)
        self._plans: list[Plan] = []
        self._settings: dict[int, Setting] = {}
        self._hints: list[Sequence[Sequence[str]]] = []  # by puzzle, strength and wording
        self._costs: list[Costs] = []  # for each list
        self._keys = self._key_paragraphs()
        self._key = [block for key in self._keys for block in key]
        self._is_key_apart = flow.joined(self._key).height > MOST_FOR_KEY * binding.body.height

    def add(self, head: str | None, run_on: bool = False) -> None:
        """Add the pages of all three lists of hints.

        With `run_on`, short lists share a page if they fit there whole.
        """
        binding = self._binding
        pages: list[list[tuple[int, int]]] = []  # each page's (list, page within that list) pairs
        if self._is_key_apart:
            binding.add_flow(self._key, head or "", binding.body.width)
        for strength in range(len(STRENGTHS)):
            self._plans.append(plan := self._plan(strength))
            if run_on and pages and self._share_page([*(one for one, _ in pages[-1]), strength]):
                pages[-1].append((strength, 0))
            else:
                pages += [[(strength, sheet)] for sheet in range(len(plan.rooms))]
        # A heading takes the place of a running head that would only repeat it.
        rise = binding.head_room if head == binding.design.say("hints.title") else 0
        for parts in pages:
            titles = (binding.design.say(f"hints.{STRENGTHS[one]}") for one, _ in parts)
            binding.expect(binding.next_page, headings(*titles))
            draw = partial(self._draw, parts, binding.next_page, rise)
            binding.add(draw, "" if rise else head, part=head or "")

    def _title(self, strength: int, span: range = range(0)) -> Block:
        """Return a list's title, with the first and last of any numbered puzzles in `span`."""
        design, width = self._binding.design, self._binding.body.width
        ends = [self._labels[span[0]], self._labels[span[-1]]] if span else []
        numbers = "–".join(dict.fromkeys(ends)) if all(map(str.isdecimal, ends)) else ""
        title = design.say(f"hints.{STRENGTHS[strength]}")
        return page_heading(design, title, numbers, width, HEADING_SHARE * usual_size(design))

    def _heading(self, strength: int, sheet: int, span: range = range(0)) -> Block:
        """Return the heading of a list's page, where `sheet` counts that list's pages from 0.

        A list's key follows its first heading, unless the keys have their own page.
        """
        key = [] if sheet or self._is_key_apart else self._keys[strength]
        space = Block(0.7 * self._binding.design.text.size, [])
        return flow.joined([self._title(strength, span), *key, space])

    def _key_paragraphs(self) -> list[list[Block]]:
        """Return each list's key, without the paragraphs that an earlier list's key has."""
        design, width = self._binding.design, self._binding.body.width
        said, keys, small = "", [], design.small
        for strength in range(len(STRENGTHS)):
            key = [
                words
                for own in by_family(self._sections).values()
                for words in _hints_in(own[0]).key(own, strength, design.say)
            ]
            # Families that name cells alike say so once.
            key = [w for w in key if not any(o != w and o.startswith(w) for o in key)]
            text = "\n".join(words for words in dict.fromkeys(key) if words not in said)
            keys.append(
                flow.paragraphs(small, text, width, "left", 0.6 * small.size) if text else []
            )
            said += text
        return keys

    def _plan(self, strength: int) -> Plan:
        """Return the fewest pages that hold a list whose hints have the usual length."""
        say, height, ems = self._binding.design.say, self._binding.body.height, {}
        for key, section in {id(section): section for section in self._sections}.items():
            hints = _hints_in(section)
            sample = hints.sample(section, strength, say) if isinstance(hints, SampleHints) else ""
            ems[key] = 1.1 * self._setter.ems(sample) or hints.ems(section, strength)
        first, later = (height - self._heading(strength, sheet).height for sheet in (0, 1))
        if plan := self._setter.plan([ems[id(one)] for one in self._sections], first, later):
            return plan
        raise NoRoom(Problem("The page is too small for hints.", "", self._sections[0].place_of()))

    def _share_page(self, strengths: Sequence[int]) -> bool:
        """Divide one page among these lists if they all fit on it, and tell whether they do."""
        plans = [self._plans[strength] for strength in strengths]
        room = self._binding.body.height - (len(plans) - 1) * self._between_lists
        room -= sum(self._heading(strength, 0).height for strength in strengths)
        needed = sum(plan.height for plan in plans)
        if needed > room or any(plan.rooms[1:] for plan in plans):
            return False
        for strength, plan in zip(strengths, plans, strict=True):
            self._plans[strength] = plan._replace(rooms=[plan.height * room / needed])
        return True

    @property
    def _between_lists(self) -> float:
        return 2 * self._binding.design.text.size

    def _draw(
        self,
        parts: Sequence[tuple[int, int]],
        page: int,
        rise: float,
        body: Box,
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        items: list[Item] = []
        top = body.top - rise
        for strength, sheet in parts:
            if strength not in self._settings:
                self._settings[strength] = self._set(strength, rise / len(parts), puzzles)
            setting = self._settings[strength]
            whole = range(setting.pages[sheet][0].start, setting.pages[sheet][-1].stop)
            heading = self._heading(strength, sheet, whole)
            columns = self._setter.page(setting, sheet, body.left, top + heading.height)
            items += [Group(heading.items, body.left, top), *columns.items]
            top += heading.height + columns.height + self._between_lists
            said = (self._statement(at, setting.texts[at], strength) for at in whole)
            self._binding.expect(page, said)
        return items

    def _statement(self, at: int, text: str, strength: int) -> Due:
        """Return the statement by which `verify` checks one hint.

        For a third hint, it also holds the puzzle's index and the way that cells are named.
        """
        say, label = self._binding.design.say, self._labels[at]
        words = f"{label[-3:]} {text}" if label.isdecimal() else text
        if strength != 2:
            return Due("hint", words)
        return Due("hint", words, _hints_in(self._sections[at]).naming(say), 0, self._places[at])

    def _set(self, strength: int, rise: float, puzzles: Sequence[Graded]) -> Setting:
        """Set a list's real hints on its pages, each of which gains the height `rise`."""
        plans = [plan._replace(rooms=[room + rise for room in plan.rooms]) for plan in self._plans]
        if not self._hints:
            say, pairs = self._binding.design.say, zip(self._spots, self._places, strict=True)
            self._hints = [_hints_in(s.section).wordings(s, puzzles[at], say) for s, at in pairs]
            self._costs = [
                self._setter.costs([hints[one][0] for hints in self._hints], plan.rooms)
                for one, plan in enumerate(plans)
            ]
        wordings = [hints[strength] for hints in self._hints]
        best = self._setter.best(wordings, plans[strength], self._costs[strength], self._costs)
        if not best:
            cause = "These puzzles' hints are too long to be printed whole on pages of this size."
            fix = worded("Use a larger page, or ", setting("hints", "false"), ".")
            raise InputError(Problem(cause, fix, self._sections[0].place_of()))
        return best
