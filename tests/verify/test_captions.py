"""What captions, headings and covers say is checked against the puzzles and the config."""

import re

import pikepdf
import pytest
from helpers.planting import Copy

from publisher.layout.book import book as book_layout
from publisher.page.text import Style
from publisher.puzzles.sudoku.family import FAMILY

THERMO = "{variant: thermo, size: 6, difficulty: easy, count: 1}"
BOOK = f"""
title: Puzzles for the Train
author: Ann Setter
volume: 2
isbn: 978-0-306-40615-7
seed: 1
hints: true
cover: {{design: bold}}
show: {{how_to_play: false, openers: true}}
puzzles: [{THERMO}, {{type: pyramid, difficulty: easy, count: 1, title: Bricks}}]
"""
SHEET = f"""
kind: worksheet
title: Friday
author: Ann Setter
seed: 1
puzzles:
  - {THERMO}
  - {{variant: futoshiki, size: 4, difficulty: easy, count: 1}}
  - {{type: pyramid, difficulty: easy, count: 1, title: Bricks}}
"""
COLUMN = """
kind: column
title: Daily Puzzle
seed: 1
start: 2027-01-04
days: 2
formats: [pdf]
schedule:
  monday: {variant: thermo, size: 6, difficulty: easy}
  tuesday: {type: pyramid, difficulty: easy}
"""


def faults_of(built):
    return "\n".join(Copy(built.folder).without_digests().faults())


@pytest.mark.parametrize(
    ("config", "true", "false", "faults"),
    [
        (BOOK, "^Thermo 6×6$|^Thermo 6×6(?=  ·  Easy)", "Kropki 6×6", ["captioned"]),
        (BOOK, "^First hints", "Third hints", ['should say "First hints']),
        (BOOK, "Ann Setter", "Ann Seter", ['cover should say "Ann Setter"', "page should say"]),
        (BOOK, r"\bEasy\b", "Hard", ["cover should say"]),
        (BOOK, "ISBN 978-0", "ISBN 978-1", ["read 9781306406157", 'page should say "ISBN']),
        (BOOK, r"(?<=Volume )2|^2$", "3", ['cover should say "Vol. 2']),
        (BOOK, "^2 puzzles", "12 puzzles", ['cover should say "2 puzzles']),
        (BOOK, "Bricks$", "Blocks", ["running head should say", 'page should say "Bricks"']),
        (SHEET, "^Thermo$", "Kropki", ['Puzzle 1 is captioned "Kropki", but is "Thermo 6×6"']),
        (SHEET, "^Bricks$", "Blocks", ['caption should say "Bricks"']),
        (COLUMN, "Thermo 6×6", "Thermo 9×9", ['captioned "Thermo 9×9"']),
        (COLUMN, "Thermo", "Thremo", ['Thremo 6×6", but is "Thermo 6×6"']),
        (COLUMN, "Daily Puzzle", "Daily Puzzles", ['should say "Daily Puzzle"']),
    ],
    ids=lambda value: value[:12].strip() if isinstance(value, str) else "",
)
def test_a_misprint_is_caught(build, monkeypatch, config, true, false, faults):
    line = Style.line

    def misprint(style, text, *place):
        return line(style, re.sub(true, false, text, flags=re.I), *place)

    monkeypatch.setattr(Style, "line", misprint)
    found = faults_of(build(config))
    assert all(fault in found for fault in faults), found


@pytest.mark.parametrize("config", [BOOK, SHEET, COLUMN], ids=["book", "sheet", "column"])
def test_true_words_pass(build, config):
    assert not faults_of(build(config))


def test_a_kind_follows_from_the_puzzle_and_not_from_the_layout(build, monkeypatch):
    monkeypatch.setattr(type(FAMILY), "label_of", lambda *_: "Kropki")
    assert 'Puzzle 1 is captioned "Kropki"' in faults_of(build(BOOK))


def test_a_books_grades_follow_from_its_puzzles(build, monkeypatch):
    monkeypatch.setattr(book_layout, "grade_span", lambda *_: "Hard")
    assert 'Puzzle 1 is easy, but the book says "Hard"' in faults_of(build(BOOK))


def test_a_number_is_not_read_as_part_of_a_size(build):
    section = "{size: 4, difficulty: easy, count: 4, puzzles_per_page: 4}"
    assert not faults_of(build(f"seed: 1\npuzzles: [{section}]"))


def test_a_users_title_may_name_any_kind(build):
    assert not faults_of(build(SHEET.replace("Bricks", "Killer")))


@pytest.mark.parametrize("cap", [0, 1, 2])
def test_a_sign_overprinted_with_its_opposite_is_caught(build, cap):
    section = "{variant: futoshiki, size: 4, difficulty: easy, count: 1}"
    config = f"kind: worksheet\nseed: 1\npuzzles: [{section}]"
    copy = Copy(build(config).folder).without_digests()
    number = r"(-?[\d.]+)"
    chevron = rf"1 J \[\] 0 d {number} {number} m {number} {number} l {number} {number} l"

    def with_opposite(sign):
        xs, ys = (list(map(float, sign.groups()[at::2])) for at in (0, 1))
        turned = [
            f"{min(xs) + max(xs) - x} {min(ys) + max(ys) - y}" for x, y in zip(xs, ys, strict=True)
        ]
        return f"{sign[0]} S {cap} J {turned[0]} m {turned[1]} l {turned[2]} l"

    with copy.pdf("worksheets.pdf") as pdf:
        count = 0
        for stream in (pdf.pages[0].Contents, *pdf.pages[0].Resources.XObject.values()):
            drawn, found = re.subn(chevron, with_opposite, stream.read_bytes().decode("latin-1"))
            stream.write(drawn.encode("latin-1"))
            count += found
    assert count
    assert "mark at" in copy.only_fault()


def test_each_page_of_a_worksheet_has_its_own_rules_and_the_credit(build, tool):
    built = build(SHEET + "page: {puzzles_per_page: 1}")
    pages = tool("pdftotext", built.folder / "worksheets.pdf", "-").split("\f")
    assert ["bulb" in page for page in pages[:3]] == [True, False, False]
    assert all("Ann Setter" in page for page in pages[:3])


def addresses(path):
    with pikepdf.open(path) as pdf:
        notes = [note for page in pdf.pages for note in page.get("/Annots", ())]
        return [str(note.A.URI) for note in notes if "/A" in note]


@pytest.mark.parametrize("printer", ["home", "kdp"])
def test_a_code_is_a_link_except_for_a_commercial_printer(build, printer):
    config = f"seed: 1\nqr: true\nprinter: {printer}\n"
    config += "page: {puzzles_per_page: 1}\npuzzles: {easy: 16}"
    copy = Copy(build(config).folder)
    givens = [puzzle["givens"].replace(".", "0") for puzzle in copy.puzzles]
    linked = [address[-81:] for address in addresses(copy.folder / "book.pdf")]
    assert linked == (givens if printer == "home" else [])
