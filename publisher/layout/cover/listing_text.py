"""The words for a shop's page: a description of this very book, and keywords to find it by."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

from publisher.base.units import MM
from publisher.config.assets.drawings import set_called
from publisher.config.assets.locale import Locale
from publisher.layout.cover.cover import Cover
from publisher.layout.cover.promises import MOST_KINDS, CoverFacts
from publisher.layout.design import paper_for
from publisher.layout.words import edition_of, grades_in, instructions_for
from publisher.page.richtext import BULLET, without_emphasis
from publisher.puzzles.section import Section, by_family

MOST_KEYWORDS, LONGEST_KEYWORD = 7, 50  # KDP's form has seven boxes of fifty characters
MOST_SECTIONS = 30
FEWEST_IN_VARIETY = 3  # types of puzzle


def listing_text(cover: Cover) -> Iterator[str]:
    """Yield the lines of the listing: the book's names, its description and its keywords."""
    promises, say, config = cover.kit.promises, cover.design.say, cover.config
    yield from filter(
        None, (promises.facts[key] for key in ("title", "subtitle", "in_series", "author"))
    )
    if config.edition_statement:
        yield edition_of(config.edition_statement, say)
    if config.isbn:
        yield say("book.isbn", isbn=config.isbn)
    yield from description_of(promises)
    sides = (f"{side / MM / 10:.1f}".split(".") for side in cover.design.size)
    centimetres = " × ".join(say.joined("list.decimal", parts) for parts in sides) + " cm"
    size = centimetres if config.is_metric or not say.code.startswith("en") else cover.design.size
    yield f"• {say('cover.format', pages=cover.pages, size=size)}"
    if cover.design.is_in_color and paper_for(cover.design.printer, config).color:
        yield f"• {say('listing.in_color')}"
    counts = promises.counts()
    if 1 < len(counts) <= MOST_SECTIONS:
        yield ""
        yield from (
            f"{title} – {say('book.count', count=count)}" for title, count in counts.items()
        )
    yield from ("", say("listing.keywords"), "")
    yield from keywords_of(cover)


def keywords_of(cover: Cover) -> list[str]:
    """Return a phrase for each of the shop's boxes of keywords."""
    fitting = (words.lower() for words in _keywords(cover) if len(words) <= LONGEST_KEYWORD)
    return list(dict.fromkeys(fitting))[:MOST_KEYWORDS]


def description_of(promises: CoverFacts) -> Iterator[str]:
    """Yield the lines that describe a book or a pack, ending in its selling points."""
    say = promises.design.say
    yield from ("", say("listing.description"))
    for line in _paragraphs(promises):
        if BULLET.match(line):
            yield BULLET.sub("• ", without_emphasis(line), 1)
        else:
            yield from ("", without_emphasis(line))
    yield ""
    yield from (f"• {' '.join(without_emphasis(point).split())}" for point in promises.points())


def _paragraphs(promises: CoverFacts) -> list[str]:
    """Return the user's blurb, or else what the book holds and how its puzzles are played."""
    config, say, facts = promises.config, promises.design.say, promises.facts
    if config.cover and config.cover.blurb:
        return promises.blurb.splitlines()
    names = _full_names(promises)
    kinds = say.joined("list.comma", names)
    if len(names) > MOST_KINDS:
        kinds = say("cover.and_more", kinds=say.joined("list.comma", names[: MOST_KINDS - 1]))
    about = {"title": config.title, "puzzles": facts["puzzles"], "kinds": kinds}
    grades = "listing.one_grade" if len(promises.grades) == 1 else "listing.grades"
    opening = say.sentences(
        say("listing.opening", count=len(names), **about),
        say(grades, grades=facts["grades"]),
    )
    rules = {instructions_for(section, say, is_brief=True) for section in promises.sections}
    return [opening, *(rules if len(rules) == 1 else ()), promises.blurb]


def full_name_of(section: Section, say: Locale) -> str:
    """Return the name of a kind of puzzle as a stranger knows it, such as Killer Sudoku."""
    name = section.family.titles([section], say)[0]
    if section.is_ordinary or name != say("book.title"):
        return name
    return say("listing.kind", kind=section.family.name_of(section, say), name=name)


def _full_names(promises: CoverFacts) -> list[str]:
    say = promises.design.say
    return list(dict.fromkeys(full_name_of(section, say) for section in promises.sections))


def _keywords(cover: Cover) -> Iterator[str]:
    """Yield phrases that a buyer of this book might search for, the most telling first."""
    promises, config = cover.kit.promises, cover.config
    say, kinds, leaders = promises.design.say, _full_names(promises), _leaders(promises)
    if len(leaders) >= FEWEST_IN_VARIETY:
        mixed = say("book.mixed")
        yield say("listing.variety")
        if subject := _subject_of(cover):
            yield say("listing.book", name=subject)
        if promises.facts["large_print"]:
            yield say("listing.large_print", name=mixed)
        yield say("listing.answers", name=mixed) if config.answers else mixed
    others = [kind for kind in kinds if kind not in leaders][:3]
    each = (_keywords_for(cover, name, family, others) for name, family in leaders.items())
    yield from filter(None, chain.from_iterable(zip_longest(*each)))
    if any(section.truths.by_logic for section in promises.sections):
        yield say("listing.logic")
    yield say("listing.pastime")


def _leaders(promises: CoverFacts) -> dict[str, str]:
    """Return the names and types of a book's main puzzles: those with half the most, or more."""
    say, kinds, groups = promises.design.say, _full_names(promises), by_family(promises.sections)
    counts = {family: sum(section.count for section in own) for family, own in groups.items()}
    return {
        kinds[0] if len(kinds) == 1 else family.titles(groups[family], say)[0]: family.name
        for family in sorted(counts, key=lambda family: -counts[family])
        if 2 * counts[family] >= max(counts.values())
    }


def _subject_of(cover: Cover) -> str | None:
    """Return a season or subject that the titles name, such as Christmas. Buyers search for it."""
    words = re.findall(r"[\w'’]+", f"{cover.config.title} {cover.config.subtitle or ''}")
    return next((word for word in words if set_called(word) not in (None, "pictures")), None)


def _keywords_for(cover: Cover, name: str, family: str, others: list[str]) -> Iterator[str]:
    """Yield the phrases for one of a book's main puzzles, with the names of the lesser `others`."""
    promises, config = cover.kit.promises, cover.config
    say, sections = promises.design.say, promises.sections
    yield say("listing.book", name=name)
    if subject := _subject_of(cover):
        yield say("listing.book", name=f"{subject} {name}")
    if promises.facts["large_print"]:
        yield say("listing.large_print", name=name)
    if config.issues and len(config.issues) == config.days:
        yield say("listing.daily", name=name)
    yield from others
    # What is said of one kind of puzzle must be true of that kind, and not just of the book.
    own = [one for one in sections if name in one.family.titles([one], say)] or [
        one for one in sections if family == one.FAMILY
    ]
    grades = grades_in(own)
    for grade in (grades[0], grades[-1]):
        yield say("listing.graded", name=name, grade=say(f"grade.{grade}"))
    if sizes := " ".join(own[0].family.sizes_of(own)):
        yield f"{name} {sizes.replace('×', 'x')}"
    if config.lessons and own[0].family.teacher:
        yield say("listing.lessons", name=name)
    if all(config.hinted(sections)):
        yield say("listing.hints", name=name)
    if config.answers:
        yield say("listing.answers", name=name)
    if config.audience == "adults":
        yield say("listing.adults", name=name)
