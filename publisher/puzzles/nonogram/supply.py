"""The pictures as a stock that can run out."""

from collections.abc import Callable, Iterator
from typing import Any

from publisher.base.errors import Invalid, counted, setting, worded
from publisher.layout.offers import Limited
from publisher.puzzles.nonogram import make
from publisher.puzzles.nonogram.model import Nonogram, Recipe, Source
from publisher.puzzles.nonogram.section import NonogramSection
from publisher.puzzles.values import Puzzle


def _standing_for(source: Source) -> Nonogram:
    """Return an empty puzzle that counts as a repeat of any puzzle with this picture."""
    return Nonogram((), (), (), source.key)


class PictureSupply(Limited):
    def choices(
        self, recipe: Recipe, seed: str, is_wanted: Callable[[Puzzle], bool]
    ) -> Iterator[tuple[Puzzle, Any]]:
        for source, _ in make.choices(recipe, seed, lambda one: is_wanted(_standing_for(one))):
            yield _standing_for(source), recipe.of(source)

    def is_asked_for(self, recipe: Recipe) -> bool:
        return not recipe.picture.is_varied

    def shortage(self, recipe: Recipe, left: int, is_for_a_class: bool) -> Invalid:
        try:
            NonogramSection.check(recipe)  # a student's size or level may not suit the picture
        except Invalid as mistake:
            return mistake
        sharing = worded(
            " Students can have the same puzzles with ", setting("share", "level"), "."
        )
        sharing = sharing if is_for_a_class else ""
        if recipe.picture.only and left and not is_for_a_class:
            cause = "One picture makes one nonogram, and it is asked for more than once."
            fix = worded(
                "Use ",
                setting("picture", "varied"),
                ", or a folder of pictures. Or ask for this picture only once.",
            )
            return Invalid(cause, fix)
        if recipe.picture.only:
            cause = "One picture makes one nonogram, and this one is used already or was replaced."
            fix = worded(
                "Use ", setting("picture", "varied"), ", or choose another picture.", sharing
            )
            return Invalid(cause, fix)
        total, kind = (
            sum(1 for _ in make.choices(recipe, "")),
            f"{recipe.difficulty} {recipe.name}s",
        )
        cause = f"There are too few pictures for {kind}: {counted(total, 'picture')} can make one"
        if recipe.picture.is_folder:
            cause = f"{cause}, of the {len(recipe.picture.sources):,} in the folder"
        if left < total:
            cause += f", and other puzzles here or in the ledger leave {left:,}"
        fewer = f"Ask for at most {left:,}, or for" if left else "Ask for"
        fix = worded(
            f"{fewer} another ", setting("size"), " or ", setting("difficulty"), ".", sharing
        )
        return Invalid(f"{cause}. No picture is used twice.", fix)
