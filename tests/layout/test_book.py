import re

import pypdfium2 as pdfium
import pytest
from helpers import reference
from helpers.readback import grids_on, page_texts

BOOK = """\
title: Sudoku for the Train
seed: 5
puzzles:
  beginner: 1
  easy: 3
  medium: 2
  hard: 2
  expert: 1
"""


@pytest.mark.parametrize(
    ("size", "per_page"), [("letter", 1), ("a4", 2), ("6x9", 4), ("148x210mm", 6), ("11x8.5", 2)]
)
def test_every_puzzle_and_its_one_solution_are_on_the_pages_named(build, size, per_page):
    built = build(BOOK + f"page:\n  size: {size}\n  puzzles_per_page: {per_page}\n")
    book = built.folder / "book.pdf"
    assert [puzzle["number"] for puzzle in built.puzzles] == list(range(1, 10))
    texts = page_texts(book)
    for puzzle in built.puzzles:
        page, answer_page = puzzle["printed"]["page"], puzzle["answer"]["page"]
        assert re.search(rf"Answers? on pages? (\d+–)?{answer_page}\b", texts[page - 1])
        assert puzzle["difficulty"].upper() in texts[page - 1].replace(" ", "")
        first = min(each["number"] for each in built.puzzles if each["printed"]["page"] == page)
        printed = grids_on(book, page)[puzzle["number"] - first]
        answer = {int(grid.above.split()[0]): grid for grid in grids_on(book, answer_page)}[
            puzzle["number"]
        ]
        assert printed.cells == puzzle["givens"]
        assert reference.solutions(printed.cells) == [answer.cells] == [puzzle["solution"]]
        assert answer.above.strip().endswith(f"Page {puzzle['printed']['page']}")


def test_the_book_opens_like_a_book(build):
    built = build(f"{BOOK}\nshow: {{openers: true}}")
    texts = page_texts(built.folder / "book.pdf")
    assert texts[0].startswith("Sudoku for the Train")
    assert "exactly one solution" in texts[1]
    assert texts[3].startswith("How to play")
    listed = re.findall(r"(Beginner|Easy|Medium|Hard|Expert|Answers).*?(\d+) ", texts[2] + " ")
    assert len(listed) == 6
    for title in ("Beginner", "Easy", "Medium", "Hard", "Expert", "Answers"):
        opens = re.compile(rf"(P ?A ?R ?T \d )?{title} Puzzle")
        page = next(at for at, text in enumerate(texts, 1) if opens.match(text))
        # The page before an opener may hold only art, but it is never blank.
        before = pdfium.PdfDocument(built.contents["book.pdf"])[page - 2].render(0.2).to_pil()
        assert before.convert("L").getextrema()[0] < 240
        assert texts[page]
        assert re.search(rf"{title} (Puzzles? \S+ )?{page}\b", texts[2])


def test_no_answer_faces_a_puzzle(build):
    puzzles = build(BOOK).puzzles
    spreads = [{puzzle[key]["page"] // 2 for puzzle in puzzles} for key in ("printed", "answer")]
    assert spreads[0].isdisjoint(spreads[1])


def test_answers_can_be_left_out(build):
    built = build(BOOK + "answers: false\n")
    assert all(puzzle["answer"] is None for puzzle in built.puzzles)
    assert not any("Answer" in text for text in page_texts(built.folder / "book.pdf"))


def test_small_cells_get_a_warning_with_a_fix(build):
    built = build(BOOK + "page:\n  size: a5\n  puzzles_per_page: 6\n")
    assert built.err.count("hard to write in") == 1
    assert "puzzles_per_page: 2" in built.err


def test_only_embedded_fonts_are_listed(build):
    data = build(BOOK).contents["book.pdf"]
    assert b"Helvetica" not in data
    assert data.count(b"/FontFile2") == data.count(b"/BaseFont") > 0


def test_a_template_file_changes_the_look(build, tmp_path):
    (tmp_path / "mine.yaml").write_text("fonts:\n  puzzle_digits: source-sans-black\n")
    assert b"SourceSansPro-Black" in build(BOOK + "template: mine.yaml\n").contents["book.pdf"]


def test_a_character_that_no_font_has_is_named_with_its_line(build):
    err = build("puzzles: {easy: 1}\ntitle: Fun \u0e01\n", status=2).err
    assert "line 2" in err
    assert "U+0E01" in err
