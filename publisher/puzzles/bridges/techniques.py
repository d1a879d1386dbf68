"""The ladder: counting an island's bridges, and then keeping all the islands joined."""

from collections.abc import Iterator

from publisher.logic.ladder import Ladder, Technique
from publisher.logic.model import bits_in
from publisher.logic.steps import Candidate, Facts, Step
from publisher.logic.trial import trial
from publisher.puzzles.bridges.board import Board
from publisher.puzzles.bridges.chart import sites_of

LONGEST_TRIAL = 10  # steps


def one_neighbor(board: Board) -> Iterator[Step]:
    """Find an island that can reach just one more, which takes all its bridges."""
    for island, free in _with_spare(board, 0):
        if _spans_in(board, free) == 1:
            yield _counted("one-neighbor", board, island, free)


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
    """Find an island whose other neighbours cannot take all its bridges without a certain one."""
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
    why, area = [board.cell(island)], board.evidence(1 << island)
    return Step(technique, _all(slots, 1), (), why, area, facts, wording)


def lonely_pair(board: Board) -> Iterator[Step]:
    """Find two 1s or two 2s that would have no bridge left for any other island."""
    numbers, chart = board.numbers, board.chart
    for span, (start, end) in enumerate(chart.ends if len(numbers) > 2 else ()):
        number = numbers[start]
        if number == numbers[end] <= 2 and (last := board.open & 1 << 2 * span + number - 1):
            pair = 1 << start | 1 << end
            facts = {"islands": board.named(pair), "count": number}
            yield Step("lonely-pair", _all(last, 0), why=board.cells(pair), facts=facts)


def closed_group(board: Board) -> Iterator[Step]:
    """Find a bridge that would finish every island of a group, with others still outside it."""
    chart, needs = board.chart, board.needs
    for span in bits_in((board.open | board.open >> 1) & chart.firsts):
        free, (start, end) = board.open & 3 << span, chart.ends[span // 2]
        if needs[start] == needs[end] == free.bit_count():
            pair = 1 << start | 1 << end
            if group := _closed_by(board, start, free, pair):
                facts = {"islands": board.named(pair), "count": needs[start]}
                last = 1 << free.bit_length() - 1
                yield _joining("closed-group", board, _all(last, 0), group, facts)


def only_exit(board: Board) -> Iterator[Step]:
    """Find a group of joined islands from which only one span leads to the rest."""
    chart = board.chart
    for group in chart.groups(board.built):
        leading_out = 0
        for island in bits_in(group):
            leading_out ^= chart.slots[island]  # a span within the group comes twice
        if (exits := leading_out & board.open & chart.firsts).bit_count() == 1:
            start, end = chart.ends[exits.bit_length() // 2]
            facts = {"island": board.named(group & (1 << start | 1 << end))}
            yield _joining("only-exit", board, _all(exits, 1), group, facts)


def reaching_out(board: Board) -> Iterator[Step]:
    """Find an island that would close a group if it sent no bridge to a certain neighbour."""
    chart, needs = board.chart, board.needs
    for island, free in (*_with_spare(board, 1), *_with_spare(board, 2)):
        for pair, neighbour in chart.ways[island]:
            if free & pair & chart.firsts and (rest := free & ~pair).bit_count() == needs[island]:
                sated = sum(
                    1 << other
                    for slots, other in chart.ways[island]
                    if 0 < (rest & slots).bit_count() == needs[other]
                )
                if group := _closed_by(board, island, rest, sated | 1 << island):
                    facts = {
                        "island": board.named(1 << island),
                        "neighbor": board.named(1 << neighbour),
                    }
                    yield _joining(
                        "reaching-out", board, _all(pair & chart.firsts, 1), group, facts
                    )


def _closed_by(board: Board, island: int, slots: int, finished: int) -> int:
    """Return the group that bridges in some slots would cut off with `island`, or else 0.

    `finished` has the islands that those bridges would finish.
    """
    group = board.chart.joined_to(island, board.built | slots)
    is_open = any(board.needs[other] for other in bits_in(group & ~finished))
    return 0 if is_open or group == board.chart.all_islands else group


def _joining(
    technique: str, board: Board, placed: list[Candidate], group: int, facts: Facts
) -> Step:
    return Step(technique, placed, (), board.cells(group), board.evidence(group), facts)


def _all(slots: int, value: int) -> list[Candidate]:
    return [(site, value) for site in sites_of(slots)]


def _suspects(board: Board) -> Iterator[Candidate]:
    return ((site, value) for value in (1, 0) for site in board.open_sites())


_DIRECT = Ladder(
    Technique("one-neighbor", "easy", 1.0, one_neighbor),
    Technique("just-enough", "easy", 1.3, just_enough),
    Technique("one-each-way", "medium", 2.0, one_each_way),
    Technique("leftover", "medium", 2.3, leftover),
    Technique("lonely-pair", "medium", 2.6, lonely_pair),
    Technique("closed-group", "hard", 3.0, closed_group),
    Technique("only-exit", "hard", 3.3, only_exit),
    Technique("reaching-out", "hard", 3.6, reaching_out),
)
LADDER = Ladder(*_DIRECT, trial(_DIRECT, LONGEST_TRIAL, _suspects))
