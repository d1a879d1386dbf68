"""A section of Bridges puzzles."""

from publisher.logic.model import Size
from publisher.logic.section import TO_EXPERT, TO_HARD, LogicSection
from publisher.puzzles.bridges.model import NAME

_LARGER = (Size(9, 9), Size(10, 10), Size(10, 14), Size(13, 13), Size(15, 15), Size(17, 17))


class BridgesSection(LogicSection):
    FAMILY = NAME
    OFFERS = {Size(7, 7): TO_HARD} | dict.fromkeys(_LARGER, TO_EXPERT)
    USUAL = Size(10, 10)
