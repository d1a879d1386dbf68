"""Publications that are moved, copied, deleted and retitled, and which puzzles each then has."""

import shutil
from pathlib import Path

import pytest
from manifests import all_files, givens

BOOK = "title: One\nledger: all.ledger\npuzzles: {easy: 3}\n"
SEEDED = BOOK + "seed: 5\n"


@pytest.fixture
def make(cli):
    """Writes a config, and builds it into its default folder."""

    def run(text, *options, file="book.yaml", status=0):
        Path(file).parent.mkdir(exist_ok=True)
        Path(file).write_text(text)
        ran = cli("build", file, "--jobs", 1, *options)
        assert ran.status == status, ran.err
        return ran

    return run


@pytest.mark.parametrize("ledger", ["ledger: ../all.ledger", ""])
@pytest.mark.parametrize("title", ["One", "Two"])
@pytest.mark.parametrize("options", [[], ["--fresh"]])
def test_another_config_does_not_take_over_a_default_folder(make, follow, ledger, title, options):
    text = f"{ledger}\npuzzles: {{easy: 3}}\ntitle: "
    make(text + "One", file="v1/book.yaml")
    first = all_files("output/book")
    said = make(text + title, *options, file="v2/book.yaml", status=2).err
    follow(said, "a new publication")
    assert all_files("output/book") == first
    assert not set(givens("output/book")) & set(givens("output/book-2"))
    before = givens("output/book")
    follow(said, "it is that one")
    assert (givens("output/book") == before) != bool(options)


def test_a_renamed_config_and_a_moved_project_keep_their_puzzles(make, cli, tmp_path, monkeypatch):
    make(BOOK, "--out", "work/out", file="work/a.yaml")
    before = givens("work/out")
    Path("work/a.yaml").rename("work/b.yaml")
    shutil.copytree("work", "elsewhere/deeper")
    monkeypatch.chdir("elsewhere/deeper")
    ran = cli("build", "b.yaml", "--out", "out")
    assert (ran.status, ran.err, givens("out")) == (0, "", before)


@pytest.mark.parametrize("text", [BOOK, SEEDED])
def test_a_moved_volume_is_not_repeated_and_not_replaced(make, text):
    make(text)
    first = givens("output/book")
    Path("output/book").rename("vol1")
    assert "Warning" not in make(text.replace("One", "Two")).err
    second = givens("output/book")
    assert not set(first) & set(second)
    assert "0 new, 3 kept" in make(text, "--out", "vol1").out
    assert givens("vol1") == first
    make(text.replace("One", "Two"))
    assert givens("output/book") == second


@pytest.mark.parametrize("text", [BOOK, SEEDED])
def test_deleting_the_output_is_a_reprint(make, text):
    make(text)
    make(text, "--replace", 2)
    before = all_files("output/book")
    shutil.rmtree("output")
    assert "This is a reprint" in make(text).err
    assert all_files("output/book").items() <= before.items()


def test_a_folder_moved_away_each_week_is_followed_by_new_puzzles(make):
    make(BOOK)
    Path("output/book").rename("week1")
    assert "is now in week1" in make(BOOK).err
    assert not set(givens("week1")) & set(givens("output/book"))


def test_a_deleted_and_retitled_book_can_have_its_puzzles_back(make, follow):
    make(BOOK)
    before = givens("output/book")
    shutil.rmtree("output")
    said = make(BOOK.replace("One", "Won")).err
    assert givens("output/book") != before
    follow(said, "For that one")
    assert givens("output/book") == before


def test_two_names_for_one_folder_are_one_publication(make):
    make(BOOK, "--out", "Vol1")
    before = givens("Vol1")
    if not Path("vol1").exists():
        Path("vol1").symlink_to("Vol1")
    for out in ("vol1", "Vol1"):
        assert make(BOOK, "--out", out).err == ""
        assert givens(out) == before


def test_a_copy_stops_the_build_and_either_command_works(make, follow):
    make(BOOK)
    first = givens("output/book")
    for copy in ("same", "new"):
        shutil.copytree("output/book", copy)
    follow(make(BOOK, "--out", "new", status=2).err, "a new one")
    follow(make(BOOK, "--out", "same", status=2).err, "the same publication")
    assert givens("same") == givens("output/book") == first
    assert not set(first) & set(givens("new"))


def test_fresh_with_a_seed_is_new_with_a_ledger_and_a_warning_without(make):
    make(SEEDED)
    first = givens("output/book")
    make(SEEDED, "--fresh")
    second = givens("output/book")
    assert not set(first) & set(second)
    make(SEEDED)
    assert givens("output/book") == second
    alone = SEEDED.replace("ledger", "#")
    make(alone, "--out", "alone")
    assert "seed 5 fixes the puzzles" in make(alone, "--out", "alone", "--fresh").err


def test_another_seed_says_what_it_drops_and_the_first_brings_it_back(make):
    make(SEEDED)
    first = givens("output/book")
    assert "drops 3 puzzles" in make(SEEDED, "--seed", 6).err
    make(SEEDED)
    assert givens("output/book") == first


def test_twin_configs_are_pointed_to_editions(make):
    make(SEEDED, file="kdp.yaml")
    assert "editions" in make(SEEDED, file="lulu.yaml").err


def test_a_new_title_is_remarked_on_and_a_new_volume_number_stops(make):
    make(BOOK + "volume: 1")
    assert '"One / 1", whose puzzles are kept' in make(BOOK.replace("One", "Won") + "volume: 1").err
    assert "holds volume 1" in make(BOOK + "volume: 2", status=2).err


@pytest.mark.parametrize("line", [1, 2])
def test_a_deleted_line_points_to_replace(make, line):
    make(BOOK.replace("ledger", "#"))
    path = Path("output/book/puzzles.json")
    lines = path.read_text().splitlines(keepends=True)
    path.write_text(edited := "".join(lines[:line] + lines[line + 1 :]))
    assert "--replace" in make(BOOK.replace("ledger", "#")).err
    assert Path("output/book/puzzles.backup-1.json").read_text() == edited


def test_a_kept_puzzle_that_has_gone_into_another_book_stops_the_build(make, cli, follow):
    make(SEEDED, "--out", "a")
    assert cli("ledger", "withdraw", "all.ledger", "a").status == 0
    make(SEEDED.replace("3", "5"), "--out", "b")
    assert set(givens("a")) < set(givens("b"))
    said = make(SEEDED.replace("3", "4"), "--out", "a", status=2).err
    follow(said, "all new puzzles")
    assert not set(givens("a")) & set(givens("b"))


def test_a_renamed_config_is_pointed_to_its_folder(make, follow):
    make(BOOK)
    before = givens("output/book")
    Path("book.yaml").unlink()
    assert "0 new" in follow(make(BOOK, file="train.yaml").err, "renamed the config").out
    assert givens("output/book") == before
