"""Titles, rules and dates, in the publication's language."""

from datetime import date

from publisher.config.assets.locale import Locale
from publisher.config.settings.section import Imported, Section
from publisher.config.values.dates import WEEKDAYS
from publisher.model.rules import Rules


def kind_of(rules: Rules, say: Locale) -> str:
    """The variant and the size, as far as they differ from an ordinary 9x9's."""
    size = "" if rules.size == 9 else f"{rules.size}×{rules.size}"
    variant = "" if rules.variant.is_plain else say(f"variant.{rules.variant}")
    return f"{variant} {size}".strip()


def title_of(section: Section, say: Locale) -> str:
    return own_title_of(section, say) or _name_of(section, say)


def own_title_of(section: Section, say: Locale) -> str | None:
    """The title that the user gave. Where it stands over several parts, each adds its own name."""
    if section.title and isinstance(section, Imported) and section.is_part:
        return f"{section.title} · {_name_of(section, say)}"
    return section.title


def _name_of(section: Section, say: Locale) -> str:
    recipe = section.recipe
    name = say(
        f"technique.{recipe.technique}" if recipe.technique else f"grade.{recipe.difficulty}"
    )
    kind = kind_of(recipe.rules, say)
    return say("book.kind_and_grade", kind=kind, grade=name) if kind else name


def numbers_of(span: range, say: Locale) -> str:
    """`span` counts puzzles from 0."""
    if len(span) == 1:
        return say("book.puzzle", number=span.stop)
    return say("book.puzzles", first=span.start + 1, last=span.stop)


def symbols_in(section: Section, say: Locale) -> str:
    setting, symbols = section.symbols, section.printed_symbols
    if setting == "digits" and section.size > 9:
        return say("symbols.digits_and_letters", last=symbols[-1])
    if setting in ("digits", "letters"):
        return say(f"symbols.{setting}", last=symbols[-1])
    return (
        say("symbols.shapes", count=section.size)
        if setting == "shapes"
        else say("symbols.word", word=symbols)
    )


def instructions_for(section: Section, say: Locale) -> str:
    return say(f"rules.{section.variant}", symbols=symbols_in(section, say))


def brief_instructions_for(section: Section, say: Locale) -> str:
    plain = section.symbols == "digits" and section.size <= 9
    symbols = say("column.range", last=section.size) if plain else symbols_in(section, say)
    return say(f"column.{section.variant}", symbols=symbols)


def date_in_full(day: date, say: Locale, form: str = "long") -> str:
    weekday, month = say(f"date.weekday.{WEEKDAYS[day.weekday()]}"), say(f"date.month.{day.month}")
    return say(
        f"date.{form}",
        weekday=weekday,
        day=say("date.day", count=day.day),
        month=month,
        year=day.year,
    )


def answer_heading(day: date, today: date, say: Locale) -> str:
    """A weekday names the day only within a week of it."""
    if (today - day).days < len(WEEKDAYS):
        return say("column.answer_of", weekday=say(f"date.weekday.{WEEKDAYS[day.weekday()]}"))
    return say("column.answer_of_date", date=date_in_full(day, say, "short"))


def promise_of(section: Section, say: Locale) -> str:
    """What the grade means. A locale may word it apart for a variant."""
    grade = section.recipe.difficulty
    return say(key if say.has(key := f"promise.{section.variant}_{grade}") else f"promise.{grade}")


def volume_of(series: str | None, volume: int | None, say: Locale) -> str:
    """A book's series and its number there, as far as it has them."""
    return "  ·  ".join(filter(None, (series, say("book.volume", number=volume) if volume else "")))
