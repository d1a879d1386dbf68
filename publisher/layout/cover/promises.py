"""The claims that a cover and a listing make. Each is true, or is the user's own wording."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from publisher.config.assets.locale import PLACEHOLDER
from publisher.config.settings.book import Book
from publisher.config.settings.compilation import Compilation
from publisher.layout.cover.ranking import ranks_in
from publisher.layout.design import Design
from publisher.layout.words import dotted, edition_of, grades_in, title_among, volume_of
from publisher.puzzles.registry import USUAL
from publisher.puzzles.section import Section, by_family

MOST_KINDS, MOST_LISTED = 6, 8  # the most kinds of puzzle that a front names, and a back
_NEVER_LEFT_OUT = ("{lead}", "{subtitle}", "{author}", "{badge}")  # the user's own words


class CoverFacts:
    """The facts about a book or a pack that its cover and listing may state."""

    def __init__(
        self,
        config: Compilation,
        design: Design,
        sections: Sequence[Section],
        per_page: int = 0,
        grades: Sequence[str] = (),
    ) -> None:
        """Collect the facts about a book that its cover can state, such as its number of puzzles.

        `per_page` is the number of puzzles a page, or 0 if that varies. `grades` are those
        that are printed, if they are not the sections' own.
        """
        say, cover, book = design.say, config.cover, config if isinstance(config, Book) else None
        self.config, self.design, self.sections = config, design, sections
        self.grades = list(grades) or grades_in(sections)
        first, last = (say(f"grade.{self.grades[at]}") for at in (0, -1))
        span = first if first == last else say("book.grade_span", first=first, last=last)
        self.count = count = sum(section.count for section in sections)
        variants = list({section.kind: section for section in sections}.values())
        self.kinds = [section.family.name_of(section, say, sections) for section in variants]
        groups = by_family(sections).items()
        # The cover states sizes for the whole book, so it gives none unless every family has them.
        each = [family.sizes_of(own) for family, own in groups]
        sizes = [size for own in each for size in own] if all(each) else []
        is_varied, volume = len(variants) > 1, book.volume if book else None
        self.names = [title for family, own in groups for title in family.titles(own, say)]
        self.ranks = ranks_in(config.title, self._heroes(variants))
        kinds = " · ".join(self.kinds)
        if len(variants) > MOST_KINDS:
            kinds = say("cover.and_more", kinds=" · ".join(self.kinds[: MOST_KINDS - 1]))
        self.facts = {
            "title": config.title,
            "lead": self.ranks.before,
            "subtitle": config.subtitle or "",
            "author": config.author or "",
            "imprint": (book and book.imprint) or "",
            "series": (book and book.series) or "",
            "volume": str(volume or ""),
            "volume_short": say("cover.volume", number=volume) if volume else "",
            "in_series": volume_of(book.series, volume, say) if book else "",
            "edition": edition_of(book.edition_statement, say) if book else "",
            "count": str(count),
            "puzzles": say("book.count", count=count),
            "grades": span,
            "summary": dotted(say("book.count", count=count), span),
            "kinds": kinds if is_varied else "",
            "kind_count": say("cover.kinds", count=len(variants)) if len(variants) > 2 else "",
            "sizes": say.joined("list.comma", list(dict.fromkeys(sizes))),
            "per_page": say("cover.per_page", count=per_page) if per_page in (1, 2) else "",
            "answers": say("cover.with_answers") if config.answers else "",
            "large_print": say("cover.large_print") if design.is_large_print else "",
            "badge": (cover and cover.badge) or "",
        }

    def _heroes(self, variants: Sequence[Section]) -> Iterator[str]:
        """Yield what the title's largest words may be, the best first."""
        say, cover = self.design.say, self.config.cover
        if cover and cover.hero:
            yield cover.hero
        kinds = zip(self.kinds, variants, strict=True)
        names = [*self.names, *(name for name, kind in kinds if not kind.is_ordinary)]
        names += (section.family.name for section in variants if section.FAMILY != USUAL)
        yield from (name.removesuffix("s") for name in names)
        yield from (USUAL, say("book.title"))
        words = (word for name in self.names for word in name.split() if len(word) > 4)
        yield from (word.removesuffix("s") for word in words)
        yield from (say("book.all_puzzles"), say("cover.puzzles").removesuffix("s"))

    def wording(self, choices: Iterable[str], said: Sequence[str] = ()) -> str:
        """Return the first usable cover phrase in `choices`, with the book's facts filled in.

        A phrase is usable if its facts exist and it repeats nothing already `said`.
        """
        numbers_said = re.findall(r"\d+", " ".join(said).replace(",", ""))
        for choice in choices:
            if not all(self.facts[name] for name in PLACEHOLDER.findall(choice)):
                continue
            text = PLACEHOLDER.sub(lambda match: self.facts[match[1]], choice)
            is_said = len(text) > 3 and any(text.casefold() in line.casefold() for line in said)
            if choice == "{kinds}":
                is_said |= all(kind.casefold() in " ".join(said).casefold() for kind in self.kinds)
            has_count = re.search("{(count|puzzles|summary)}", choice)
            is_repeated = is_said or (has_count and str(self.count) in numbers_said)
            if choice in _NEVER_LEFT_OUT or not is_repeated:
                return text
        return ""

    def counts(self) -> Counter[str]:
        """Return the number of puzzles under each section title."""
        counts = Counter[str]()
        for section in self.sections:
            counts[title_among(section, self.sections, self.design.say)] += section.count
        return counts

    def points(self) -> list[str]:
        """Return the book's selling points, one line each."""
        config, say, facts = self.config, self.design.say, self.facts
        truths = (section.truths for section in self.sections)
        is_logic = all(truth.one_solution and truth.by_logic for truth in truths)
        kinds = say.joined("list.comma", self.kinds[:MOST_LISTED]) if self.kinds[1:] else ""
        if self.kinds[MOST_LISTED:]:
            kinds = dotted(f"**{facts['kind_count']}**", say("cover.and_more", kinds=kinds))
        points = [
            f"**{facts['puzzles']}**  ·  {facts['grades']}",
            kinds,
            facts["large_print"] and say("cover.in_large_print", size=f"{self.design.smallest:g}"),
            config.cover and config.cover.blurb and is_logic and say("cover.one_solution"),
            config.lessons
            and any(s.family.teacher for s in self.sections)
            and say("cover.has_lessons"),
            all(config.hinted(self.sections)) and say("cover.has_hints"),
            config.answers
            and say("cover.has_answers" if isinstance(config, Book) else "pack.keys"),
        ]
        return [point for point in points if isinstance(point, str) and point]

    @property
    def blurb(self) -> str:
        return (self.config.cover and self.config.cover.blurb) or self.design.say("cover.blurb")
