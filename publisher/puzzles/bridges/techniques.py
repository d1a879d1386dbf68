"""The ladder: counting an island's bridges, and then keeping all the islands joined."""

from collections.abc import Callable, Iterator

from publisher.logic.ladder import Ladder, Technique
from publisher.logic.steps import Candidate, Cells, Step
from publisher.logic.trial import trial
from publisher.puzzles.bridges import joins
from publisher.puzzles.bridges.board import Board
from publisher.puzzles.bridges.chart import FIRST_SITE, sites_of
from publisher.puzzles.bridges.joins import Join

LONGEST_TRIAL = 10  # steps


def one_partner(board: Board) -> Iterator[Step]:
    """Find an island that can reach just one more, which takes all its bridges."""
    for island, free in _with_spare(board, 0):
        if _spans_in(board, free) == 1:
            yield _counted("one-partner", board, island, free)


def just_enough(board: Board) -> Iterator[Step]:
    """Find an island that needs every bridge for which it has room."""
    for island, free in _with_spare(board, 0):
        yield _counted("just-enough", board, island, free)


def one_each_way(board: Board) -> Iterator[Step]:
    """Find an island with room for two bridges each way, which needs all but one of them."""
    for island, free in _with_spare(board, 1):
        if free.bit_count() == 2 * _spans_in(board, free):
            yield _counted("one-each-way", board, island, free & board.chart.firsts)


def leftover(board: Board) -> Iterator[Step]:
    """Find an island whose other partners cannot take all its bridges without a certain one."""
    for island, free in _with_spare(board, 1):
        if needed := free & free >> 1 & board.chart.firsts:
            yield _counted("leftover", board, island, needed)


def _with_spare(board: Board, spare: int) -> Iterator[tuple[int, int]]:
    """Yield each unfinished island with room for `spare` more than it needs, and its open slots."""
    free, slots = board.open, board.chart.slots
    for island, need in enumerate(board.needs):
        if need and (free & slots[island]).bit_count() == need + spare:
            yield island, free & slots[island]


def _spans_in(board: Board, slots: int) -> int:
    return ((slots | slots >> 1) & board.chart.firsts).bit_count()


def _counted(technique: str, board: Board, island: int, slots: int) -> Step:
    need = board.needs[island]
    facts = {
        "island": board.named(1 << island),
        "count": need,
        "room": (board.open & board.chart.slots[island]).bit_count(),
    }
    wording = technique if need == board.numbers[island] else f"{technique}-more"
    why = [board.cell(island)]
    area = [*board.evidence(1 << island), *board.cells(_limiting(board, island))]
    return Step(technique, [(site, 1) for site in sites_of(slots)], (), why, area, facts, wording)


def _limiting(board: Board, island: int) -> int:
    """Return the partners that need fewer bridges than `island` could otherwise send them."""
    chart, needs = board.chart, board.needs
    return sum(
        1 << other
        for pair, other in chart.ways[island]
        if needs[other] < min(needs[island], (pair & ~board.built).bit_count())
        and not board.built & chart.crossing[pair.bit_length() // 2 - 1]
    )


def _joining(
    name: str, grade: str, rating: float, find: Callable[[Board], Iterator[Join]]
) -> Technique:
    """Return the technique that tells a finder's deductions as steps."""

    def steps(board: Board) -> Iterator[Step]:
        for slot, value, group, islands, bridges in find(board):
            start, end = board.chart.ends[slot // 2]
            facts = {
                "islands": board.named(islands),
                "partner": board.named((1 << start | 1 << end) & ~islands),
                "count": bridges,
            }
            if name == "reaching-out":
                own = (
                    board.open
                    & board.chart.slots[islands.bit_length() - 1]
                    & ~(1 << slot | 2 << slot)
                )
                facts["spans"] = Cells(sites_of((own | own >> 1) & board.chart.firsts))
            why, area = board.cells(group), board.evidence(group)
            yield Step(name, [(FIRST_SITE + slot, value)], (), why, area, facts)

    return Technique(name, grade, rating, steps)


def _suspects(board: Board) -> Iterator[Candidate]:
    return ((site, value) for value in (1, 0) for site in board.open_sites())


_DIRECT = Ladder(
    Technique("one-partner", "easy", 1.0, one_partner),
    Technique("just-enough", "easy", 1.3, just_enough),
    Technique("one-each-way", "medium", 2.0, one_each_way),
    Technique("leftover", "medium", 2.3, leftover),
    _joining("lonely-pair", "medium", 2.6, joins.lonely_pairs),
    _joining("closed-group", "hard", 3.2, joins.closed_groups),
    _joining("only-exit", "hard", 3.0, joins.only_exits),
    _joining("reaching-out", "hard", 3.6, joins.reaches_out),
)
LADDER = Ladder(*_DIRECT, trial(_DIRECT, LONGEST_TRIAL, _suspects))
