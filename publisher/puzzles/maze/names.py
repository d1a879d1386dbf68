"""Lists the names of the kinds of maze, which `verify` looks for in captions."""

from publisher.config.assets.locale import Locale
from publisher.puzzles.maze.model import SQUARES, TILINGS, form_of


def kind_names(say: Locale) -> dict[str, str]:
    keys = (form_of(SQUARES, True), *(form_of(tiling, False) for tiling in TILINGS))
    return {key: say(key) for key in keys}
