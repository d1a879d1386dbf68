import re

import pytest

from publisher.base.resources import shipped
from publisher.config.assets.locale import PLACEHOLDER, REGIONAL, REWORDINGS, read_locale
from publisher.config.yaml.nodes import read_yaml


def flattened(node, key=""):
    if not isinstance(node, dict):
        return {key: node}
    parts = [flattened(value, f"{key}.{name}".strip(".")) for name, value in node.items()]
    return {name: phrase for part in parts for name, phrase in part.items()}


def phrases(code):
    """The file alone, with nothing filled in from English."""
    problems = []
    found = flattened(read_yaml(shipped("locales")[code], problems))
    assert not problems
    return found


@pytest.mark.parametrize("code", ["zh", "es", "fr", "de"])
def test_a_locale_has_every_phrase_with_every_placeholder(code):
    english, own = phrases("en"), phrases(code)
    assert own["code"] == code
    extra = {key for key in own if key.removesuffix("_one") not in english}
    assert all(key.startswith(REWORDINGS) for key in extra) and read_locale(code)
    for key, model in english.items():
        if key.startswith(REGIONAL):
            continue
        assert own.get(key), key
        assert set(PLACEHOLDER.findall(own[key])) == set(PLACEHOLDER.findall(model)), key


@pytest.mark.parametrize("code", ["zh", "es", "fr", "de"])
def test_no_singular_or_rewording_falls_back_on_english(code):
    english, own = read_locale("en").phrases, read_locale(code).phrases
    files = {phrase.place.file for phrase in english.values()}
    borrowed = [key for key, phrase in own.items() if phrase.place.file in files]
    assert [key for key in borrowed if not set(key.split(".")) & set(REGIONAL)] == []


def test_one_star_is_said_in_chinese():
    assert read_locale("zh")("star_battle.stars", count=1) == "1颗星"


def test_the_chinese_locale_has_no_english_word():
    text = " ".join(PLACEHOLDER.sub("", phrase) for phrase in phrases("zh").values())
    assert set(re.findall("[A-Za-z]{2,}", text)) <= {"zh", "ISBN", "sudokuexchange", "com"}
