"""Edits to shared pages, however they were typed."""

import pytest

from publisher.web.editing.edits import longhand_key, values_of
from publisher.web.studio.drafts import edited_text

MEMBERS = """\
    - easy  # first
    - {hard: 2}
    # Paid until May.
    - ad.png
"""
PAGES = {
    ("puzzles", 2): "puzzles:\n- {easy: 1, hard: 1}\n- together:\n",
    ("puzzles", 0): "puzzles:\n  together:\n",
    ("schedule",): "schedule:\n  together:\n",
    ("schedule", "monday", 0): "schedule:\n  mon:\n   together:\n",
}


@pytest.mark.parametrize("page", PAGES)
def test_members_are_changed_and_moved_with_their_comments(page):
    text, path = PAGES[page] + MEMBERS, (*page, "together")
    members = [{"difficulty": "easy"}, {"difficulty": "hard", "count": "2"}, {"file": "ad.png"}]
    moved = edited_text(text, [(path, [members[2], *members[:2]])])["text"]
    assert moved.endswith(
        "    # Paid until May.\n    - ad.png\n    - easy  # first\n    - {hard: 2}\n"
    )
    answer = edited_text(text, [((*path, 0, "type"), "maze"), ((*path, 2, "larger"), "true")])
    assert "# first" in answer["text"] and "# Paid until May." in answer["text"]
    assert answer["types"] == {"maze": {"family": "maze", "is_kind": False}}
    found = values_of(answer["text"])
    for step in path:
        found = found[step]
    assert found == [members[0] | {"type": "maze"}, members[1], members[2] | {"larger": "true"}]


def test_a_mistake_in_a_member_leads_to_its_field():
    text = PAGES["puzzles", 2] + MEMBERS
    key = longhand_key(text, ("puzzles", 1, "together", 1, "hard"))
    assert key == ("puzzles", 2, "together", 1, "count")
