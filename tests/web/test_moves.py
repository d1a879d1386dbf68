"""A project that is renamed, or deleted and restored, stays the same publication."""

import json
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from publisher.base.errors import PublisherError
from publisher.building.folder import building_in
from publisher.web.studio import binned, ledgers
from publisher.web.studio.builds import Builds
from publisher.web.studio.examples import created
from publisher.web.studio.moves import Moves
from publisher.web.studio.outputs import is_up_to_date, outputs_of

SHEETS = "kind: worksheet\ntitle: Friday\npuzzles: [{size: 4, difficulty: easy, count: 2}]\n"
COLUMN = f"kind: column\nstart: {date.today().year + 2}-01-29\ndays: 2\nformats: [svg]\n"


@pytest.fixture
def moves(cli):
    return Moves(Builds())


@pytest.fixture
def built(cli):
    """Builds a project, which has no seed, without a warning. Gives its puzzles."""

    def build(name, text=None, *options):
        if text:
            Path(name).write_text(text, encoding="utf-8")
        ran = cli("build", name, "--jobs", 1, *options)
        assert (ran.status, "Warning" in ran.err) == (0, False), ran.err
        manifest = json.loads(
            Path("output", Path(name).stem, "puzzles.json").read_text(encoding="utf-8")
        )
        return [puzzle["givens"] for puzzle in manifest["puzzles"]]

    return build


def renamed(moves):
    return moves.rename("old.yaml", " New name.yaml")["name"]


def restored(moves):
    key = moves.delete("old.yaml")["key"]
    assert not Path("old.yaml").exists() and not Path("output/old").exists()
    return moves.restore(key)["name"]


def restored_beside_a_namesake(moves):
    key = moves.delete("old.yaml")["key"]
    Path("old.yaml").write_text("title: Another\n")
    return moves.restore(key)["name"]


@pytest.mark.parametrize(
    ("text", "move", "expected"),
    [
        (SHEETS, renamed, "New-name.yaml"),
        (COLUMN, renamed, "New-name.yaml"),
        (SHEETS, restored, "old.yaml"),
        (SHEETS, restored_beside_a_namesake, "old-2.yaml"),
    ],
)
def test_it_keeps_its_puzzles_files_and_printings(moves, built, text, move, expected):
    first = built("old.yaml", text)
    second = built("old.yaml", None, "--fresh")
    before = outputs_of("old.yaml") | {"folder": ""}
    assert (name := move(moves)) == expected
    assert outputs_of(name) | {"folder": ""} == before
    assert is_up_to_date(name) and binned.contents() == []
    assert built(name, Path(name).read_text(encoding="utf-8") + "author: Ada\n") == second != first
    assert len(outputs_of(name)["printings"]) == 2
    assert built(name, None, "--restore", 1) == first
    assert len({found["publication"] for found in ledgers.publications()}) == 1


def test_a_name_that_was_given_up_goes_to_no_other_project(moves, built):
    built("old.yaml", SHEETS)
    name = renamed(moves)
    assert created("worksheet", "Old") == {"name": "old-2.yaml"}
    for taken in ("OLD", "new name"):
        with pytest.raises(PublisherError, match="has, or once had"):
            moves.rename("old-2.yaml", taken)
    assert moves.rename(name, "old") == {"name": "old.yaml"}
    moves.delete("old-2.yaml")
    assert created("worksheet", "Old") == {"name": "old-3.yaml"}


@pytest.mark.parametrize("move", [renamed, restored])
def test_nothing_moves_during_its_build(moves, move):
    Path("old.yaml").write_text(SHEETS, encoding="utf-8")
    with pytest.raises(PublisherError, match="being built"):
        move(Moves(SimpleNamespace(state_of=lambda _: {"state": "running"})))
    with building_in(Path("output/old"), print), pytest.raises(PublisherError, match="being built"):
        move(moves)
    assert Path("old.yaml").exists()


def test_a_folder_that_cannot_be_moved_leaves_the_config_too(moves, monkeypatch):
    def rename(path, target, rename=Path.rename):
        if path.is_dir():
            raise PermissionError(13, "In use")
        return rename(path, target)

    Path("old.yaml").write_text(SHEETS, encoding="utf-8")
    Path("output/old").mkdir(parents=True)
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(PublisherError, match="In use"):
        renamed(moves)
    assert list(Path().glob("*.yaml")) == [Path("old.yaml")]


def test_a_withdrawal_is_in_the_projects_own_ledger_and_outlasts_a_rename(moves, built, cli):
    built("old.yaml", SHEETS + "ledger: school.ledger\n")
    (found,) = ledgers.publications()
    assert (found["title"], found["puzzles"], found["state"]) == ("Friday", 2, "")
    ledgers.withdraw(found["ledger"], found["publication"], found["part"])
    renamed(moves)
    listing = cli("ledger", "list", "school.ledger").out
    assert listing == "Friday (output/New-name): 2 puzzles, withdrawn\n"
