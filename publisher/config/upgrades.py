"""Settings that earlier releases had elsewhere, upgraded as they are read."""

import re
from collections.abc import Callable

from publisher.base.errors import Problem
from publisher.config.yaml.nodes import Keys, Scalar, text_at, without

_LATER_PHRASES: dict[str, tuple[str, ...]] = {
    "book.answer_on": ("book.answers_on", "book.answers_on_pages"),
    "column.calcudoku": ("column.calcudoku_sums",),
}
# These joined two sentences that are now phrases of their own.
_SPLIT_PHRASES = ("no_boxes_lesson_legend_marks", "regions_lesson_legend_marks")


def upgraded_config(given: Keys, problems: list[Problem]) -> Keys:
    """Return one edition's settings, with any `paper` under `cover` moved to the top."""
    cover = given.get("cover")
    if not (isinstance(cover, Keys) and "paper" in cover):
        return given
    paper, upgraded = cover["paper"] or given.get("paper"), without(given, "paper")
    if str(given.get("paper") or paper).lower() != str(paper).lower():
        cause = "paper is set both at the top and under cover, and the two differ."
        fix = "Remove it from under cover, and keep the one at the top."
        problems.append(Problem(cause, fix, cover["paper"].place))
    upgraded["cover"] = without(cover, "paper")
    if paper:
        upgraded["paper"] = paper
    return upgraded


def upgrade_phrases(phrases: dict[str, Scalar], is_ours: Callable[[Scalar], bool]) -> None:
    """Copy a user's locale phrases from older keys to the newer keys that came from them."""
    for key, phrase in list(phrases.items()):
        later = _LATER_PHRASES.get(key, ())
        if key.startswith("shape."):
            later = (f"the_{key}",)
            del phrases[key]
        if key.endswith(_SPLIT_PHRASES):
            del phrases[key]
        elif key.endswith("legend_marks") and not is_ours(phrase):
            _split_legend(phrases, key, is_ours)
        for name in later if not is_ours(phrase) else ():
            if name not in phrases or is_ours(phrases[name]):
                phrases[name] = phrase


def _split_legend(phrases: dict[str, Scalar], key: str, is_ours: Callable[[Scalar], bool]) -> None:
    """Move the third sentence of an old `legend_marks` to `legend_sees`, which now follows it."""
    phrase, sees = phrases[key], key.removesuffix("marks") + "sees"
    *first, last = re.findall(r"(?s).+?(?:\.\s+|。|$)", phrase.strip()) or [""]
    if len(first) > 1 and (sees not in phrases or is_ours(phrases[sees])):
        phrases[key] = text_at("".join(first).strip(), phrase.place)
        phrases[sees] = text_at(last, phrase.place)
