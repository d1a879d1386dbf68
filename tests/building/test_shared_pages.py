"""The puzzles on shared pages, from one build to the next."""

import json

from helpers.manifests import entries, givens

BOOK = """\
seed: 7
show: {title_page: false, copyright: false, how_to_play: false}
puzzles:
  - together:
      - {size: 6, difficulty: easy}
      - {type: pyramid, size: 4, difficulty: easy}
      - {size: 6, difficulty: easy}
    count: 3
"""


def test_they_are_kept_replaced_one_by_one_and_never_repeated(build, tmp_path):
    out = tmp_path / "out"
    build(BOOK)
    first, listed = givens(out), entries(out)
    assert [each["number"] for each in listed] == list(range(1, 10))
    assert [each.get("type") for each in listed] == [None, "pyramid", None] * 3
    assert len(set(map(json.dumps, first))) == 9
    for member in range(3):
        efforts = [each["effort"] for each in listed[member::3]]
        assert efforts == sorted(efforts)

    build(BOOK.replace("    count: 3", "      - {text: Well done}\n    count: 3"), "--replace", 5)
    assert [at for at, grid in enumerate(givens(out), 1) if grid != first[at - 1]] == [5]
    assert givens(out)[4] not in first
