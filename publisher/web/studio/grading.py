"""Why a puzzle has its grade, in words."""

from typing import Any

from publisher.config.assets.locale import read_locale
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded


def reasons_for(spot: Spot, graded: Graded) -> dict[str, Any]:
    """Return a puzzle's grade, and every step of its solve, among which is the hardest."""
    say, family = read_locale("en"), spot.section.family
    legend, steps = family.reasons(spot, graded, say)
    return {
        "grade": say(f"grade.{graded.difficulty}"),
        "is_by_technique": spot.section.truths.graded_by_technique,
        "rating": graded.rating,
        "technique": family.technique_name(spot.section, graded.technique, say),
        "clues": graded.puzzle.clues,
        "minutes": max(1, round(graded.effort)),
        "legend": legend,
        "steps": steps,
    }
