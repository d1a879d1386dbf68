"""A damaged ledger or manifest gives a result or a clear error, and is blamed for nothing else."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from helpers.desk import REFUSED, book, column

from publisher.base.errors import Invalid, PublisherError
from publisher.cli.outputs import check_output
from publisher.ledger.commands import listed_parts
from publisher.ledger.file import ledger_copy
from publisher.ledger.restoring import export_in, restore_folder


def read_whole(ledger):
    listed_parts(ledger)
    for build in ledger.builds:
        ledger.config_text(build)
        for entry in build.parts[0].entries:
            ledger.appearances(entry.puzzle, entry.fingerprint)


def test_a_flipped_bit_in_a_ledger_gives_no_traceback(make):
    make(book(seed=1))
    good, random, refusals = Path("publisher.ledger").read_bytes(), Random(1), []
    for at in random.sample([at for at, byte in enumerate(good) if byte], 150):
        Path("bad.ledger").write_bytes(good[:at] + bytes([good[at] ^ 4]) + good[at + 1 :])
        try:
            read_whole(ledger_copy(Path("bad.ledger"), print))
        except PublisherError as error:
            refusals.append(str(error))
    assert sum("damaged" in refusal for refusal in refusals) > 30


@pytest.mark.parametrize("odd", [-1, "../a", [[]]])
def test_a_wrong_value_in_a_manifest_gives_no_traceback(make, odd):
    make(column(4))
    (path,) = Path().rglob("puzzles.json")
    good, read = json.loads(path.read_bytes()), 0
    first = good["puzzles"][0]
    edits = [{key: odd} for key in good] + [{"puzzles": [first | {key: odd}]} for key in first]
    for edit in edits:
        path.write_text(json.dumps(good | {"puzzles": [first]} | edit), encoding="utf-8")
        with suppress(PublisherError):
            check_output(next(path.parent.glob("*.pdf")))
        with suppress(PublisherError):
            ledger = ledger_copy(None, print)
            read += restore_folder(ledger, export_in(path.parent))
            read_whole(ledger)
    assert 0 < read < len(edits)


def test_a_mistake_elsewhere_is_not_blamed_on_the_ledger(make, monkeypatch):
    def refuse(*_):
        raise Invalid("The words do not fit.")

    monkeypatch.setattr("publisher.building.preparing.Prepared.lay_out", refuse)
    said = make(book(), status=REFUSED).err
    assert "do not fit" in said and "ledger" not in said
