"""A word fit's list, under a heading for each length, and the room that a section's lists need."""

from collections.abc import Container, Iterable
from itertools import groupby

from publisher.config.assets.locale import Locale
from publisher.layout import lists
from publisher.layout.design import Design
from publisher.puzzles.extent import Line, Listing, ListSize
from publisher.puzzles.word_fit.model import WordFit
from publisher.puzzles.word_fit.section import WordFitSection
from publisher.words.crossed import slots_of
from publisher.words.spelling import in_grid


def listing_of(puzzle: WordFit, say: Locale) -> Listing:
    """Return a word fit's list, with its starting words ticked."""
    slots = slots_of(puzzle.grid)
    given = {word for slot in slots if len(word := slot.word_in(puzzle.grid)) == slot.length}
    return _by_length(zip(puzzle.words, puzzle.shown, strict=True), puzzle.title, say, given)


def _by_length(
    words: Iterable[tuple[str, str]], title: str, say: Locale, given: Container[str] = ()
) -> Listing:
    lines = []
    for length, some in groupby(words, lambda word: len(word[0])):
        lines.append(_heading(length, say))
        lines += [Line(shown, has_box=True, is_ticked=word in given) for word, shown in some]
    return Listing(tuple(lines), title)


def _heading(length: int, say: Locale) -> Line:
    return Line(say("word-fit.letters", length=length), is_heading=True)


def size_for(section: WordFitSection, design: Design) -> ListSize:
    """Return the room that any list of a section needs."""
    say, language = design.say, section.language
    if section.imported:
        return lists.size_of(design, (listing_of(puzzle, say) for puzzle in section.imported))
    if section.words:
        spelt = ([(in_grid(w.text, language), w.text) for w in one.words] for one in section.words)
        listings = (
            _by_length(sorted(words, key=lambda word: len(word[0])), one.title, say)
            for one, words in zip(section.words, spelt, strict=True)
        )
        return lists.size_of(design, listings)
    texts = section.theme_words
    lengths = sorted({len(in_grid(text, language)) for text in texts})[-section.wanted :]
    widest = Line(max(texts, key=design.text.width, default=""), has_box=True)
    longest = Listing((*(_heading(length, say) for length in lengths), *[widest] * section.wanted))
    return lists.size_of(design, [longest, *(Listing((), one.title) for one in section.lists)])
