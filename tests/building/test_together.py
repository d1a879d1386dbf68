"""Many features in one publication, read back from its PDFs."""

import re

from helpers.manifests import entries, givens
from helpers.odd_files import write_art, write_pdf
from helpers.readback import page_sizes, page_texts

THERMO_SERIES = """
title: Thermo für jeden Tag
series: Das Rätseljahr
language: de
seed: 1
printer: lulu
binding: hardcover
page: {size: 6x9, puzzles_per_page: 1}
cover: {design: series}
listing: false
days: 8
schedule:
  monday: &thermo {variant: thermo, size: 6, difficulty: easy}
  tuesday: *thermo
  wednesday: *thermo
  thursday: *thermo
  friday: *thermo
  saturday: *thermo
  sunday: *thermo
extras:
  - {file: own.pdf, before: puzzles, title: Vorwort}
  - {file: art.png, text: Unser Garten}
volumes:
  - {start: 2027-02-25, subtitle: Frühling}
  - {start: 2027-09-27, subtitle: Herbst}
"""
CALCUDOKU_TERM = """
kind: worksheet
seed: 1
start: 2027-01-08
weeks: 2
page: {students_per_page: 2}
students: [Ada, Ben, Chloé]
puzzles: {variant: calcudoku, size: 4, difficulty: easy, count: 1}
"""


def test_a_hardcover_series_of_dated_thermo_books_in_german_with_own_pages(build, tmp_path):
    write_pdf(tmp_path / "own.pdf", ["Grüße vom Verlag", "Unser Programm"])
    write_art(tmp_path / "art.png")
    built = build(THERMO_SERIES)
    assert "Verified from the finished files" in built.out
    volumes = {
        1: ("Donnerstag, 25. Februar", "Donnerstag, 4. März", "Herbst"),
        2: ("Montag, 27. September", "Montag, 4. Oktober", "Frühling"),
    }
    for number, (first_day, last_day, other) in volumes.items():
        folder = built.folder / f"volume-{number}"
        pages = page_texts(folder / "book.pdf")
        assert f"BAND {number}" in pages[0] and "Thermometer" in pages[3]
        own_page = pages.index("Grüße vom Verlag") + 1
        assert f"Vorwort {own_page}" in pages[2] and pages[own_page] == "Unser Programm"
        puzzles = [each for each in pages if "Lösung auf Seite" in each]
        assert len(puzzles) == 8 and first_day in puzzles[0] and last_day in puzzles[-1]
        assert {each["variant"] for each in entries(folder)} == {"thermo"}
        ending = " ".join(pages[-3:])
        assert other in ending and "Unser Garten" in ending
        # Two boards and a spine of 0.25 in, with 0.875 in all round to wrap them.
        assert page_sizes(folder / "cover.pdf") == [(14, 10.75)]
        assert re.search(rf"BAND ?{number}", page_texts(folder / "cover.pdf")[0])
    assert not {*givens(built.folder / "volume-1")} & {*givens(built.folder / "volume-2")}


def test_a_term_of_picture_calcudoku_is_refused_and_in_digits_has_two_pupils_a_page(build, cli):
    refused = build(CALCUDOKU_TERM.replace("count: 1", "count: 1, symbols: pictures"), status=2)
    assert "are about digits" in refused.err and "Remove the symbols setting" in refused.err
    assert not refused.folder.exists()

    term = build(CALCUDOKU_TERM).folder
    for week, day in ((1, "January 8"), (2, "January 15")):
        folder = term / f"week-0{week}"
        pages = page_texts(folder / "worksheets.pdf")
        assert [re.findall("Ada|Ben|Chloé", each) for each in pages] == [["Ada", "Ben"], ["Chloé"]]
        for words in (f"Week {week}", day, "A cage is"):
            assert [each.count(words) for each in pages] == [2, 1]
        (key,) = page_texts(folder / "answers.pdf")
        for entry in entries(folder):
            assert entry["sheet"] in key and entry["solution"] in key.replace(" ", "")
    assert cli("verify", term).status == 0
