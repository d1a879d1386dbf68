"""What a column says of an answer that waits, and of how to enter a prize puzzle."""

from collections.abc import Iterable

from publisher.base.errors import InputError, Problem, removal, setting, worded
from publisher.config.assets.locale import Locale
from publisher.config.settings.column import Column
from publisher.layout.column.day import Feature
from publisher.layout.words import date_in_full
from publisher.puzzles.section import Section


def is_prize(section: Section) -> bool:
    return bool(getattr(section, "prize", False))


def check_prizes(sections: Iterable[Section], say: Locale) -> None:
    """Raise InputError if a prize puzzle is of a kind that has no cells to send in."""
    problems = [
        Problem(
            f"{section.family.name_of(section, say)} has no cells that each take a digit or a "
            "letter, so none can be marked for a prize.",
            worded(
                "Choose a puzzle such as Sudoku or a crossword. Or remove ",
                removal("prize"),
                ", keep its ",
                setting("answer_day"),
                ", and ask for the whole solved puzzle in a panel of your own text.",
            ),
            section.place_of("prize"),
        )
        for section in sections
        if is_prize(section) and not section.family.has_blanks
    ]
    if problems:
        raise InputError(*dict.fromkeys(problems))


def notice_of(feature: Feature, config: Column, say: Locale) -> str:
    """Return the sentences that say what to send in, and when a held answer appears, if any."""
    section, sentences = feature.section, []
    if is_prize(section):
        sentences += [say("column.prize_send"), _as_sentence(config.prize_text or "")]
    has_own_day = getattr(section, "answer_day", None) not in (None, "next", "same")
    if (is_prize(section) or has_own_day) and config.answers and feature.due:
        day = date_in_full(feature.due, say, "day_of_year")
        sentences.append(say("column.answer_on", date=day))
    return say.sentences(*sentences) if sentences else ""


def _as_sentence(text: str) -> str:
    """Return text with a full stop after a last letter or digit, since a sentence follows it."""
    return f"{text}." if text[-1:].isalnum() and text[-1:] < "\u2e80" else text
