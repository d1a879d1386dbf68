"""Editions share their puzzles, and volumes never do."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import reference
from helpers.manifests import all_files, entries, givens, numbered
from helpers.readback import grids_on, page_sizes, page_texts

import publisher

BOOK = "title: One\npage: {size: a5, puzzles_per_page: 2}\npuzzles: {easy: 4}\n"
EDITIONS = "editions:\n  home:\n  Large Print: {page: {size: a4}, language: de}\n"
PAPERS = """kind: column
ledger: l
days: 7
schedule: {mon: easy, tue: easy, wed: medium, sat: easy}
editions:
  post: {width: 3in, credit: The Post}
  blatt: {language: de, weekdays: [mon, wed]}
  weekly: {schedule: {saturday: easy}}
  local: {schedule: {tue: none}, holidays: 2027-01-09}
start: """
SERIES = "series: Rail\nseed: 1\npuzzles: [{size: 4, difficulty: easy, count: 30}]\nvolumes:\n"
VOLUMES = ["- title: North\n", "- title: South\n", "- {title: West, puzzles: {easy: 2}}\n"]


@pytest.mark.parametrize("ledger", ["", "ledger: l\n"])
def test_adding_renaming_and_removing_editions_keeps_the_puzzles(build, cli, ledger):
    before = build(BOOK + ledger).givens
    assert "Warning" not in build(BOOK + ledger + EDITIONS).err
    assert givens("out/home") == givens("out/Large Print") == before
    assert not Path("out/book.pdf").exists()
    assert page_sizes("out/home/book.pdf")[0] < page_sizes("out/Large Print/book.pdf")[0]
    assert "So geht’s" in "".join(page_texts("out/Large Print/book.pdf"))
    assert "editions have the same puzzles" in cli("verify", "out").out
    assert cli("verify", "out/home").status == 0
    build(BOOK + ledger + "editions: {other: {}}")
    assert givens("out/other") == before and cli("verify", "out").status == 0
    assert build(BOOK + ledger).givens == before


def test_folders_of_different_books_are_not_made_editions_in_silence(build, follow):
    first, _ = (build(BOOK, out=f"out/{name}").givens for name in ("a", "b"))
    follow(build(BOOK + "editions: {a: {}, b: {}}", status=2).err, f"puzzles of {Path('out/a')}")
    assert givens("out/a") == givens("out/b") == first


def test_one_edition_that_fails_keeps_all_as_they_were(build):
    build(BOOK + EDITIONS)
    before = all_files("out")
    Path("out/Large Print/cover.pdf").write_text("mine")
    build(BOOK + EDITIONS + "cover: true", status=2)
    assert all_files("out") == before | {"Large Print/cover.pdf": b"mine"}


def test_each_paper_has_its_own_days_and_a_true_chain_of_answers(build, cli):
    build(PAPERS + "2027-01-04", out="a")
    Path("l").unlink()
    assert cli("ledger", "add", "l", "a").status == 0
    assert "Warning" not in build(PAPERS + "2027-01-11", out="b").err
    shared = numbered("a/post") | numbered("b/post")
    due = {
        "post": [1, 2, 3, 4, 5, 6, 7, 8],
        "blatt": [1, 3, 5, 7],
        "weekly": [4, 8],
        "local": [1, 3, 5, 7, 8],
    }
    for paper, numbers in due.items():
        issues = [(week, each) for week in "ab" for each in entries(f"{week}/{paper}")]
        assert [each["number"] for _, each in issues] == numbers
        assert all(each["givens"] == shared[None, each["number"]] for _, each in issues)
        grids = [grids_on(f"{week}/{paper}/{each['date']}.pdf", 1) for week, each in issues]
        assert len(grids[0]) == 1
        for before, (_, answer) in zip(grids, grids[1:], strict=False):  # noqa: RUF007
            assert reference.solutions(before[0].cells) == [answer.cells]
    assert cli("verify", ".").status == 0
    assert build(PAPERS + "2027-01-04", out="a").err == ""
    before = all_files("b")
    Path("l").unlink()
    build(PAPERS + "2027-01-11", out="b")
    assert all_files("b") == before


def test_volumes_never_repeat_and_a_new_one_changes_no_earlier(build, cli):
    build(SERIES + "".join(VOLUMES[:2]))
    first, second = givens("out/volume-1"), givens("out/volume-2")
    assert len({*first, *second}) == 60
    for out in ("out", "anew"):
        build(SERIES + "".join(VOLUMES), out=out)
        assert (givens(f"{out}/volume-1"), givens(f"{out}/volume-2")) == (first, second)
    pages = page_texts("out/volume-2/book.pdf")
    assert "RAIL · VOLUME 2" in pages[0]
    assert "Volume 1 North Volume 3 West" in pages[-1]
    assert "no puzzle is in two volumes" in cli("verify", "out").out


def test_a_lone_book_becomes_the_first_volume(build):
    before = build(BOOK + "ledger: l\n").givens
    build(BOOK + "ledger: l\nvolumes: [{}, {title: Two}]\n" + EDITIONS)
    assert givens("out/volume-1/home") == before != givens("out/volume-2/home")


def test_a_volume_that_moves_in_the_list_does_not_take_anothers_puzzles(build):
    build(SERIES + "".join(VOLUMES[:2]))
    before = givens("out/volume-2")
    assert "the line volume: 2" in build(SERIES + VOLUMES[1], status=2).err
    build(SERIES + "- {title: South, volume: 2}\n- title: East")
    assert givens("out/volume-2") == before
    folders = ("earlier/printing-1/volume-1", "volume-2", "volume-3")
    assert len({puzzle for folder in folders for puzzle in givens(f"out/{folder}")}) == 90


def test_volumes_work_through_one_file(build):
    mine = [each.givens for each in publisher.generate_puzzles(4, "easy", seed=1)]
    Path("mine.txt").write_text("\n".join(mine), encoding="utf-8")
    build("puzzles: [{from: mine.txt, count: 2}]\nvolumes: [{}, {}]")
    assert [set(givens(f"out/volume-{number}")) for number in "12"] == [
        set(mine[:2]),
        set(mine[2:]),
    ]


def test_verify_names_the_folder_of_a_fault_and_compares_folders(build, cli):
    build(BOOK + "volumes: [{}, {}]\n" + EDITIONS)
    Path("out/volume-2/home/book.pdf").write_text("damaged")
    assert "volume-2/home/book.pdf" in cli("verify", "out").err
    shutil.copytree("out/volume-1/home", "out/volume-2/home", dirs_exist_ok=True)
    path = Path("out/volume-2/home/puzzles.json")
    path.write_text(
        json.dumps(json.loads(path.read_text(encoding="utf-8")) | {"volume": 2}), encoding="utf-8"
    )
    said = cli("verify", "out").err
    assert "is not the one in volume-2/Large Print" in said and "is also in volume-1" in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BOOK + "editions: {a: {puzzles: {easy: 2}}}", "use volumes"),
        (BOOK + "editions: {a: {seed: 2}}", "same seed"),
        (BOOK + "editions: {a: {interleave: true}}", "same interleave"),
        (BOOK + "editions: {../up: {}}", "cannot be an edition's name"),
        (BOOK + "editions: {earlier: {}}", "cannot be an edition's name"),
        (BOOK + "editions: {a: {prniter: kdp}}", "Did you mean printer"),
        (BOOK + "editions: [kdp]", "editions takes"),
        (BOOK + "volumes: 3", "volumes takes"),
        (BOOK + "volumes: [{volume: 2}, {volume: 2}]", "Two volumes have the number 2"),
        (BOOK + "isbn: 0306406152\nvolumes: [{}, {}]", "Two volumes have this ISBN"),
        (PAPERS.replace("saturday: easy", "saturday: hard") + "2027-01-04", "another on saturday"),
        (PAPERS + "2027-01-04\nvolumes: [{}]", "A column has no setting volumes"),
    ],
)
def test_a_mistake_is_told_once_with_its_line(text, said):
    with pytest.raises(publisher.PublisherError) as raised:
        publisher.parse_config(text)
    (problem,) = raised.value.problems
    assert said in str(problem) and problem.place.line > 1


@pytest.mark.parametrize("ledger", ["", "ledger: l\n"])
def test_a_volume_whose_folder_was_moved_away(build, ledger):
    text = ledger + "puzzles: {easy: 2}\nvolumes: [{title: A}, {title: B}]"
    build(text)
    Path("out/volume-2").rename("away")
    assert "Warning" in build(text).err and givens("out/volume-2") == givens("away")
    shutil.rmtree("out/volume-2")
    build(text.replace("B", "C"))
    assert not set(givens("out/volume-2")) & set(givens("away"))
