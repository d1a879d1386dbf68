"""The form's lists of choices, such as templates and printers, each with a readable label."""

from collections.abc import Callable
from typing import Any

from publisher.base.errors import InputError, Problem
from publisher.base.resources import shipped
from publisher.config.assets.cover_design import read_cover_design
from publisher.config.assets.drawings import drawing_sets, label_of_set
from publisher.config.assets.locale import read_locale
from publisher.config.assets.printer import read_printer
from publisher.config.assets.template import read_template
from publisher.config.values.countries import country_names
from publisher.outlines.library import name_in, shape_names
from publisher.puzzles.grades import GRADES
from publisher.puzzles.registry import families
from publisher.words.themes import VARIED, themes_in

Choice = dict[str, Any]


def choice(value: object, label: str = "", **more: object) -> Choice:
    return {"value": str(value), "label": label or label_for(str(value)), **more}


def label_for(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def _templates() -> list[Choice]:
    return [choice(name, about=read_template(name).description) for name in shipped("looks")]


def _covers() -> list[Choice]:
    return [choice(name, about=read_cover_design(name).description) for name in shipped("covers")]


def _printers() -> list[Choice]:
    return [choice(name, label_for(read_printer(name).name)) for name in shipped("printers")]


def _papers() -> list[Choice]:
    papers = (paper.name for name in shipped("printers") for paper in read_printer(name).papers)
    return list(map(choice, dict.fromkeys(papers)))


def _types() -> list[Choice]:
    say, sections = read_locale("en"), (f.Section.model_construct() for f in families())
    return [choice(one.FAMILY, one.family.name_of(one, say)) for one in sections]


def _shapes() -> list[Choice]:
    named = sorted((name_in(name, "en"), name) for name in shape_names())
    return [choice("varied", "Another each time"), *(choice(name, label) for label, name in named)]


def _picture_sets(prefix: str = "") -> list[Choice]:
    return [choice(prefix + name, label_of_set(name)) for name in drawing_sets()]


def _borders() -> list[Choice]:
    return [choice("none"), choice("line", "A line"), choice("stars"), *_picture_sets("pictures/")]


def _themes() -> list[Choice]:
    """Return every theme by its English title, naming its languages unless it is in all."""
    languages: dict[str, list[str]] = {}
    titles: dict[str, str] = {}
    every = sorted(shipped("themes"), key=lambda language: language != "en")
    for language in every:
        for key, theme in themes_in(language).items():
            titles.setdefault(key, theme.words.title)
            languages.setdefault(key, []).append(language)
    return [
        choice(VARIED, "Another for each puzzle"),
        *(
            choice(
                key, title + ("" if languages[key] == every else f" ({', '.join(languages[key])})")
            )
            for key, title in sorted(titles.items(), key=lambda pair: pair[1].casefold())
        ),
    ]


SOURCES: dict[str, Callable[[], list[Choice]]] = {
    "templates": _templates,
    "covers": _covers,
    "printers": _printers,
    "papers": _papers,
    "languages": lambda: list(map(choice, shipped("locales"))),
    "countries": lambda: [choice(code, name) for code, name in country_names().items()],
    "types": _types,
    "shapes": _shapes,
    "themes": _themes,
    "picture_sets": _picture_sets,
    "borders": _borders,
    "levels": lambda: list(map(choice, ("easier", "harder", "-2", "+2", *GRADES))),
}


def choices_named(name: str) -> list[Choice]:
    """Return the named list of options for a field of the editor's form.

    The list is a shared one, or a puzzle family's own.
    """
    if name in SOURCES:
        return SOURCES[name]()
    lists = (family.form_choices(read_locale("en")) for family in families())
    if (found := next((own[name] for own in lists if name in own), None)) is None:
        raise InputError(Problem("There is no such list.", "Reload the page."))
    return [choice(**listed) for listed in found]
