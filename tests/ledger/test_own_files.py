"""A build never destroys a file that it did not make, nor one that the user has edited."""

from pathlib import Path

import pytest
from helpers.manifests import all_files
from PIL import Image

from publisher.base.resources import shipped

BOOK = "puzzles: {easy: 2}\n"
COLUMN = "kind: column\nstart: 2027-01-04\ndays: 4\nformats: [pdf, svg]\n"


class Killed(BaseException):
    """Nothing tidies up after this, as after kill -9."""


@pytest.mark.parametrize("built_before", [False, True])
def test_the_cover_picture_is_not_overwritten(build, tmp_path, built_before):
    if built_before:
        build(BOOK + "cover: true", out=".")
    Image.new("RGB", (30, 40), "red").save("cover.png")
    picture = Path("cover.png").read_bytes()
    said = build(BOOK + "cover: {image: cover.png}", out=".", status=2).err
    assert "line 2" in said and "this config uses it" in said
    assert Path("cover.png").read_bytes() == picture


@pytest.mark.parametrize("name", ["book.pdf", "cover.pdf"])
@pytest.mark.parametrize("options", [[], ["--fresh"]])
def test_a_file_that_no_build_made_is_left_where_it_is(build, tmp_path, name, options):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("mine")
    assert "Move or rename it" in build(BOOK + "cover: true", *options, status=2).err
    assert (tmp_path / "out" / name).read_text(encoding="utf-8") == "mine"


def test_every_edited_version_is_kept(build):
    folder = build(BOOK + "cover: true").folder
    for edit in ("first", "second"):
        (folder / "book.pdf").write_text(edit, encoding="utf-8")
        assert "had been changed" in build(BOOK + "cover: true").err
    for edit in ("third", "fourth"):
        (folder / "cover.pdf").write_text(edit, encoding="utf-8")
        assert "cover.pdf" in build(BOOK).out
        build(BOOK + "cover: true")
    assert {b"first", b"second", b"third", b"fourth"} <= set(all_files(folder).values())


def test_a_rebuild_lists_the_files_to_send_again(build):
    build(COLUMN)
    assert "Changed" not in build(COLUMN).out
    changed = build(COLUMN + "holidays: 2027-01-06").out.split("send these again:")[1]
    assert changed.split() == [
        "2027-01-07.pdf",
        "2027-01-07.svg",
        "proof.pdf",
        "schedule.csv",
        "merge.txt",
    ]
    assert not list(Path("out").glob("2027-01-06.*"))


def test_months_can_share_a_folder_in_any_order(build):
    for start in ("01-04", "02-01", "03-01", "01-04"):
        built = build(COLUMN.replace("01-04", start) + f"credit: built on {len(all_files('.'))}")
    assert len(list(built.folder.glob("*.svg"))) == 4
    assert len({path.name for path in built.folder.rglob("*.svg")}) == 12


def test_a_printer_file_need_not_stay(build, cli):
    Path("mine.yaml").write_bytes(shipped("printers")["home"].read_bytes())
    build(BOOK + "printer: mine.yaml")
    Path("mine.yaml").unlink()
    Path("out").rename("moved")
    assert cli("verify", "moved").status == 0


def test_a_build_killed_after_any_move_is_reported_and_then_finished(build, cli, monkeypatch):
    text, replace = COLUMN.replace("4\nf", "1\nf") + "ledger: l\n", Path.replace
    for moves in range(1, 20):
        out, left = f"out{moves}", iter(range(moves))
        own = f"{text}title: Column {moves}\n"
        build(own, out=out)

        def move_or_die(path, target, left=left):
            if next(left, None) is None:
                raise Killed
            return replace(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", move_or_die)
            try:
                build(own, "--fresh", out=out)
                break
            except Killed:
                pass
        checked = cli("verify", out)
        assert checked.status == 1 and "was killed" in checked.err
        again = build(own, out=out)
        assert "now been finished" in again.err and "0 new, 1 kept" in again.out
        assert cli("verify", out).status == 0
        assert [path.name for path in (again.folder / "earlier").iterdir()] == [
            "printing-1-2027-01-04"
        ]
    assert moves == 13
