"""A damaged `puzzles.json` or `pack.json` gives a report or a message, and no traceback."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from helpers.spoiling import spoil_a_value

from publisher.base.errors import InputError
from publisher.base.job import Job
from publisher.verify.tree import verify_tree

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-4"


def stored(kind):
    return json.loads((FIXTURES / kind / "puzzles.json").read_text("utf-8"))


def verified(fields, top):
    (top / "month").mkdir(exist_ok=True)
    (top / "month" / "puzzles.json").write_text(json.dumps(fields), "utf-8")
    return verify_tree(top, Job())


@pytest.mark.parametrize("kind", ["book", "worksheet", "page"])
def test_any_value_may_be_odd(tmp_path, kind):
    random = Random(1)
    for _ in range(50):
        spoil_a_value(fields := stored(kind), random)
        with suppress(InputError):
            assert verified(fields, tmp_path).problems  # its files are missing


@pytest.mark.parametrize(
    "odd",
    [
        {"dates": 7},
        {"previous": "-"},
        {"previous": {"date": "2027-01-03", "with": None}},
        {"held": [{"answer_due": 7}]},
        {"regions": {"proof.pdf": [[1, "maze", [0, float("inf"), 9, 9]]]}},
    ],
)
def test_a_field_of_the_wrong_form_is_called_damage(tmp_path, odd):
    with pytest.raises(InputError, match="damaged"):
        verified(stored("column") | odd, tmp_path)


@pytest.mark.parametrize(
    "odd", [{"pages": [99]}, {"alike": [[[0, 0, 1e9, 9]]]}, {"alike": [[[0, 0, 9, -1]]]}]
)
def test_a_packs_pages_and_areas_may_be_odd(build, odd):
    config = "kind: worksheet\npack: true\npuzzles: [{size: 4, difficulty: easy, count: 1}]"
    path = build(config).folder / "pack.json"
    record = json.loads(path.read_text("utf-8"))
    record["runs"][0] |= odd
    path.write_text(json.dumps(record), "utf-8")
    assert "damaged" in verify_tree(path.parent, Job()).problems[0].cause
