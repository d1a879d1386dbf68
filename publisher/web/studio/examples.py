"""The gallery on the start page, and new projects made from it."""

from functools import cache
from typing import Any

from publisher.base.errors import InputError, Invalid, choose
from publisher.base.resources import EXAMPLES, shipped
from publisher.base.units import parse_page_size
from publisher.config.values.countries import country_names, is_foreign_paper
from publisher.web.editing.edits import edited, values_of
from publisher.web.editing.longhand import Value
from publisher.web.studio.copies import as_new_publication
from publisher.web.studio.names import safe_stem
from publisher.web.studio.projects import added
from publisher.web.studio.vacancies import free_stem
from publisher.web.studio.wording import web_file


def gallery() -> list[dict[str, Any]]:
    """Return the start page's examples, each with its name, kind, title and description.

    `is_starter` marks the bare starter configs.
    """
    return _examples()


@cache
def _examples() -> list[dict[str, Any]]:
    return [
        {
            **about,
            "name": name,
            "kind": values_of(text_of(name)).get("kind", "book"),
            "title": values_of(text_of(name))["title"],
            "is_starter": name in shipped("starters"),
        }
        for name, about in web_file("gallery").items()
    ]


def text_of(example: str) -> str:
    path = shipped("starters").get(example) or EXAMPLES / f"{example}.yaml"
    return path.read_text(encoding="utf-8")


def created(example: str, title: str, country: str = "") -> dict[str, str]:
    """Create a project from an example, and return its file name, which comes from the title.

    `country` is the browser's region, which is ignored unless it is a country's code.
    """
    try:
        text = text_of(choose(example, (item["name"] for item in gallery()), "an example"))
    except Invalid as mistake:
        raise InputError(mistake.at(None)) from None
    values = values_of(text)
    title = " ".join(title.split()) or str(values["title"])
    # A new project uses the folder's own ledger, wherever the example keeps its record.
    changes: dict[str, Value | None] = {"title": title, "ledger": None}
    if not str(values.get("students", "0")).isdigit():  # an example's pupils are made up
        changes["students"] = values_of(text_of("worksheet"))["students"]
    text = edited(text, [((key,), value) for key, value in changes.items()])
    if country in country_names():
        text = _moved_to(country, text)
    return {"name": added(free_stem(safe_stem(title.lower())), as_new_publication(text))}


def _moved_to(country: str, text: str) -> str:
    """Return an example's text with this country, and without another country's everyday paper."""
    page = values_of(text).get("page")
    size = page.get("size") if isinstance(page, dict) else None
    if isinstance(size, str) and is_foreign_paper(parse_page_size(size), country):
        text = edited(text, [(("page", "size"), None)])
    return edited(text, [(("country",), country)])
