"""A section of loop puzzles."""

from publisher.logic.model import Size
from publisher.logic.section import TO_EXPERT, TO_HARD, LogicSection
from publisher.puzzles.loop.model import NAME

_LARGER = (Size(7, 7), Size(8, 8), Size(10, 10), Size(10, 18))


class LoopSection(LogicSection):
    FAMILY = NAME
    OFFERS = dict.fromkeys((Size(5, 5), Size(6, 6)), TO_HARD) | dict.fromkeys(_LARGER, TO_EXPERT)
    USUAL = Size(10, 10)
