"""`verify` finds the way through printed walls. Each fault here is put in as a maze is drawn."""

import pytest

from publisher.outlines.library import entries
from publisher.page.values import tint
from publisher.puzzles.maze import draw
from publisher.puzzles.maze.tilings import bridges_in, cells_of

FORMS = ["tiling: squares", "tiling: hexagons", "tiling: rings", "crossings: true"]


def column(form):
    section = f"{{type: maze, difficulty: easy, size: 12, {form}}}"
    return (
        "kind: column\nseed: 1\nstart: 2027-01-04\ndays: 1\nanswer_day: same\nwidth: 3in\n"
        f"formats: [pdf]\nschedule: {{mon: {section}}}"
    )


@pytest.fixture
def verified(build, cli):
    def verify(form):
        build(column(form))
        ran = cli("verify", "out", "--jobs", 1)
        return ran.err if ran.status else ""

    return verify


def closed(graded):
    passage = tuple(sorted(graded.solution[3:5]))
    return tuple(one for one in graded.puzzle.passages if one != passage)


def opened(graded):
    maze, way = graded.puzzle, graded.solution
    cells, bridges = cells_of(maze.grid), bridges_in(maze)
    walls = ((at, side.beyond) for at in way for side in cells[at].sides if side.beyond > at)
    wall = next(one for one in walls if one not in maze.passages and not bridges.keys() & {*one})
    return (*maze.passages, wall)


def misdrawing(monkeypatch, change, in_answer):
    honest = draw.draw

    def drawn(spot, graded, width, design, is_answer):
        shown = change(graded) if is_answer == in_answer else graded
        return honest(spot, shown, width, design, is_answer)

    monkeypatch.setattr(draw, "draw", drawn)


@pytest.mark.parametrize("form", [f"{form}, shape: heart" for form in FORMS])
def test_a_true_maze_verifies(verified, form):
    assert verified(f"{form}, pictures: true") == ""


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("fault", "words"),
    [(closed, ["a wall closes", "no solution"]), (opened, ["a wall is missing", "more than one"])],
)
def test_a_wrong_wall_is_caught(verified, monkeypatch, form, fault, words):
    def change(graded):
        return graded._replace(puzzle=graded.puzzle._replace(passages=fault(graded)))

    misdrawing(monkeypatch, change, in_answer=False)
    error = verified(form)
    assert all(word in error for word in words), error


@pytest.mark.parametrize("form", FORMS)
def test_a_key_that_strays_is_caught(verified, monkeypatch, form):
    def change(graded):
        way = graded.solution
        return graded._replace(solution=(*way[:4], *way[2:]))

    misdrawing(monkeypatch, change, in_answer=True)
    assert "its line does not follow the way" in verified(form)


def test_ends_that_are_not_marked_are_caught(verified, monkeypatch):
    monkeypatch.setattr(draw.Sheet, "ends", lambda *_: [])
    assert "is not marked" in verified(FORMS[0])


def paint_ends(monkeypatch, color):
    ends = draw.Sheet.ends
    monkeypatch.setattr(draw.Sheet, "ends", lambda own, *_: ends(own, (color, color), False))


@pytest.mark.parametrize("color", sorted({entry.color for entry in entries().values()}))
def test_a_picture_of_any_colour_marks_an_end(build, cli, monkeypatch, color):
    paint_ends(monkeypatch, color)
    build("kind: worksheet\ncolor: teal\npuzzles: [{type: maze, difficulty: beginner, count: 1}]")
    assert cli("verify", "out", "--jobs", 1).status == 0


def test_ends_as_pale_as_shading_are_caught(verified, monkeypatch):
    paint_ends(monkeypatch, tint(0.2))
    assert "is not marked" in verified(FORMS[0])


@pytest.mark.thorough
def test_no_picture_is_taken_for_a_qr_code(build, cli):
    build("template: kids\npuzzles: [{type: maze, difficulty: beginner, size: 5, count: 30}]")
    assert cli("verify", "out", "--jobs", 1).status == 0
