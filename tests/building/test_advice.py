"""A message's advice can be followed from where the user is."""

import re
import shutil

import pytest

import publisher


def test_a_config_that_came_as_text_is_given_calls_and_no_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    config = publisher.parse_config("ledger: all.ledger\npuzzles: {easy: 2}")
    publisher.build(config, out="first")
    shutil.copytree("first", "copy")
    with pytest.raises(publisher.PublisherError) as refusal:
        publisher.build(config, out="copy")
    same, new = re.findall("run: (.*)", str(refusal.value))
    assert re.fullmatch(r"publisher.build\(config, out='copy', same_as='\w+'\)", same)
    assert new == "publisher.build(config, out='copy', fresh=True)"
    assert publisher.build(config, out="copy", fresh=True).folder.name == "copy"
