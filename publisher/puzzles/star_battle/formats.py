"""A Star Battle as a link to puzz.link, which holds its number of stars and then its walls."""

from collections.abc import Mapping
from string import digits
from typing import Any

from publisher.logic.packed import json_grid
from publisher.logic.puzzlink import Body, link_to, links_to, regions_text

GENRE = "starbattle"


def _read(body: Body) -> dict[str, Any]:
    stars = int(body.take(digits))
    body.take("/")
    givens = json_grid([None] * body.size.cells, body.size)
    return {"type": "star-battle", "givens": givens, "regions": body.regions(), "stars": stars}


def link_for(fields: Mapping[str, Any]) -> str:
    """Return the link to a Star Battle."""
    side = len(fields["regions"])
    return link_to(GENRE, side, side, f"{fields['stars']}/{regions_text(fields['regions'])}")


NOTATIONS = [links_to(GENRE, _read)]
