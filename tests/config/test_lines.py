"""A table of notes or texts gives each of them whole, or is refused."""

import pytest

from publisher.base.errors import InputError, Place
from publisher.config.values.lines import typed_lines
from publisher.config.yaml.nodes import text_at


def read(folder, text):
    (folder / "notes.csv").write_text(text, encoding="utf-8")
    return [line for line, _ in typed_lines(text_at("notes.csv", Place(str(folder / "b.yaml"))))]


@pytest.mark.parametrize("line", ['"Go," said Ann.', '"""Go,"" said Ann."'])
def test_a_quotation_keeps_its_quotes(tmp_path, line):
    assert read(tmp_path, f"{line}\nNext, please.") == ['"Go," said Ann.', "Next, please."]


@pytest.mark.parametrize(
    ("text", "said"),
    [("Text,Author\nHello, world,Bob", "more cells"), ('Notes\n"One\nTwo', "not closed")],
)
def test_a_row_that_would_be_cut_or_joined_is_refused(tmp_path, text, said):
    with pytest.raises(InputError, match=f"line 2: .*{said}"):
        read(tmp_path, text)
