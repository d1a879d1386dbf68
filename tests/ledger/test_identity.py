"""Publications that are moved, copied, deleted and retitled, and which puzzles each then has."""

import shutil
from pathlib import Path

import pytest
from helpers.manifests import all_files, givens

BOOK = "title: One\nledger: all.ledger\npuzzles: {easy: 3}\n"
SEEDED = BOOK + "seed: 5\n"


@pytest.fixture
def make(cli):
    """Writes a config, and builds it into its default folder."""

    def run(text, *options, file="book.yaml", status=0):
        Path(file).parent.mkdir(exist_ok=True)
        Path(file).write_text(text, encoding="utf-8")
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


def test_a_deleted_and_retitled_book_can_have_its_puzzles_back(make, cli):
    make(BOOK)
    before = givens("output/book")
    shutil.rmtree("output")
    make(BOOK.replace("One", "Won"))
    assert not set(givens("output/book")) & set(before)
    name = cli("ledger", "list", "all.ledger").out.split("(")[1].split(")")[0]
    make(BOOK.replace("One", "Won"), "--as", name)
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


@pytest.mark.parametrize("ledger", ["all.ledger", "none"])
def test_fresh_with_a_seed_is_new_every_time(make, ledger):
    text, seen = SEEDED.replace("all.ledger", ledger), []
    for _ in range(3):
        make(text, "--fresh")
        seen += givens("output/book")
    make(text)
    assert len(set(seen)) == 9 and givens("output/book") == seen[-3:]


def test_another_seed_says_what_it_drops_and_the_first_brings_it_back(make):
    make(SEEDED)
    first = givens("output/book")
    assert "drops 3 puzzles" in make(SEEDED, "--seed", 6).err
    make(SEEDED)
    assert givens("output/book") == first


def test_twin_configs_are_pointed_to_editions(make):
    make(SEEDED, file="kdp.yaml")
    assert "editions" in make(SEEDED + "page: {size: a5}", file="lulu.yaml").err


def test_a_new_title_is_remarked_on_and_a_new_volume_number_has_new_puzzles(make):
    make(BOOK + "volume: 1")
    assert '"One / 1", whose puzzles are kept' in make(BOOK.replace("One", "Won") + "volume: 1").err
    make(BOOK + "volume: 2")
    assert not set(givens("output/book")) & set(givens("output/book/earlier/printing-1"))


@pytest.mark.parametrize("line", [1, 2])
def test_a_deleted_line_changes_nothing_and_is_kept(make, line):
    make(BOOK.replace("ledger", "#"))
    path = Path("output/book/puzzles.json")
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text(edited := "".join(lines[:line] + lines[line + 1 :]), encoding="utf-8")
    assert "0 new, 3 kept" in make(BOOK.replace("ledger", "#")).out
    assert (
        Path("output/book/earlier/other-files/puzzles.json").read_text(encoding="utf-8") == edited
    )


def test_a_withdrawn_book_does_not_keep_what_another_has_since_printed(make, cli):
    make(SEEDED, "--out", "a")
    assert cli("ledger", "withdraw", "all.ledger", "a").status == 0
    make(SEEDED.replace("3", "5").replace("One", "Two"), "--out", "b")
    assert set(givens("a")) < set(givens("b"))
    assert "drops 3 puzzles" in make(SEEDED.replace("3", "4"), "--out", "a").err
    assert not set(givens("a")) & set(givens("b"))


def test_a_renamed_config_is_pointed_to_its_folder(make, follow):
    make(BOOK)
    before = givens("output/book")
    Path("book.yaml").unlink()
    assert "0 new" in follow(make(BOOK, file="train.yaml").err, "renamed the config").out
    assert givens("output/book") == before
