"""The names that a caption may give a Star Battle."""

from publisher.config.assets.locale import Locale
from publisher.puzzles.star_battle.model import MOST_STARS, NAME


def kind_names(say: Locale) -> dict[str, str]:
    keys = {1: "name", 2: "name_two"}
    return {
        f"{NAME} {count}": say(f"{NAME}.{keys.get(count, 'name_more')}", count=count)
        for count in range(1, MOST_STARS + 1)
    }
