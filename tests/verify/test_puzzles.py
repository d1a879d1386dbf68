"""Faults planted in the puzzles, the answers and the words around them."""

import pytest


def digits_after(texts, label, count):
    """Where the digits are of the grid whose last label this is."""
    return range(texts.index(label) + 1, texts.index(label) + 1 + count)


def test_a_dropped_clue(book):
    with book.texts(book.page) as texts:
        texts[texts.index("EASY") + 1] = ""
    fault = book.faults()[0]
    assert fault.startswith(f"book.pdf, page {book.page}: Puzzle 1 is not the one in puzzles.json")
    assert "has a blank in place of" in fault


def test_a_puzzle_is_solved_as_printed_whatever_the_manifest_says(book):
    givens = book.puzzles[0]["givens"]
    with book.texts(book.page) as texts:
        for at in digits_after(texts, "EASY", 54 - givens[:54].count(".")):
            texts[at] = ""
    with book.manifest() as manifest:
        manifest["puzzles"][0]["givens"] = "." * 54 + givens[54:]
    assert "Puzzle 1, as printed, has more than one solution" in book.only_fault()


def test_a_changed_answer_digit(book):
    right = book.puzzles[0]["solution"][10]
    wrong = str(int(right) % 9 + 1)
    with book.texts(book.answer_page) as texts:
        texts[digits_after(texts, f"Page {book.page}", 81)[10]] = wrong
    assert book.only_fault() == (
        f"book.pdf, page {book.answer_page}: The answer to puzzle 1 is wrong: "
        f"row 2, column 2 has {wrong} in place of {right}."
    )


def test_swapped_answers(book):
    with book.texts(book.answer_page) as texts:
        first, second = (digits_after(texts, f"Page {book.page + at}", 81) for at in (0, 1))
        for one, other in zip(first, second, strict=True):
            texts[one], texts[other] = texts[other], texts[one]
    one, other = book.faults()
    assert "The answer to puzzle 1 is wrong" in one
    assert "The answer to puzzle 2 is wrong" in other


def test_wrong_page_references(book):
    book.retype(book.page, f"Answer on page {book.answer_page}", "Answer on page 3")
    book.retype(book.answer_page, f"Page {book.page}", "Page 2")
    one, other = book.faults()
    assert f"Puzzle 1 names page 3, but its answer is on page {book.answer_page}." in one
    assert f"answer to puzzle 1 names page 2, but its puzzle is on page {book.page}." in other


@pytest.mark.parametrize(("printed", "told"), [("2", "is numbered 2"), ("", "has no number")])
def test_a_wrong_page_number(book, printed, told):
    with book.texts(book.page) as texts:
        texts[len(texts) - 1 - texts[::-1].index(str(book.page))] = printed
    assert told in book.only_fault()


def test_a_wrong_grade_word(book):
    book.retype(book.page, "EASY", "MEDIUM")
    assert 'Puzzle 1 is marked "Medium", but its grade is "Easy"' in book.faults()[-1]


def test_a_page_printed_twice(book):
    with book.pdf() as pdf:
        pdf.pages[book.page + 1].Contents = pdf.pages[book.page - 1].Contents
    faults = "\n".join(book.faults())
    assert f"Puzzle 1 is printed here and on page {book.page}" in faults
    assert "Puzzle 3 is missing" in faults


def test_a_repeat_with_its_digits_exchanged(book):
    with book.pdf() as pdf:
        pdf.pages[book.page + 1].Contents = pdf.pages[book.page - 1].Contents
    with book.texts(book.page + 2) as texts:
        texts[texts.index("1")] = "3"
        for at in digits_after(texts, "EASY", 81 - book.puzzles[0]["givens"].count(".")):
            texts[at] = str(10 - int(texts[at]))
    assert any("Puzzle 3 is puzzle 1 again" in fault for fault in book.faults())


def test_a_manifest_that_disagrees(book):
    with book.manifest() as manifest:
        first, second, third, *_ = manifest["puzzles"]
        first["solution"] = second["solution"]
        second["printed"]["page"] = 2
        manifest["puzzles"].remove(third)
    faults = "\n".join(book.faults())
    assert "wrong solution for puzzle 1" in faults
    assert "Puzzle 2 is here, but puzzles.json puts it on page 2" in faults
    assert "Puzzle 3 is printed, but is not in puzzles.json" in faults


def test_digits_that_are_painted_over(book):
    book.draw("1 g 150 280 100 100 re f", book.page)
    assert "is painted over" in book.faults()[0]
