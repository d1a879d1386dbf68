"""The names that a caption may give a Sudoku."""

from publisher.config.assets.locale import Locale
from publisher.puzzles.sudoku.narrate import instructions
from publisher.puzzles.sudoku.variants import VARIANTS


def kind_names(say: Locale) -> dict[str, str]:
    named = (variant for variant in VARIANTS.values() if not variant.is_plain)
    return {variant.name: instructions.name_of(variant, say) for variant in named}
