"""What a variant is called, how it is played and what its grades promise, in any language.

A locale has either a variant's whole instructions, under `rules`, or under `also` the sentence
that it adds to the ordinary ones. A combination of variants adds those sentences together.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from publisher.config.assets.locale import Locale
from publisher.config.values.symbols import has_two_figures, is_picture, symbols_for
from publisher.puzzles.sudoku.model.houses import house_total
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.variants import PLAIN

if TYPE_CHECKING:
    from publisher.puzzles.sudoku.settings.section import SudokuSection


def name_of(variant: Variant, say: Locale) -> str:
    return " + ".join(say(f"variant.{member}") for member in variant.members)


def wording_for(variants: Iterable[Variant], say: Locale) -> Locale:
    """Return the locale, reworded to suit these variants.

    If none has boxes, it mentions neither boxes nor Sudoku. If all that have boxes have uneven
    ones, it speaks of regions.
    """
    boxed = [variant for variant in variants if variant.has_boxes]
    if not boxed:
        return say.preferring("no_boxes")
    return say.preferring("regions") if all(variant.invent_regions for variant in boxed) else say


def kind_of(rules: Rules, say: Locale) -> str:
    """Return a puzzle's variant and size in words, as far as they differ from an ordinary 9x9's."""
    size = "" if rules.size == 9 and rules.variant.has_boxes else f"{rules.size}×{rules.size}"
    return f"{'' if rules.variant.is_plain else name_of(rules.variant, say)} {size}".strip()


def instructions_for(section: SudokuSection, say: Locale) -> str:
    symbols, for_sums = (
        _symbols_in(section.symbols, section.size, say),
        f"rules.{section.variant}_sums",
    )
    if section.words:
        letters = say("book.its_letters", count=section.size)
        return say.sentences(
            _instructions("rules", section.recipe.rules, letters, say), say("book.hidden_word")
        )
    if section.operators == "+" and say.has(for_sums):
        return say(for_sums, symbols=symbols)
    return _instructions("rules", section.recipe.rules, symbols, say)


def brief_instructions_for(section: SudokuSection, say: Locale) -> str:
    is_short = section.size <= 9 or has_two_figures(section.printed_symbols)
    plain = section.symbols == "digits" and is_short
    symbols = (
        say("column.range", last=section.size)
        if plain
        else _symbols_in(section.symbols, section.size, say)
    )
    if section.words:
        symbols = say("book.its_letters", count=section.size)
    for_sums = f"column.{section.variant}_sums"
    if section.operators == "+" and say.has(for_sums):
        return say(for_sums, symbols=symbols)
    return _instructions("column", section.recipe.rules, symbols, say)


def tips_for(rules: Rules, say: Locale) -> list[str]:
    """Return a paragraph of advice on each of a variant's rules, where the locale has one."""
    keys = (f"tips.{member}" for member in rules.variant.members)
    say = wording_for([rules.variant], say)
    return [say(key, **facts_of(rules.size, say)) for key in keys if say.has(key)]


def facts_of(size: int, say: Locale) -> dict[str, object]:
    """Return the numbers that a tip may quote, by placeholder.

    `rest` is the total of a line without its 1 and its highest digit.
    """
    doubles = (say("list.and", first=low, last=2 * low) for low in range(1, size // 2 + 1))
    return {
        "last": size,
        "total": house_total(size),
        "rest": house_total(size) - 1 - size,
        "doubles": say.joined("list.semicolon", doubles),
    }


def promise_of(section: SudokuSection, say: Locale) -> str:
    """Return the text that says what a section's grade means.

    Marks change the task, so puzzles with marks have their own wording, as may any variant.
    """
    grade, variant = section.recipe.difficulty, section.variant
    say = wording_for([variant], say)
    keys = [f"promise.{member}_{grade}" for member in variant.members]
    if variant.has_limiting_marks:
        keys.insert(0, f"promise.marks_{grade}")
    return say(next(filter(say.has, keys), f"promise.{grade}"))


def about(rules: Rules, say: Locale, author: str = "") -> dict[str, str]:
    """Return a puzzle's title, author and rules, for a program in which it can be played.

    Such a program draws some marks in its own way, so the words under `screen` come first.
    """
    title = kind_of(rules, say)
    if rules.variant.has_boxes:
        title = f"{title} {say('book.title')}".strip()
    symbols = say("symbols.numbers" if rules.size > 9 else "symbols.digits", last=rules.size)
    ruleset = _in_turn(rules, say, symbols, "rules", ("screen", "also"))
    return {"title": title, "author": author, "ruleset": ruleset}


def printed_ruleset(rules: Rules, say: Locale) -> str:
    """Return a puzzle's rules as they are printed, for a puzzle that is in no section."""
    return _instructions("rules", rules, _symbols_in("digits", rules.size, say), say)


def brief_ruleset(rules: Rules, say: Locale) -> str:
    """Return a puzzle's rules in the fewest words, for a link that must fit a QR code."""
    return _in_turn(rules, say, "", "brief", ("brief", "screen", "also"))


def _in_turn(rules: Rules, say: Locale, symbols: str, group: str, adding: Sequence[str]) -> str:
    """Return the basic rule from `group`, then each other from the first of `adding` to have it.

    A variant that is in none of those groups has its printed instructions.
    """
    parts = rules.variant.members
    base = next((part for part in parts if part.invent_regions), PLAIN)
    keys = [
        next(filter(say.has, (f"{own}.{part}" for own in adding)), "")
        for part in parts
        if part is not base
    ]
    if not all(keys):
        return printed_ruleset(rules, say)
    added = (say(key, last=rules.size) for key in keys)
    return say.sentences(say(f"{group}.{base}", symbols=symbols, last=rules.size), *added)


def _instructions(group: str, rules: Rules, symbols: str, say: Locale) -> str:
    parts = rules.variant.members
    whole = [
        part
        for part in parts
        if say.has(f"{group}.{part}") and (len(parts) == 1 or part.invent_regions)
    ]
    base = whole[0] if whole else PLAIN
    added = (say(f"also.{part}", last=rules.size) for part in parts if part is not base)
    return say.sentences(say(f"{group}.{base}", symbols=symbols), *added)


def _symbols_in(setting: str, size: int, say: Locale) -> str:
    symbols = symbols_for(setting, size)
    if is_picture(symbols[0]):
        return say("symbols.pictures", count=size)
    if has_two_figures(symbols):
        return say("symbols.numbers", last=size)
    if setting == "digits" and size > 9:
        return say("symbols.digits_and_letters", last=symbols[-1])
    if setting in ("digits", "letters"):
        return say(f"symbols.{setting}", last=symbols[-1])
    if setting == "shapes":
        return say("symbols.shapes", count=size)
    return say("symbols.word", word=symbols)
